#pragma once

#include <string>

namespace noiselab::port {

/// Puts the comments of `source`, which has no directives, into what `crossCompile` made of it, in place of the `#line`
/// lines. Those that belong to no function come first.
[[nodiscard]] std::string withCommentsOf(std::string_view source, std::string_view translated);

} // namespace noiselab::port
