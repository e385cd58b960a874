#include "glsl/translate/preamble.hpp"

#include "glsl/rewrite/rename.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

Status applyDirectives(Directives directives, Translation& translation, std::string& declarations) {
    for (const Tokens directive : directives) {
        if (directive[0].is("iUniform")) {
            auto uniform = readUniformDirective(directive, *translation.source);
            if (!uniform) {
                return uniform.errors();
            }
            declarations += fmt::format("uniform {} {}; ", uniform->typeName, driverName(uniform->control.name));
            translation.uniforms.controls.push_back(std::move(uniform->control));
        } else if (directive[0].text.starts_with("iChannel")) {
            auto channel = readChannelDirective(directive, *translation.source);
            if (!channel) {
                return channel.errors();
            }
            translation.channelDirectives.push_back(std::move(*channel));
        }
    }
    return {};
}

/// The channels that something is wired to.
ChannelShapes wiredChannels(const Translation& translation, const TranslateOptions& options) {
    ChannelShapes shapes = options.channelShapes;
    for (const ChannelDirective& directive : translation.channelDirectives) {
        SamplerShape& shape = shapes[directive.sampler];
        shape = directive.property == "Type" && directive.value == "CubeMap" ? SamplerShape::Cube : shape;
    }
    return shapes;
}

std::set<std::string_view> undeclaredHostNames(const Code& code, Dialect dialect, const ChannelShapes& wired,
                                               bool onMesh) {
    std::set<std::string_view> names = code.undeclaredNames();
    std::erase_if(names, [&](std::string_view name) {
        const bool isConstant = !onMesh && !hostConstant(dialect, name).empty();
        return !isConstant && declaredByHost(dialect, name) == nullptr;
    });
    // A channel has a size even if it is never sampled.
    const bool readsSizes = names.contains("iChannelResolution") || code.findGlobal("iChannelResolution") != nullptr;
    for (const auto& [channel, shape] : wired) {
        if (readsSizes && declaredByHost(dialect, channel) != nullptr && code.findGlobal(channel) == nullptr) {
            names.insert(channel);
        }
    }
    return names;
}

} // namespace

std::string predefinedMacros(Dialect dialect, Version version, const TranslateOptions& options) {
    std::string lines = hostMacros(dialect, version);
    for (const std::string& extension : version.es ? std::span<const std::string>() : options.driverExtensions) {
        lines += fmt::format("#define {} 1\n", extension);
    }
    if (options.onMesh()) {
        // glslViewer's shaders ask these what the mesh has.
        lines += "#define MODEL_VERTEX_NORMAL v_normal\n#define MODEL_VERTEX_TEXCOORD v_texcoord\n"
                 "#define MODEL_PRIMITIVE_TRIANGLES 1\n";
    }
    for (std::string define : options.defines) {
        const std::size_t equals = define.find('=');
        lines +=
            fmt::format("#define {}\n", equals == std::string::npos ? define + " 1" : define.replace(equals, 1, " "));
    }
    return lines;
}

int driverVersionFor(Version version) {
    // ES 3.10 and 3.20 are subsets of desktop 4.50. So is all that a picture needs of 4.60, which fewer drivers have.
    if (version.es) {
        return version.number > 300 ? 450 : 330;
    }
    return std::clamp(version.number, 330, 450);
}

std::string versionAndExtensions(Version version, Directives directives, const Uniforms& uniforms,
                                 const TranslateOptions& options) {
    std::string lines = fmt::format("#version {} core\n", driverVersionFor(version));
    const auto enable = [&](std::string_view extension) {
        // WebGL's extensions are all part of the core profile, and drivers refuse their names.
        if (std::ranges::count(options.driverExtensions, extension) != 0) {
            lines += fmt::format("#extension {} : enable\n", extension);
        }
    };
    if (version.es) {
        enable("GL_ARB_shading_language_packing");
    }
    // Before 1.30, a loop's counter could choose from an array of samplers.
    const auto inArray = [](const Sampler& sampler) { return sampler.name.find('[') != std::string::npos; };
    if (version.number < 130 && std::ranges::any_of(uniforms.samplers, inArray)) {
        enable("GL_ARB_gpu_shader5");
    }
    for (const Tokens directive : directives) {
        if (directive[0].is("extension") && !directive.back().is("disable")) {
            enable(tokenAt(directive, 1).text);
        }
    }
    return lines;
}

Result<std::string> declareForHost(const Code& code, Directives directives, const TranslateOptions& options,
                                   Translation& translation) {
    std::string declarations;
    if (const Status status = applyDirectives(directives, translation, declarations); !status) {
        return status.errors();
    }
    const ChannelShapes wired = wiredChannels(translation, options);
    for (const std::string_view name : undeclaredHostNames(code, translation.dialect, wired, options.onMesh())) {
        if (const std::string_view constant = hostConstant(translation.dialect, name); !constant.empty()) {
            declarations += constant;
        } else if (const HostUniform* builtIn = findHostUniform(name)) {
            translation.uniforms.addBuiltIn(*builtIn);
            declarations += fmt::format("uniform {} {}; ", builtIn->type, name);
        } else {
            const auto given = wired.find(name);
            const SamplerShape shape = given == wired.end() ? SamplerShape::Flat : given->second;
            translation.uniforms.samplers.push_back({std::string(name), shape});
            declarations += fmt::format("uniform {} {}; ", samplerTypeName(shape), name);
        }
    }
    return declarations;
}

} // namespace noiselab::glsl
