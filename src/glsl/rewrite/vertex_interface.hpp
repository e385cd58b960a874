#pragma once

#include "glsl/controls/uniforms.hpp"
#include "glsl/rewrite/fragment_interface.hpp"

#include <array>

namespace noiselab::glsl {

/// A vec4 that the renderer sets: a scale and a shift, which map the whole picture's clip space to a tile's.
inline constexpr std::string_view clipUniform = "nlab_clip";

/// The varying that carries a value which is watched in a vertex shader.
inline constexpr std::string_view vertexValueName = "nlab_vertexValue";

/// The inputs that three.js declares for a vertex shader, with their types.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 3> threeJsAttributes{
    {{"position", "vec3"}, {"normal", "vec3"}, {"uv", "vec2"}}};

/// Empty for any other name.
[[nodiscard]] std::string_view typeOfThreeJsAttribute(std::string_view name);

/// Turns `attribute` into `in`, and `varying` into `out`.
void spellVertexStorage(std::vector<Token>& tokens);

/// Gives a vertex shader's inputs their values from the mesh, whatever they are called and whether or not they are
/// declared. The mesh's positions, normals and UVs are attributes 0, 1 and 2.
[[nodiscard]] Wrapping connectToMesh(Code& code, Diagnostics& warnings);

[[nodiscard]] Varyings outputNamesOf(const Code& code);

/// Moves the uniforms that the stage sets from `controls` to `scene`. Returns declarations for those that the shader
/// uses and that three.js would have declared.
[[nodiscard]] std::string claimSceneUniforms(const Code& code, Uniforms& uniforms);

/// Adds a vertex shader's uniforms to its fragment shader's. If both have a control of the same name, the one that
/// has hints stays.
void shareUniforms(const Uniforms& vertex, Uniforms& fragment);

} // namespace noiselab::glsl
