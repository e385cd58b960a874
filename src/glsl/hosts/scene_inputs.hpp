#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace noiselab::glsl {

/// What the renderer gives a uniform of a shader on a mesh. Positions and directions are in world space.
enum class SceneValue : std::uint8_t {
    Model,
    View,
    Projection,
    ModelView,
    ModelViewProjection,
    InverseView,
    InverseProjection,
    /// Takes a normal from object space to view space.
    NormalMatrix,
    CameraPosition,
    CameraTarget,
    CameraDistance,
    NearClip,
    FarClip,
    TowardsLight,
    FromLight,
    /// Far away, towards the light.
    LightPosition,
    Density,
    Relief,
    /// Whether raw numbers are wanted in place of a lit terrain.
    Numbers,
    One,
    Zero,
};

struct SceneUniform {
    std::string_view name;
    SceneValue holds;
    std::string_view type;
    /// three.js declares it for the shader, and so do we.
    bool declared = false;
};

/// Where the vertex shader that goes with a fragment shader would be: `a.vert` for `a.frag`, `vertex.glsl` for
/// `fragment.glsl`.
[[nodiscard]] std::filesystem::path vertexShaderBeside(std::filesystem::path fragment);

[[nodiscard]] std::span<const SceneUniform> allSceneUniforms();
[[nodiscard]] const SceneUniform* findSceneUniform(std::string_view name);

/// The uniforms and the varyings that we add to both shaders of a pair.
inline constexpr std::string_view modelUniform = "nlab_model";
inline constexpr std::string_view viewUniform = "nlab_view";
inline constexpr std::string_view surfaceUv = "nlab_uv";

/// Declares the varyings above. `storage` is `in` or `out`.
[[nodiscard]] std::string surfaceVaryings(std::string_view storage);

/// Whether an input of this name holds UV, and so does not depend on the mesh's shape.
[[nodiscard]] bool meansUv(std::string_view name);

/// These return a GLSL expression for the value of an input: the first for a vertex shader, the second for a fragment
/// shader's input that no vertex shader sets. The result is empty for a name that no host is known to use.
[[nodiscard]] std::optional<std::string_view> vertexInput(std::string_view name);
[[nodiscard]] std::optional<std::string_view> surfaceInput(std::string_view name);

} // namespace noiselab::glsl
