#pragma once

#include "base/result.hpp"

#include <iosfwd>
#include <optional>

namespace noiselab::lsp {

/// The name of the failure after which the next message can still be read.
inline constexpr std::string_view messageTooLarge = "message-too-large";

/// Reads the headers and returns the body. Empty at the end of the input.
[[nodiscard]] Result<std::optional<std::string>> readMessage(std::istream& input);

void writeMessage(std::ostream& output, std::string_view body);

} // namespace noiselab::lsp
