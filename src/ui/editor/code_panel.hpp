#pragma once

#include "ui/editor/code_pointer.hpp"

namespace noiselab::ui {

/// The shader's source, to read, edit and point at.
class CodePanel {
public:
    void draw(Workspace& workspace, Box box);

    /// Call every frame, whether the panel was drawn or not.
    void endFrame(Editor& editor);

    /// Whether the code has the keyboard focus.
    [[nodiscard]] bool hasKeys() const { return field_.active(); }
    [[nodiscard]] bool pointedAt() const { return field_.hovered(); }
    void undo(Editor& editor, bool again);
    void resumeTyping(std::size_t cursor) { field_.select({cursor, cursor}, true); }
    void startFinding();
    /// Handles Escape: closes the find bar, or else leaves the field. Returns whether it did either.
    bool backOut(Workspace& workspace);

private:
    void drawToolbar(Workspace& workspace, Box row);
    void drawFindBar(Editor& editor, Box row);
    void drawLines(Workspace& workspace, Box gutter, Box text) const;
    void drawMarks(Workspace& workspace, int line, Box row) const;

    CodeField field_;
    CodePointer pointer_;
    bool drawn_ = false;
    bool finding_ = false;
    bool focusFind_ = false;
    std::string sought_;
    std::future<Status> launching_;
};

} // namespace noiselab::ui
