#pragma once

#include "sketch/mesh_stage.hpp"
#include "sketch/parameters.hpp"

namespace noiselab::port {

enum class Target : std::uint8_t { Glsl, Shadertoy, ThreeJs, Hlsl };

struct TargetFacts {
    Target target;
    /// The value that `--to` takes.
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
    /// The sketch must have compiled.
    std::shared_ptr<const Sketch> sketch;
    /// The value of every control.
    Parameters values;
    /// A page's title, and what an HLSL function is named after.
    std::string name;
    /// Selects the pass to export, for a target that holds only one.
    std::optional<std::size_t> pass;
    /// The view of a mesh. If it is empty, the stage's default view is used.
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
