#pragma once

#include "glsl/controls/control.hpp"
#include "glsl/preprocess/source.hpp"

namespace noiselab::glsl {

/// `#iChannel0 "self"`, or with a property, `#iChannel0::WrapMode "Repeat"`.
struct ChannelDirective {
    std::string sampler;
    std::string property;
    std::string value;
    Location location;
};

/// `#iUniform float x = 1.0 in { 0.0, 5.0 } step 0.2`.
struct UniformDirective {
    std::string_view typeName;
    Control control;
};

/// Each function reads a directive of VS Code's Shadertoy extension. The tokens start at the directive's name.
[[nodiscard]] Result<ChannelDirective> readChannelDirective(Tokens directive, const Source& source);
[[nodiscard]] Result<UniformDirective> readUniformDirective(Tokens directive, const Source& source);

} // namespace noiselab::glsl
