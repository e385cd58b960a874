#include "port/three_material.hpp"

#include "base/text.hpp"
#include "port/edits.hpp"
#include "port/glsl_host.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

/// What three.js puts before each shader of a ShaderMaterial.
constexpr std::string_view threeBeforeBoth =
    "#version 300 es\nprecision highp float; precision highp int; precision highp sampler3D;\n"
    "uniform mat4 viewMatrix; uniform vec3 cameraPosition; uniform bool isOrthographic; ";
constexpr std::string_view threeBeforeVertex =
    "uniform mat4 modelMatrix; uniform mat4 modelViewMatrix; uniform mat4 projectionMatrix; uniform mat3 normalMatrix; "
    "in vec3 position; in vec3 normal; in vec2 uv; ";
constexpr std::string_view threeNames =
    "viewMatrix cameraPosition isOrthographic modelMatrix modelViewMatrix projectionMatrix normalMatrix position "
    "normal uv luminance linearToOutputTexel LinearTransferOETF sRGBTransferEOTF sRGBTransferOETF OPAQUE DOUBLE_SIDED";

/// These lists are in the order of `glsl::HostValue` and `glsl::SceneValue`.
constexpr auto builtInSources =
    std::to_array<std::string_view>({"time", "timeDelta", "frame", "frameRate", "resolution", "aspect", "pointer",
                                     "unitPointer", "drag", "date", "sampleRate", "zero", "zero"});
constexpr auto sceneSources = std::to_array<std::string_view>({"model",
                                                               "view",
                                                               "projection",
                                                               "modelView",
                                                               "modelViewProjection",
                                                               "inverseView",
                                                               "inverseProjection",
                                                               "normalMatrix",
                                                               "cameraPosition",
                                                               "cameraTarget",
                                                               "cameraDistance",
                                                               "nearClip",
                                                               "farClip",
                                                               "towardsLight",
                                                               "fromLight",
                                                               "lightPosition",
                                                               "density",
                                                               "relief",
                                                               "zero",
                                                               "one",
                                                               "zero"});
static_assert(builtInSources.size() == static_cast<std::size_t>(glsl::HostValue::Zero) + 1);
static_assert(sceneSources.size() == static_cast<std::size_t>(glsl::SceneValue::Zero) + 1);

GlslHost three(bool isVertex) {
    return {.title = factsOf(Target::ThreeJs).title,
            .es = true,
            .before = fmt::format("{}{}\n", threeBeforeBoth, isVertex ? threeBeforeVertex : "")};
}

/// Rewrites one of our expressions for a mesh's attributes with the names that three.js uses.
std::string inThreeNames(std::string expression) {
    constexpr auto names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"nlab_meshPosition", "position"},
                                                                      {"nlab_meshNormal", "normal"},
                                                                      {"nlab_meshUv", "uv"},
                                                                      {"nlab_position", "position"},
                                                                      {"nlab_normal", "normal"},
                                                                      {"nlab_uv", "uv"},
                                                                      {"nlab_model", "modelMatrix"},
                                                                      {"nlab_view", "viewMatrix"}});
    for (const auto& [ours, theirs] : names) {
        expression = replaceAll(expression, ours, theirs);
    }
    return expression;
}

std::string javaScriptOf(glsl::BasicType type, const glsl::Value& value) {
    std::string numbers = replaceAll(glsl::formatValue({.type = type}, value), ",", ", ");
    if (type.components() > 1) {
        return "[" + numbers + "]";
    }
    if (type.scalar == glsl::Scalar::Bool) {
        return value[0] != 0 ? "true" : "false";
    }
    return numbers;
}

/// An input of the fragment shader that the user's vertex shader does not set.
struct Handover {
    std::string name;
    std::string declaration;
    std::string statement;
};

class MaterialBuilder {
public:
    MaterialBuilder(const Pass& pass, const Parameters& values) : pass_(pass), values_(values) {}

    Result<ThreeMaterial> run(Diagnostics& warnings) {
        GlslHost host = three(false);
        if (pass_.shader.wrapsMesh) {
            host.declarations = uvAndSize;
        } else if (pass_.shader.pixelConvention.originAtTop) {
            host.declarations = "uniform vec2 nlab_uResolution; ";
        }
        auto fragment = writeForHost(
            pass_.shader, host, [&](WorkingCopy& copy) { return adaptFragment(copy); }, warnings);
        RETURN_IF_FAILED(fragment);
        auto vertexText = vertexShader(warnings);
        RETURN_IF_FAILED(vertexText);
        material_.fragmentShader = std::move(*fragment);
        material_.vertexShader = std::move(*vertexText);
        return std::move(material_);
    }

private:
    /// Call this after the fragment shader is adapted, because that fills `handovers_`.
    Result<std::string> vertexShader(Diagnostics& warnings) {
        const glsl::Translation* vertex = pass_.shader.options.vertexBefore();
        if (vertex == nullptr) {
            return plainVertexShader();
        }
        const auto adapt = [&](WorkingCopy& copy) { return adaptVertex(copy); };
        return writeForHost(*vertex, three(true), adapt, warnings);
    }

    /// Uses three.js's declaration where the name and the type match, and renames whatever else clashes with its names.
    static void shareNamesWithThree(WorkingCopy& copy) {
        const bool isVertex = copy.original.options.isVertex;
        std::vector<std::string_view> taken = split(threeNames, ' ');
        std::erase_if(copy.ports, [&](const Port& port) {
            const std::string declaration =
                fmt::format("{} {} {}; ", port.role == Role::Input ? "in" : "uniform", copy.typeOf(port), port.name);
            const bool mayBeThrees = port.role == Role::Scene || (port.role == Role::Input && isVertex);
            if (!mayBeThrees || three(true).before.find(declaration) == std::string::npos) {
                return false;
            }
            if (three(isVertex).before.find(declaration) != std::string::npos) {
                eraseDeclaration(copy, port);
            }
            std::erase(taken, port.name);
            return true;
        });
        renameAwayFrom(copy, taken);
    }

    void addUniform(WorkingCopy& copy, const Port& port) {
        const auto type = copy.basicTypeOf(port);
        const std::string name(copy.nameOf(port));
        const auto value = values_.find(port.name);
        if (port.role == Role::Sampler) {
            for (const Binding& binding : pass_.bindings) {
                if (binding.sampler == port.name) {
                    material_.samplers.emplace_back(name, &binding);
                }
            }
        } else if (port.role == Role::BuiltIn && port.holds == glsl::HostValue::SamplerSize) {
            measureSampler(copy, port);
        } else if (port.role != Role::Control) {
            eraseInitialiser(copy, port);
            const std::string_view source = port.role == Role::BuiltIn
                                                ? builtInSources.at(static_cast<std::size_t>(port.holds))
                                                : sceneSources.at(static_cast<std::size_t>(port.sceneValue));
            if (type && std::ranges::count(material_.builtIns, name, &ThreeBuiltIn::uniform) == 0) {
                material_.builtIns.push_back({name, source, type->components()});
            }
        } else if (type && (type->columns == 1 || type->columns == type->rows) && value != values_.end()) {
            eraseInitialiser(copy, port);
            if (std::ranges::count(material_.values, name, &std::pair<std::string, std::string>::first) == 0) {
                material_.values.emplace_back(name, javaScriptOf(*type, value->second));
            }
        } else {
            initialiseControl(copy, port, values_);
            setQualifiers(copy, port, "const");
        }
    }

    Status addUniforms(WorkingCopy& copy) {
        for (const Port& port : copy.ports) {
            if (port.role == Role::Sampler && !copy.variableOf(port).dimensions.empty()) {
                return error("cannot-port", "an array of samplers, such as {}, cannot be exported", port.name);
            }
            if (port.role != Role::Input && port.role != Role::Output) {
                addUniform(copy, port);
            }
        }
        deferInitialisers(copy);
        startAtMain(copy);
        return {};
    }

    Status adaptFragment(WorkingCopy& copy) {
        material_ = {};
        handovers_.clear();
        shareNamesWithThree(copy);
        if (pass_.shader.wrapsMesh) {
            placePixelsByUv(copy);
        } else {
            keepPixelConvention(copy, "nlab_uResolution.y");
        }
        const glsl::Translation* vertex = pass_.shader.options.vertexBefore();
        for (const Port& port : copy.ports) {
            if (port.role != Role::Input || (vertex != nullptr && vertex->varyings.contains(port.name))) {
                continue;
            }
            const auto type = copy.basicTypeOf(port);
            if (!type) {
                setQualifiers(copy, port, "");
                continue;
            }
            const bool isFlat = type->scalar != glsl::Scalar::Float;
            setQualifiers(copy, port, isFlat ? "flat in" : "in");
            const std::string value =
                inThreeNames(glsl::inputValue(port.name, *type, "uv", vertex != nullptr).expression);
            handovers_.push_back(
                {std::string(copy.nameOf(port)),
                 fmt::format("{}out {} {};\n", isFlat ? "flat " : "", copy.typeOf(port), copy.nameOf(port)),
                 fmt::format("{} = {};", copy.nameOf(port),
                             value == "uv" ? value : fmt::format("{}({})", copy.typeOf(port), value))});
        }
        return addUniforms(copy);
    }

    Status adaptVertex(WorkingCopy& copy) {
        shareNamesWithThree(copy);
        for (const Handover& handover : handovers_) {
            renameAwayFrom(copy, std::array<std::string_view, 1>{handover.name});
            copy.opening += handover.declaration;
            copy.setUp.push_back(handover.statement);
        }
        for (const Port& port : copy.ports) {
            if (port.role != Role::Input) {
                continue;
            }
            setQualifiers(copy, port, "");
            if (const auto value = glsl::vertexInput(port.name); value && copy.basicTypeOf(port)) {
                copy.setUp.push_back(fmt::format("{} = {}({});", copy.nameOf(port), copy.typeOf(port),
                                                 inThreeNames(std::string(*value))));
            }
        }
        return addUniforms(copy);
    }

    [[nodiscard]] std::string plainVertexShader() const {
        std::string declarations;
        std::string statements;
        for (const Handover& handover : handovers_) {
            declarations += handover.declaration;
            statements += fmt::format("    {}\n", handover.statement);
        }
        return fmt::format(
            "{}\nvoid main() {{\n{}    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);\n}}\n",
            declarations, statements);
    }

    const Pass& pass_;
    const Parameters& values_;
    ThreeMaterial material_;
    std::vector<Handover> handovers_;
};

} // namespace

Result<ThreeMaterial> materialOf(const Pass& pass, const Parameters& values, Diagnostics& warnings) {
    return MaterialBuilder(pass, values).run(warnings);
}

} // namespace noiselab::port
