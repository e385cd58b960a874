#pragma once

#include <imgui.h>

#include <optional>

namespace noiselab::ui {

/// What a widget that handles input by itself, and not through ImGui, asks of the next frame.
struct OwnInput {
    /// That of the running ImGui session. It is cleared at the start of each frame.
    [[nodiscard]] static OwnInput& current();

    /// The bottom of the widget's caret, while it takes the keys. The input method is then on, and ImGui gets no keys.
    std::optional<ImVec2> caret;
    /// The widget moves although no event comes, as when a selection is dragged past its edge.
    bool animates = false;
};

} // namespace noiselab::ui
