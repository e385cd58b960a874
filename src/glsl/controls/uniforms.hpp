#pragma once

#include "glsl/controls/control.hpp"
#include "glsl/hosts/host_inputs.hpp"
#include "glsl/hosts/scene_inputs.hpp"
#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

enum class SamplerShape : std::uint8_t { Flat, Cube, Volume };

struct Sampler {
    std::string name;
    SamplerShape shape = SamplerShape::Flat;
    /// The comment beside it, which may name a picture or size a buffer.
    std::string comment;
    /// Empty when the host declares it.
    Location location;
};

struct BuiltInUniform {
    std::string name;
    HostValue holds;
    /// For `HostValue::SamplerSize`, this names the sampler whose size the uniform holds.
    std::string sampler;
};

/// A shader's uniforms, sorted by where their values come from.
struct Uniforms {
    std::vector<Control> controls;
    std::vector<Sampler> samplers;
    std::vector<BuiltInUniform> builtIn;
    /// Only a shader on a mesh has these.
    std::vector<SceneUniform> scene;

    void addBuiltIn(const HostUniform& host);
};

/// Reads the uniforms that the code declares. They come from the source and not from GL's reflection, so a uniform
/// that is unused for the moment keeps its control and its value.
[[nodiscard]] Uniforms findUniforms(const Code& code, Diagnostics& warnings);

[[nodiscard]] std::string_view samplerTypeName(SamplerShape shape);

} // namespace noiselab::glsl
