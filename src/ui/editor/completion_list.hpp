#pragma once

#include "ui/editor/code_geometry.hpp"
#include "ui/editor/pick_list.hpp"
#include "workspace/editing/completer.hpp"

namespace noiselab::ui {

/// Shows the completions under the word that is being typed.
class CompletionList {
public:
    /// Returns whether the list took the key.
    static bool takeKey(Completer& completer, const EditorAction& action);
    /// Returns where it is. A click on it changes the text.
    Box draw(Completer& completer, const CodeGeometry& geometry);

private:
    PickList list_;
};

} // namespace noiselab::ui
