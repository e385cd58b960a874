#pragma once

#include "ui/editor/code_field.hpp"
#include "workspace/editing/library_help.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

/// What the mouse does to the words of the code: it watches a variable, drags a number, picks a colour and shows help.
class CodePointer {
public:
    void run(Workspace& workspace, CodeField& field);

    /// While it holds numbers, the text must not change in any other way.
    [[nodiscard]] bool holdsNumbers() const { return dragging_ || colour_; }
    void letGo(Editor& editor);
    /// Puts the quad back as it was before a variable was clicked.
    void stopWatching(Workspace& workspace);

private:
    void hover(Workspace& workspace, const CodeField& field, const glsl::Token& token);
    void click(Workspace& workspace, const glsl::Token* token);
    void dragNumber(Editor& editor, CodeField& field);
    void pickColour(Editor& editor, CodeField& field);
    /// Calls `letGo`, and gives the keyboard focus back to the code.
    void handBack(Editor& editor, CodeField& field);

    std::optional<LibraryHelp> help_;
    /// The number on which the mouse button went down. A drag starts once the pointer moves.
    std::optional<NumberSpot> pressed_;
    bool dragging_ = false;
    double travelled_ = 0;
    double grain_ = 0;
    std::optional<std::array<float, 3>> colour_;
    std::vector<NumberSpot> colourBefore_;
    /// What was watched before the first click.
    std::optional<std::optional<glsl::Watch>> watchBefore_;
    std::optional<glsl::Watch> clicked_;
};

} // namespace noiselab::ui
