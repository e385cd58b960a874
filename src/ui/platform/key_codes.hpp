#pragma once

#include "ui/platform/window.hpp"

namespace noiselab::ui {

/// A key and the modifiers that are held with it, as GLFW numbers them.
struct Chord {
    int key = 0;
    int modifiers = 0;

    bool operator==(const Chord&) const = default;
};

/// GLFW names keys by their place on a US keyboard. This gives the letter that is printed on the user's.
[[nodiscard]] int keyOnLayout(const InputEvent& event);

/// The `keyCode` that a browser reports for a GLFW key, which is what Shadertoy's shaders test.
[[nodiscard]] std::optional<std::uint8_t> javaScriptKeyCode(int key);

/// The bit that a key such as Shift sets in an event's modifiers, or 0 for other keys.
[[nodiscard]] int modifierOf(int key);

/// The modifiers that are down after this event. A layout may put Ctrl on any key, so the result starts from the
/// event's own modifiers, which are those from just before it.
[[nodiscard]] int modifiersAfter(const InputEvent& key);

/// Whether the key types a character, with no Ctrl, Alt or Super held.
[[nodiscard]] bool isTypingKey(const InputEvent& key);

} // namespace noiselab::ui
