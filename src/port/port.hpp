#pragma once

#include "sketch/mesh_stage.hpp"
#include "sketch/parameters.hpp"

namespace noiselab::port {

enum class Target : std::uint8_t { Glsl, Shadertoy, ThreeJs, Hlsl };

struct TargetFacts {
    Target target;
    /// For `--to`.
    std::string_view id;
    std::string_view title;
    std::string_view extension;
};

inline constexpr std::array<TargetFacts, 4> targets{{
    {Target::Glsl, "glsl", "GLSL 3.30", ".frag"},
    {Target::Shadertoy, "shadertoy", "Shadertoy", ".glsl"},
    {Target::ThreeJs, "threejs", "three.js", ".html"},
    {Target::Hlsl, "hlsl", "HLSL", ".hlsl"},
}};

[[nodiscard]] inline const TargetFacts& factsOf(Target target) {
    return targets.at(static_cast<std::size_t>(target));
}

[[nodiscard]] std::optional<Target> targetNamed(std::string_view id);

struct Request {
    Target target = Target::Glsl;
    /// One that has compiled.
    std::shared_ptr<const Sketch> sketch;
    /// Of every control.
    Parameters values;
    /// A page's title, and what an HLSL function is named after.
    std::string name;
    /// Only this pass, for a target that holds one.
    std::optional<std::size_t> pass;
    /// On a mesh. Unless given, it is the stage's own.
    std::optional<StageView> view;

    bool operator==(const Request&) const = default;
};

struct Ported {
    std::string text;
    /// What the file leaves out, or what its host must still be given.
    Diagnostics warnings;
};

/// Writes a sketch as one self-contained file for another host. It reads none of the user's files again, needs no GL,
/// and may run on any thread.
[[nodiscard]] Result<Ported> portSketch(const Request& request);

} // namespace noiselab::port
