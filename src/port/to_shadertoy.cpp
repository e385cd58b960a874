#include "glsl/rewrite/fragment_interface.hpp"
#include "port/edits.hpp"
#include "port/glsl_host.hpp"
#include "port/targets.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

constexpr std::array<std::string_view, 4> channels{"iChannel0", "iChannel1", "iChannel2", "iChannel3"};

/// What the site declares around a tab's text, besides its uniforms. `outColor` is a buffer's output.
constexpr auto siteNames =
    std::to_array<std::string_view>({"outColor", "shadertoy_out_color", "st_assert", "iCh0", "iCh1", "iCh2", "iCh3"});

/// Which of Shadertoy's channels each sampler is given.
using Wiring = std::map<std::string, std::size_t, std::less<>>;

Result<Wiring> wire(const Pass& pass) {
    Wiring wiring;
    std::vector<std::size_t> free;
    for (std::size_t left = channels.size(); left > 0; --left) {
        const std::size_t channel = left - 1;
        if (std::ranges::count(pass.bindings, channels.at(channel), &Binding::sampler) != 0) {
            wiring.emplace(channels.at(channel), channel);
        } else {
            free.push_back(channel);
        }
    }
    // A sampler that is never sampled needs a channel too, because code that never runs may still name it.
    for (const Binding& binding : pass.bindings) {
        if (binding.sampler.find_first_of("[.") != std::string::npos) {
            return error("cannot-port", "Shadertoy has no arrays or structs of samplers, such as {}", binding.sampler);
        }
        if (!wiring.contains(binding.sampler) && binding.sampled && free.empty()) {
            return error("cannot-port", "Shadertoy has four channels, and {} would be a fifth", binding.sampler);
        }
        const bool isNew = wiring.emplace(binding.sampler, free.empty() ? 0 : free.back()).second;
        if (isNew && binding.sampled) {
            free.pop_back();
        }
    }
    return wiring;
}

GlslHost shadertoy(const Pass& pass, const Wiring& wiring) {
    std::string before = "#version 300 es\nprecision highp float; precision highp int; precision highp sampler3D;\n";
    for (const glsl::HostUniform& uniform : glsl::hostUniforms()) {
        if (uniform.declaredBy == glsl::Dialect::Shadertoy && uniform.name != "iGlobalTime") {
            before += fmt::format("uniform {} {};", uniform.type, uniform.name);
        }
    }
    std::array<glsl::SamplerShape, channels.size()> shapes{};
    for (const Binding& binding : pass.bindings) {
        if (binding.sampled || binding.sampler.starts_with("iChannel")) {
            shapes.at(wiring.at(binding.sampler)) = binding.shape;
        }
    }
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        before += fmt::format("uniform {} {};", glsl::samplerTypeName(shapes.at(channel)), channels.at(channel));
    }
    return {.title = factsOf(Target::Shadertoy).title,
            .es = true,
            .before = before + "\n",
            .after = "out vec4 nlab_host; void main() { mainImage(nlab_host, gl_FragCoord.xy); }\n"};
}

/// Returns a Shadertoy expression for the value, and the type of that expression.
std::pair<std::string_view, std::string_view> shadertoyValue(glsl::HostValue holds) {
    using enum glsl::HostValue;
    switch (holds) {
    case Time: return {"iTime", "float"};
    case TimeDelta: return {"iTimeDelta", "float"};
    case Frame: return {"iFrame", "int"};
    case FrameRate: return {"iFrameRate", "float"};
    case Resolution: return {"iResolution", "vec3"};
    case Aspect: return {"iResolution.x / iResolution.y", "float"};
    case Pointer: return {"iMouse.xy", "vec2"};
    case UnitPointer: return {"iMouse.xy / iResolution.xy", "vec2"};
    case Drag: return {"iMouse", "vec4"};
    case Date: return {"iDate", "vec4"};
    case SampleRate: return {"iSampleRate", "float"};
    case SamplerSize:
    case Zero: break;
    }
    return {"0.0", "float"};
}

bool isShadertoys(const WorkingCopy& copy, const Port& port) {
    if (port.role == Role::Sampler) {
        return std::ranges::count(channels, port.name) != 0;
    }
    const glsl::HostUniform* host = glsl::declaredByHost(glsl::Dialect::Shadertoy, port.name);
    return port.role == Role::BuiltIn && host != nullptr && port.name != "iGlobalTime" &&
           host->type.substr(0, host->type.find('[')) == copy.typeOf(port);
}

void setFromShadertoy(WorkingCopy& copy, const Port& port) {
    setQualifiers(copy, port, "");
    eraseInitialiser(copy, port);
    const auto type = copy.basicTypeOf(port);
    if (!type || port.role == Role::Output) {
        return;
    }
    std::string value;
    if (port.role == Role::Input) {
        constexpr std::string_view uv = "gl_FragCoord.xy / iResolution.xy";
        value = glsl::inputValue(port.name, *type, uv, false).expression;
        if (value != uv) {
            value = fmt::format("{}({})", copy.typeOf(port), value);
        }
    } else {
        const auto [expression, from] = shadertoyValue(port.holds);
        value = convert(expression, glsl::basicType(from).value_or(*type), *type);
    }
    copy.setUp.push_back(fmt::format("{} = {};", copy.nameOf(port), value));
}

void connectToShadertoy(WorkingCopy& copy, const Wiring& wiring, const Parameters& values) {
    std::vector<Port> own;
    for (const Port& port : copy.ports) {
        if (isShadertoys(copy, port)) {
            eraseDeclaration(copy, port);
        } else {
            own.push_back(port);
        }
    }
    std::vector<std::string_view> taken(channels.begin(), channels.end());
    taken.insert(taken.end(), siteNames.begin(), siteNames.end());
    for (const glsl::HostUniform& uniform : glsl::hostUniforms()) {
        if (uniform.declaredBy == glsl::Dialect::Shadertoy) {
            taken.push_back(uniform.name);
        }
    }
    renameAwayFrom(copy, taken);
    // The site defines this as a macro, which would replace a local name too.
    renameAwayFrom(copy, std::array<std::string_view, 1>{"HW_PERFORMANCE"}, Reach::Everywhere);
    keepPixelConvention(copy, "iResolution.y");
    // This must happen before the samplers lose their declarations.
    for (const Port& port : own) {
        if (port.role == Role::BuiltIn && port.holds == glsl::HostValue::SamplerSize) {
            measureSampler(copy, port);
        }
    }
    for (const Port& port : own) {
        if (port.role == Role::Control) {
            initialiseControl(copy, port, values);
            setQualifiers(copy, port, "const");
        } else if (port.role == Role::Sampler) {
            copy.hostMacros += fmt::format("#define {} {}\n", copy.nameOf(port), channels.at(wiring.at(port.name)));
            eraseDeclaration(copy, port);
        } else if (port.role != Role::BuiltIn || port.holds != glsl::HostValue::SamplerSize) {
            setFromShadertoy(copy, port);
        }
    }
}

void startAtMainImage(WorkingCopy& copy) {
    deferInitialisers(copy);
    if (copy.callsMainImage && copy.setUp.empty() && !copy.mentions("main")) {
        return;
    }
    if (copy.colourUndeclared) {
        copy.opening += fmt::format("vec4 {};\n", copy.colour);
    }
    copy.finish.push_back(
        fmt::format("nlab_out = {};", convert(copy.colour, copy.colourType, {glsl::Scalar::Float, 4})));
    addEntryPoint(copy, "void mainImage(out vec4 nlab_out, in vec2 nlab_pixel)", takeEntryPoint(copy));
}

} // namespace

Result<std::string> toShadertoy(const Pass& pass, const Request& request, Diagnostics& warnings) {
    const auto wiring = wire(pass);
    RETURN_IF_FAILED(wiring);
    for (const Binding& binding : pass.bindings) {
        askForInput(binding, channels.at(wiring->at(binding.sampler)), *request.sketch, warnings);
    }
    const auto adapt = [&](WorkingCopy& copy) {
        connectToShadertoy(copy, *wiring, request.values);
        startAtMainImage(copy);
        return Status{};
    };
    return writeForHost(pass.shader, shadertoy(pass, *wiring), adapt, warnings);
}

} // namespace noiselab::port
