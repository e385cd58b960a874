#include "glsl/rewrite/fragment_interface.hpp"

#include "glsl/hosts/host_inputs.hpp"
#include "glsl/hosts/scene_inputs.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr std::string_view tileInput = "nlab_quadTile";
constexpr std::string_view pixelSizeInput = "nlab_quadPixelSize";
/// The whole picture's gl_FragCoord with the default layout. UV comes from this, whatever layout the shader asks for.
constexpr std::string_view pixelName = "nlab_quadPixel";

std::string tileUniforms() {
    return fmt::format("uniform vec4 {}; uniform vec2 {};", tileUniform, pixelSizeUniform);
}

std::string tileVaryings(std::string_view storage) {
    return fmt::format("flat {0} vec4 {1}; flat {0} vec2 {2};", storage, tileInput, pixelSizeInput);
}

std::string uvExpression(const MeshSurface* mesh) {
    return mesh != nullptr ? std::string(surfaceUv) : fmt::format("({}.xy / {}.zw)", pixelName, tileInput);
}

void computeInput(Code& code, const Variable& variable, const MeshSurface* mesh, Diagnostics& warnings) {
    const std::string_view name = code.text(variable.name);
    if (mesh != nullptr && mesh->varyings.contains(name)) {
        return;
    }
    const auto type = basicType(code.text(variable.type));
    code.erase(variable.first, variable.type);
    if (!type || !variable.dimensions.empty() || variable.initialiser) {
        return;
    }
    const InputValue value = inputValue(name, *type, uvExpression(mesh), mesh != nullptr);
    if (value.guessed) {
        const Message uv = mesh != nullptr ? "the mesh's UV" : "the quad's UV";
        warnings.push_back(warning("unknown-input", "no vertex shader sets '{}', so it is {}", afterOwnPrefix(name),
                                   value.expression == "0" ? "zero" : uv)
                               .at(code.source.locate(code.tokens[variable.name])));
    }
    code.append(variable.name, fmt::format("= {}({})", code.text(variable.type), value.expression));
}

std::string fragCoordDeclarations(const Code& code, const MeshSurface* mesh) {
    const std::string_view tile = mesh != nullptr ? tileUniform : tileInput;
    const std::string_view pixelSize = mesh != nullptr ? pixelSizeUniform : pixelSizeInput;
    const std::string usual =
        mesh != nullptr && mesh->wrapped
            ? fmt::format("vec4({} * {}.zw, gl_FragCoord.zw)", surfaceUv, tile)
            : fmt::format("vec4((gl_FragCoord.xy + {}.xy) * {}, gl_FragCoord.zw)", tile, pixelSize);
    return fmt::format(" vec4 {} = {}; vec4 {} = {};", pixelName, usual, fragCoordName,
                       pixelConventionOf(code).applyTo(std::string(pixelName), fmt::format("{}.w", tile)));
}

void connectInputs(Code& code, const MeshSurface* mesh, Diagnostics& warnings) {
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope != Scope::Global || variable.storage != Storage::In) {
            continue;
        }
        if (code.text(variable.name) == "gl_FragCoord") {
            code.erase(variable.first, variable.end + 1);
        } else {
            computeInput(code, variable, mesh, warnings);
        }
    }
}

/// With several outputs and no locations, drivers differ in which one reaches the picture.
void pinDrawnOutput(Code& code, const ColourOutput& colour) {
    const auto isPlaced = [&](const Variable* output) { return code.layoutValue(*output, "location").has_value(); };
    if (colour.drawn == nullptr || std::ranges::any_of(colour.outputs, isPlaced)) {
        return;
    }
    const Variable& drawn = *colour.drawn;
    if (drawn.end != drawn.declarationEnd) {
        code.replace(drawn.end, fmt::format("; out {}", code.typeText(drawn)));
    }
    code.replace(drawn.first, fmt::format("layout(location = 0) {}", code.text(drawn.first)));
}

/// An output that we declare starts at zero, because a driver may otherwise draw whatever its memory held.
void connectColour(Code& code, const ColourOutput& colour, Wrapping& wrapping) {
    switch (colour.kind) {
    case ColourOutput::Kind::FragColor:
        wrapping.before += fmt::format(" layout(location = 0) out vec4 {};", fragColorName);
        wrapping.setUp = fmt::format("{} = vec4(0);", fragColorName);
        break;
    case ColourOutput::Kind::FragData:
        wrapping.before += fmt::format(" layout(location = 0) out vec4 {}[4];", fragDataName);
        wrapping.setUp = fmt::format("{}[0] = vec4(0);", fragDataName);
        break;
    case ColourOutput::Kind::Declared: pinDrawnOutput(code, colour); break;
    }
}

} // namespace

PixelConvention pixelConventionOf(const Code& code) {
    const Variable* declared = code.findGlobal("gl_FragCoord");
    if (declared == nullptr) {
        return {};
    }
    return {code.layoutValue(*declared, "origin_upper_left").has_value(),
            code.layoutValue(*declared, "pixel_center_integer").has_value()};
}

std::string PixelConvention::applyTo(std::string position, std::string_view height) const {
    if (originAtTop) {
        position = fmt::format("({}) * vec4(1, -1, 1, 1) + vec4(0, {}, 0, 0)", position, height);
    }
    return wholeCentres ? position + " - vec4(0.5, 0.5, 0.0, 0.0)" : position;
}

std::string PixelConvention::declaration() const {
    if (*this == PixelConvention{}) {
        return {};
    }
    return fmt::format("layout({}{}{}) in vec4 gl_FragCoord; ", originAtTop ? "origin_upper_left" : "",
                       originAtTop && wholeCentres ? "," : "", wholeCentres ? "pixel_center_integer" : "");
}

InputValue inputValue(std::string_view name, BasicType type, std::string_view uv, bool onMesh) {
    name = afterOwnPrefix(name);
    const bool likeUv = type == BasicType{Scalar::Float, 2};
    if (likeUv && meansUv(name)) {
        return {std::string(uv)};
    }
    const auto known = onMesh ? std::optional<std::string>(surfaceInput(name)) : flatQuadInput(name, uv);
    if (known && type.columns == 1) {
        return {*known};
    }
    return {.expression = std::string(likeUv ? uv : "0"), .guessed = true};
}

Wrapping quadVertexWrapping() {
    return {.before = tileUniforms() + tileVaryings("out"),
            .setUp = fmt::format("{} = {}; {} = {};", tileInput, tileUniform, pixelSizeInput, pixelSizeUniform)};
}

bool takesOnlyUv(const Code& code) {
    return std::ranges::all_of(code.tree.variables, [&](const Variable& variable) {
        return variable.scope != Scope::Global || variable.storage != Storage::In ||
               meansUv(afterOwnPrefix(code.text(variable.name)));
    });
}

std::string texCoordDeclaration(std::string_view uv) {
    return fmt::format("vec4 {}[1] = vec4[1](vec4({}, 0, 1)); ", texCoordName, uv);
}

Wrapping connectFragment(Code& code, const ColourOutput& colour, bool usesTexCoord, const MeshSurface* mesh,
                         Diagnostics& warnings) {
    Wrapping wrapping;
    if (mesh != nullptr) {
        wrapping.before = fmt::format("{}uniform mat4 {}, {}; ", surfaceVaryings("in"), modelUniform, viewUniform);
    }
    wrapping.before += (mesh != nullptr ? tileUniforms() : tileVaryings("in")) + fragCoordDeclarations(code, mesh);
    if (usesTexCoord) {
        wrapping.before += texCoordDeclaration(uvExpression(mesh));
    }
    connectInputs(code, mesh, warnings);
    code.rename("gl_FragCoord", fragCoordName);
    appendNew(warnings, describeUnusedOutputs(code, colour));
    connectColour(code, colour, wrapping);
    return wrapping;
}

} // namespace noiselab::glsl
