#pragma once

#include "ui/editor/editor_keys.hpp"
#include "ui/widgets/box.hpp"

#include <functional>

namespace noiselab::ui {

/// The rows of a list by the caret, of which one is selected. The keyboard focus stays in the code.
class PickList {
public:
    [[nodiscard]] static float heightFor(std::size_t count);
    /// The row that this action selects, if it is one that moves through a list.
    [[nodiscard]] static std::optional<std::size_t> stepped(const EditorAction& action, std::size_t selected,
                                                            std::size_t count);

    /// Draws one row in its box, and returns the name by which tests find it.
    using DrawRow = std::function<std::string(std::size_t, Box)>;
    /// Returns the row that was clicked.
    std::optional<std::size_t> draw(Box box, std::size_t count, std::size_t selected, const DrawRow& drawRow);

private:
    int top_ = 0;
    /// The view follows the selection when either of these changes.
    std::pair<std::size_t, std::size_t> lastCountAndSelected_;
};

} // namespace noiselab::ui
