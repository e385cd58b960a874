#pragma once

#include <string>
#include <string_view>

namespace noiselab::ui {

/// A uniform's name for people: `Show grid` for `uShowGrid` and for `u_show_grid`.
[[nodiscard]] std::string labelOf(std::string_view uniformName);

/// Capitalises the first word, for a message that stands alone.
[[nodiscard]] std::string withCapital(std::string text);

} // namespace noiselab::ui
