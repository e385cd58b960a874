#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace noiselab::ui {

struct InputEvent {
    enum class Kind : std::uint8_t { Move, Button, Scroll, Key, Character, Focus, Drop };

    Kind kind = Kind::Move;
    /// A button, a key or a code point, as GLFW numbers them.
    int code = 0;
    /// GLFW's press, release or repeat. In a focus event, it is non-zero if the window gained the focus.
    int action = 0;
    int modifiers = 0;
    int scancode = 0;
    /// The pointer in pixels from the top left, or how far the wheel turned.
    glm::vec2 vector{0};
    std::vector<std::filesystem::path> paths;
    /// The input method has seen this key, and has left it to us.
    bool passedByInputMethod = false;
};

} // namespace noiselab::ui
