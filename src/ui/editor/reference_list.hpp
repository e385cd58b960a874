#pragma once

#include "ui/editor/pick_list.hpp"
#include "workspace/editing/navigator.hpp"

namespace noiselab::ui {

/// Lists the places that use a name. Enter or a click goes to one.
class ReferenceList {
public:
    void open(std::vector<Usage> usages);
    /// Returns whether it was open.
    bool close();

    /// Returns whether the list took the key. Any other key closes it.
    bool takeKey(Navigator& navigator, const EditorAction& action);
    /// Returns where it is.
    Box draw(Navigator& navigator, Box line);

private:
    std::vector<Usage> usages_;
    std::size_t selected_ = 0;
    PickList list_;
};

} // namespace noiselab::ui
