#pragma once

#include "ui/window.hpp"

namespace noiselab::ui {

/// GLFW names keys by their place on a US keyboard. This gives the letter that is printed on the user's.
[[nodiscard]] int keyOnLayout(const InputEvent& event);

/// The `keyCode` that a browser reports for a GLFW key, which is what Shadertoy's shaders test.
[[nodiscard]] std::optional<std::uint8_t> javaScriptKeyCode(int key);

} // namespace noiselab::ui
