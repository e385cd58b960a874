#include "glsl/hosts/host_inputs.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr auto toy = Dialect::Shadertoy;

constexpr auto builtInHostUniforms = std::to_array<HostUniform>({
    {"uTime", HostValue::Time, {}, "float"},
    {"uResolution", HostValue::Resolution, {}, "vec2"},
    {"uMouse", HostValue::Pointer, {}, "vec2"},
    {"uAspect", HostValue::Aspect, {}, "float"},
    {"u_time", HostValue::Time, {}, "float"},
    {"u_delta", HostValue::TimeDelta, {}, "float"},
    {"u_frame", HostValue::Frame, {}, "int"},
    {"u_resolution", HostValue::Resolution, {}, "vec2"},
    {"u_mouse", HostValue::Pointer, {}, "vec2"},
    {"u_date", HostValue::Date, {}, "vec4"},
    {"time", HostValue::Time, {}, "float"},
    {"resolution", HostValue::Resolution, {}, "vec2"},
    {"mouse", HostValue::UnitPointer, {}, "vec2"},
    {"iResolution", HostValue::Resolution, toy, "vec3"},
    {"iTime", HostValue::Time, toy, "float"},
    {"iGlobalTime", HostValue::Time, toy, "float"},
    {"iTimeDelta", HostValue::TimeDelta, toy, "float"},
    {"iFrameRate", HostValue::FrameRate, toy, "float"},
    {"iFrame", HostValue::Frame, toy, "int"},
    {"iMouse", HostValue::Drag, toy, "vec4"},
    {"iDate", HostValue::Date, toy, "vec4"},
    {"iSampleRate", HostValue::SampleRate, toy, "float"},
    {"iChannelResolution", HostValue::SamplerSize, toy, "vec3[4]"},
    {"iChannelTime", HostValue::Zero, toy, "float[4]"},
});

constexpr HostUniform anyChannel{"iChannel", HostValue::Zero, toy, "sampler2D"};

} // namespace

std::span<const HostUniform> hostUniforms() {
    return builtInHostUniforms;
}

const HostUniform* findHostUniform(std::string_view name) {
    const auto* found = std::ranges::find(builtInHostUniforms, name, &HostUniform::name);
    return found == builtInHostUniforms.end() ? nullptr : found;
}

const HostUniform* declaredByHost(Dialect dialect, std::string_view name) {
    if (name.size() < shortestHostName || name[0] != 'i') {
        return nullptr;
    }
    const bool channel =
        name.starts_with(anyChannel.name) && parseNumber<unsigned>(name.substr(anyChannel.name.size()));
    const HostUniform* uniform = channel ? &anyChannel : findHostUniform(name);
    return uniform != nullptr && uniform->declaredBy == dialect ? uniform : nullptr;
}

std::string_view hostConstant(Dialect dialect, std::string_view name) {
    if (dialect != Dialect::ThreeJs) {
        return {};
    }
    // These values describe a camera that faces the quad from one unit away.
    if (name == "cameraPosition") {
        return "const vec3 cameraPosition = vec3(0, 0, 1); ";
    }
    if (name == "viewMatrix") {
        return "const mat4 viewMatrix = mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1); ";
    }
    if (name == "isOrthographic") {
        return "const bool isOrthographic = true; ";
    }
    return "";
}

std::optional<std::string> flatQuadInput(std::string_view name, std::string_view uv) {
    struct Meaning {
        std::string_view namePart;
        std::string_view value;
    };
    // Authors name these as they like: vUv, v_texcoord, TexCoords, vWorldNormal...
    constexpr auto meanings = std::to_array<Meaning>({
        {"uv", "vec4({}, 0.0, 1.0)"},
        {"coord", "vec4({}, 0.0, 1.0)"},
        {"normal", "vec4(0.0, 0.0, 1.0, 0.0)"},
        {"pos", "vec4({} * 2.0 - 1.0, 0.0, 1.0)"},
        {"color", "vec4(1.0)"},
    });
    const std::string lower = lowercase(name);
    for (const Meaning& meaning : meanings) {
        if (lower.find(meaning.namePart) != std::string::npos) {
            return fmt::format(fmt::runtime(meaning.value), uv);
        }
    }
    return std::nullopt;
}

} // namespace noiselab::glsl
