#pragma once

#include "ui/panels/view.hpp"
#include "ui/platform/key_codes.hpp"

#include <span>

namespace noiselab::ui {

/// The help overlay is made from this same table. A row without an action describes the mouse.
struct Shortcut {
    std::string_view group;
    std::string_view keys;
    std::string_view meaning;
    std::vector<Chord> chords;
    /// Gets the index of the chord that was pressed.
    void (*action)(View&, std::size_t) = nullptr;
    bool repeats = false;
};

[[nodiscard]] std::span<const Shortcut> shortcuts();

/// Gives a key to the shader, a shortcut or neither.
void handleKey(View& view, const InputEvent& event);

/// Like `handleKey`, but for a typed character.
void handleCharacter(View& view, char32_t character);

} // namespace noiselab::ui
