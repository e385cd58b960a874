#pragma once

#include "remote/protocol/recipe.hpp"

namespace noiselab {

/// A number in a shader's text: its file, and how many numbers come before it there. An edit of numbers keeps it.
using NumberPlace = std::pair<std::filesystem::path, std::size_t>;
using NumberPlaces = std::set<NumberPlace>;

/// The numbers that `files` now has otherwise than `before`. Empty if anything else in the code has changed too.
[[nodiscard]] NumberPlaces changedNumbers(const Recipe& before, const FileReader& files);

/// Those at `places`, and the floats nearest to them, which are the likeliest to change next. Other whole numbers stay,
/// because the driver unrolls loops by them.
[[nodiscard]] std::vector<glsl::LiveNumber> numbersToMakeLive(const Recipe& recipe, const NumberPlaces& places);

} // namespace noiselab
