#include "glsl/hosts/scene_inputs.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

constexpr auto sceneUniforms = std::to_array<SceneUniform>({
    {"uLightDirection", SceneValue::TowardsLight, "vec3"},
    {"uMeshDensity", SceneValue::Density, "float"},
    {"uStageRelief", SceneValue::Relief, "float"},
    {"uStageNumbers", SceneValue::Numbers, "bool"},
    // three.js
    {"modelMatrix", SceneValue::Model, "mat4", true},
    {"viewMatrix", SceneValue::View, "mat4", true},
    {"projectionMatrix", SceneValue::Projection, "mat4", true},
    {"modelViewMatrix", SceneValue::ModelView, "mat4", true},
    {"normalMatrix", SceneValue::NormalMatrix, "mat3", true},
    {"cameraPosition", SceneValue::CameraPosition, "vec3", true},
    {"isOrthographic", SceneValue::Zero, "bool", true},
    // glslViewer
    {"u_modelMatrix", SceneValue::Model, "mat4"},
    {"u_viewMatrix", SceneValue::View, "mat4"},
    {"u_projectionMatrix", SceneValue::Projection, "mat4"},
    {"u_modelViewProjectionMatrix", SceneValue::ModelViewProjection, "mat4"},
    {"u_inverseViewMatrix", SceneValue::InverseView, "mat4"},
    {"u_inverseProjectionMatrix", SceneValue::InverseProjection, "mat4"},
    {"u_normalMatrix", SceneValue::NormalMatrix, "mat3"},
    {"u_model", SceneValue::Zero, "vec3"},
    {"u_camera", SceneValue::CameraPosition, "vec3"},
    {"u_cameraTarget", SceneValue::CameraTarget, "vec3"},
    {"u_cameraDistance", SceneValue::CameraDistance, "float"},
    {"u_cameraNearClip", SceneValue::NearClip, "float"},
    {"u_cameraFarClip", SceneValue::FarClip, "float"},
    {"u_light", SceneValue::LightPosition, "vec3"},
    {"u_lightDirection", SceneValue::FromLight, "vec3"},
    {"u_lightColor", SceneValue::One, "vec3"},
    {"u_lightIntensity", SceneValue::One, "float"},
    // These names are usual in tutorials.
    {"uModelMatrix", SceneValue::Model, "mat4"},
    {"uViewMatrix", SceneValue::View, "mat4"},
    {"uProjectionMatrix", SceneValue::Projection, "mat4"},
    {"uModelViewMatrix", SceneValue::ModelView, "mat4"},
    {"uNormalMatrix", SceneValue::NormalMatrix, "mat3"},
    {"model", SceneValue::Model, "mat4"},
    {"view", SceneValue::View, "mat4"},
    {"projection", SceneValue::Projection, "mat4"},
});

/// An input gets `value` if its name contains both parts.
struct InputMeaning {
    std::string_view part;
    std::string_view otherPart;
    std::string_view value;
};

std::optional<std::string_view> meaningAmong(std::span<const InputMeaning> meanings, std::string_view name) {
    const std::string lower = lowercase(name);
    const auto found = std::ranges::find_if(meanings, [&](const InputMeaning& meaning) {
        return lower.find(meaning.part) != std::string::npos && lower.find(meaning.otherPart) != std::string::npos;
    });
    return found == meanings.end() ? std::nullopt : std::optional(found->value);
}

constexpr std::string_view uvInput = "vec4(nlab_uv, 0.0, 1.0)";

} // namespace

std::filesystem::path vertexShaderBeside(std::filesystem::path fragment) {
    const std::string extension = extensionOf(fragment);
    if (const std::string stem = fragment.stem().string();
        extension == ".glsl" && (stem == "fragment" || stem == "frag")) {
        return fragment.replace_filename(stem == "frag" ? "vert.glsl" : "vertex.glsl");
    }
    return fragment.replace_extension(extension == ".fs" ? ".vs" : ".vert");
}

std::span<const SceneUniform> allSceneUniforms() {
    return sceneUniforms;
}

const SceneUniform* findSceneUniform(std::string_view name) {
    const auto* found = std::ranges::find(sceneUniforms, name, &SceneUniform::name);
    return found == sceneUniforms.end() ? nullptr : found;
}

std::string surfaceVaryings(std::string_view storage) {
    return fmt::format("{0} vec3 nlab_position; {0} vec3 nlab_normal; {0} vec2 nlab_uv; ", storage);
}

bool meansUv(std::string_view name) {
    return surfaceInput(name) == uvInput;
}

std::optional<std::string_view> vertexInput(std::string_view name) {
    constexpr std::string_view position = "vec4(nlab_meshPosition, 1.0)";
    constexpr std::string_view uv = "vec4(nlab_meshUv, 0.0, 1.0)";
    static constexpr auto meanings = std::to_array<InputMeaning>({
        {"norm", "", "vec4(nlab_meshNormal, 0.0)"},
        {"colo", "", "vec4(1.0)"},
        {"uv", "", uv},
        {"coord", "", uv},
        {"pos", "", position},
        {"vertex", "", position},
    });
    return meaningAmong(meanings, name);
}

std::optional<std::string_view> surfaceInput(std::string_view name) {
    constexpr std::string_view objectNormal = "vec4(nlab_normal, 0.0)";
    constexpr std::string_view worldNormal = "nlab_model * vec4(nlab_normal, 0.0)";
    constexpr std::string_view worldPosition = "nlab_model * vec4(nlab_position, 1.0)";
    // Plain vNormal is in view space and vViewPosition points at the camera, as in three.js's own materials.
    // glslViewer's v_normal and v_position are in world space.
    static constexpr auto meanings = std::to_array<InputMeaning>({
        {"uv", "", uvInput},
        {"coord", "", uvInput},
        {"normal", "world", worldNormal},
        {"normal", "object", objectNormal},
        {"normal", "local", objectNormal},
        {"v_normal", "", worldNormal},
        {"normal", "", "nlab_view * (nlab_model * vec4(nlab_normal, 0.0))"},
        {"pos", "world", worldPosition},
        {"pos", "view", "-(nlab_view * (nlab_model * vec4(nlab_position, 1.0)))"},
        {"v_position", "", worldPosition},
        {"pos", "", "vec4(nlab_position, 1.0)"},
        {"color", "", "vec4(1.0)"},
    });
    return meaningAmong(meanings, name);
}

} // namespace noiselab::glsl
