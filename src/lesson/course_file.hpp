#pragma once

#include "base/file_reader.hpp"

#include <span>

namespace noiselab {

/// An error that lists what `word` may be. `kind` says what it is: a step, a view.
[[nodiscard]] Diagnostic unknownWord(const Message& kind, std::string_view word, std::span<const std::string> known);

/// The position of `word` among `known`.
[[nodiscard]] Result<std::size_t> findWord(const Message& kind, std::string_view word,
                                           std::span<const std::string_view> known);

/// The two sides of the first `separator`. Without one, the second is empty.
[[nodiscard]] std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator);

} // namespace noiselab
