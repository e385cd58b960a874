#pragma once

#include "ui/editor/code_scrollbar.hpp"
#include "workspace/editing/editor.hpp"

namespace noiselab::ui {

/// The text of the code panel: it scrolls, selects with the mouse, and is painted. Call its functions in this order.
class CodeView {
public:
    bool wraps = true;

    /// Tells the editor how much of the text fits.
    void place(Editor& editor, Box box);
    /// Starts to select at the pointer, whose left button has just gone down.
    void press(Editor& editor);
    /// Goes on selecting, and follows the wheel, the scrollbar and the caret.
    void follow(Editor& editor);
    void paint(Editor& editor, bool focused, std::span<const Highlight> highlights) const;

    [[nodiscard]] CodeGeometry geometry(Editor& editor) const { return {editor.rows(), box_, editor.scroll()}; }
    /// Whether the pointer is on the text or the gutter, with nothing but a menu in the way.
    [[nodiscard]] bool hovered() const { return hovered_; }
    [[nodiscard]] bool selecting() const { return drag_.has_value(); }

private:
    struct Drag {
        /// The carets that stay beside the one that is dragged.
        Carets others;
        std::size_t start = 0;
        Grain grain = Grain::Character;
        /// The editor's revision. A key that changes the text ends the drag.
        int revision = 0;
    };

    void dragSelection(Editor& editor);
    void reveal(Editor& editor, Reveal how) const;
    void keepScrollInRange(Editor& editor) const;

    Box box_;
    bool hovered_ = false;
    std::optional<Drag> drag_;
    CodeScrollbar scrollbar_;
};

} // namespace noiselab::ui
