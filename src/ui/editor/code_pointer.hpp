#pragma once

#include "workspace/interface/workspace.hpp"

#include <imgui.h>

#include <array>

namespace noiselab::ui {

/// The gestures that tie the code to the picture: watching a variable, dragging a number and picking a colour.
class CodePointer {
public:
    /// The float literal, the colour or the variable that has the byte at `offset`, if there is one.
    [[nodiscard]] static std::optional<NumberSpot> numberAt(Editor& editor, std::size_t offset);
    [[nodiscard]] static std::vector<NumberSpot> colourAt(Editor& editor, std::size_t offset);
    [[nodiscard]] static std::optional<glsl::Watch> variableAt(Editor& editor, std::size_t offset);

    /// The selected expression, or else the variable at the caret.
    [[nodiscard]] static std::optional<glsl::Watch> watchAtCaret(Editor& editor);

    /// The drag lasts while the left button is down.
    void startDragging(const NumberSpot& number);
    /// The picker opens below `anchor`.
    void startPicking(Editor& editor, std::vector<NumberSpot> colour, ImVec2 anchor);
    /// Goes on with a drag or with the picker. Call it each frame.
    void run(Editor& editor);
    /// While it holds numbers, the text must not change in any other way.
    [[nodiscard]] bool holdsNumbers() const { return pressed_ || colour_; }
    /// Where the number starts that is being dragged.
    [[nodiscard]] std::optional<std::size_t> draggedNumber() const;
    void letGo(Editor& editor);

    void watch(Workspace& workspace, const glsl::Watch& variable);
    /// Puts the quad back as it was before `watch`. Returns whether that changed it.
    bool stopWatching(Workspace& workspace);

private:
    void dragNumber(Editor& editor);
    void pickColour(Editor& editor);

    /// The number on which the mouse button went down. A drag starts once the pointer moves.
    std::optional<NumberSpot> pressed_;
    bool dragging_ = false;
    double travelled_ = 0;
    double grain_ = 0;
    std::optional<std::array<float, 3>> colour_;
    std::vector<NumberSpot> colourBefore_;
    std::optional<ImVec2> pickerToOpen_;
    /// What was watched before the first `watch`.
    std::optional<std::optional<glsl::Watch>> watchBefore_;
    std::optional<glsl::Watch> watched_;
};

} // namespace noiselab::ui
