#pragma once

#include <string>

namespace noiselab::port {

/// Puts the comments of `source` into `translated`, the output of `crossCompile`, in place of its `#line` lines.
/// `source` must have no directives. Comments that belong to no function come first.
[[nodiscard]] std::string withCommentsOf(std::string_view source, std::string_view translated);

} // namespace noiselab::port
