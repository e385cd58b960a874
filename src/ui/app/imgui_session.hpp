#pragma once

#include "ui/platform/window.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/own_input.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/wording.hpp"

namespace noiselab::ui {

/// Dear ImGui on a window, working in framebuffer pixels.
class ImGuiSession {
public:
    explicit ImGuiSession(Window& window);
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();

    /// Brings the fonts and the GL objects up to date. `beginFrame` does that too.
    void prepare();
    /// Takes as many of the window's events as one frame can tell apart, and returns them.
    std::vector<InputEvent> beginFrame();
    /// Draws the frame over what is in the window.
    static void endFrame();

    /// Whether the last frame had text that the next will show better, or a widget that moves.
    [[nodiscard]] bool wantsAnotherFrame() const { return fonts_.outOfDate() || ownInput_.animates; }

private:
    friend class Fonts;
    friend struct OwnInput;
    friend class Places;
    friend class Wording;

    [[nodiscard]] std::vector<InputEvent> takeEvents();
    void deliver(const InputEvent& event);

    Window& window_;
    Fonts fonts_;
    OwnInput ownInput_;
    Places places_;
    Wording wording_;
    glm::vec2 pointer_{-FLT_MAX};
    std::array<bool, 3> buttons_{};
    int modifiers_ = 0;
};

} // namespace noiselab::ui
