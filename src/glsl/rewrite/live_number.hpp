#pragma once

#include "glsl/controls/control.hpp"
#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// A number in the source that is to change without a compile.
struct LiveNumber {
    /// A `SourceText::name`.
    std::string file;
    /// Where its token starts, in bytes.
    std::size_t offset = 0;
    /// An optional one keeps its type, and stays a literal where GLSL needs a constant. Any other is being dragged: it
    /// becomes a float, and such a place is an error.
    bool isOptional = false;

    bool operator==(const LiveNumber&) const = default;
};

/// The parameter that sets the live number at this index. It stands for the token alone, without a sign before it.
[[nodiscard]] std::string liveNumberName(std::size_t index);

/// Turns each of `numbers` that is in this shader into a uniform, wherever macros took it, and the constants
/// that depend on it into variables. Returns the uniforms, with the literals as their defaults. The `controls` that
/// know their defaults lose their initialisers. So the code no longer depends on any of those numbers.
[[nodiscard]] Result<std::vector<Control>> makeNumbersLive(Code& code, std::span<const LiveNumber> numbers,
                                                           std::span<const Control> controls);

} // namespace noiselab::glsl
