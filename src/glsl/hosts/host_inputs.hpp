#pragma once

#include "glsl/hosts/dialect.hpp"

namespace noiselab::glsl {

/// The value that the renderer gives a built-in uniform.
enum class HostValue : std::uint8_t {
    Time,
    TimeDelta,
    Frame,
    FrameRate,
    /// Width, height, 1.
    Resolution,
    Aspect,
    /// Where the pointer is, in pixels from the bottom left.
    Pointer,
    /// The same, from 0 to 1.
    UnitPointer,
    /// Shadertoy's `iMouse`.
    Drag,
    Date,
    SampleRate,
    /// Width, height, 1 of a sampler's picture.
    SamplerSize,
    Zero,
};

struct HostUniform {
    std::string_view name;
    HostValue holds;
    /// The host that declares this uniform for the shader, with `type`. If it is empty, the shader must declare it.
    std::optional<Dialect> declaredBy;
    std::string_view type;
};

[[nodiscard]] std::span<const HostUniform> hostUniforms();
[[nodiscard]] const HostUniform* findHostUniform(std::string_view name);

/// Also finds Shadertoy's channels, such as `iChannel0`. Their `holds` has no meaning.
[[nodiscard]] const HostUniform* declaredByHost(Dialect dialect, std::string_view name);

/// The declaration of a name that the host sets, where the value never changes on a flat quad. Empty for other names.
[[nodiscard]] std::string_view hostConstant(Dialect dialect, std::string_view name);

/// No host declares a shorter name, so that most tokens need no look-up.
inline constexpr std::size_t shortestHostName = 5;

/// A GLSL expression for what a vertex shader would pass in under this name on a flat quad, in terms of the `vec2`
/// called `uv`. Empty for a name that no host is known to use.
[[nodiscard]] std::optional<std::string> flatQuadInput(std::string_view name, std::string_view uv);

} // namespace noiselab::glsl
