#pragma once

#include "ui/widgets/box.hpp"

namespace noiselab::ui {

// A menu is any popup that is not a dialog, such as a dropdown list, the presets or a colour picker.

[[nodiscard]] bool isMenuOpen();
void closeTopMenu();

/// In ImGui, a click that closes a menu does nothing else. Call this before a text field, so that the click also
/// focuses the field.
void closeMenusOnClickIn(Box field);

} // namespace noiselab::ui
