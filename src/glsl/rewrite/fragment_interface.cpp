#include "glsl/rewrite/fragment_interface.hpp"

#include "base/text.hpp"
#include "glsl/hosts/host_inputs.hpp"
#include "glsl/hosts/scene_inputs.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr std::string_view tileInput = "nlab_quadTile";
constexpr std::string_view pixelSizeInput = "nlab_quadPixelSize";
/// The whole picture's gl_FragCoord as it usually counts. UV comes from this, whatever layout the shader asks for.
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
        for (Token& qualifier : std::span(code.tokens).subspan(variable.first, variable.type - variable.first)) {
            qualifier.text = qualifier.is("varying") ? "in" : qualifier.text;
        }
        return;
    }
    const auto type = basicType(code.text(variable.type));
    code.erase(variable.first, variable.type);
    if (!type || !variable.dimensions.empty() || variable.initialiser) {
        return;
    }
    const InputValue value = inputValue(name, *type, uvExpression(mesh), mesh != nullptr);
    if (value.guessed) {
        warnings.push_back(warning("unknown-input", "no vertex shader sets '{}', so it is {}", afterOwnPrefix(name),
                                   value.expression == "0" ? "zero"
                                   : mesh != nullptr       ? "the mesh's UV"
                                                           : "the quad's UV")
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

std::vector<const Variable*> outputsOf(const Code& code) {
    std::vector<const Variable*> outputs;
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope == Scope::Global && variable.storage == Storage::Out &&
            !code.text(variable.name).starts_with("gl_")) {
            outputs.push_back(&variable);
        }
    }
    return outputs;
}

Diagnostic unusedOutput(std::string_view name, const Token& token, const Code& code) {
    return note("unused-output", "only the first output is drawn, so nothing shows '{}'", name)
        .at(code.source.locate(token));
}

/// With several outputs and no locations, drivers differ in which one reaches the picture.
void pinFirstOutput(Code& code, Diagnostics& warnings) {
    const std::vector<const Variable*> outputs = outputsOf(code);
    const auto isAtZero = [&](const Variable* output) { return code.layoutValue(*output, "location") == "0"; };
    const auto isUnplaced = [&](const Variable* output) { return !code.layoutValue(*output, "location"); };
    auto drawn = std::ranges::find_if(outputs, isAtZero);
    drawn = drawn != outputs.end() ? drawn : std::ranges::find_if(outputs, isUnplaced);
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const Token& name = code.tokens[(*output)->name];
        if (output != drawn) {
            warnings.push_back(unusedOutput(name.text, name, code).withHint("to see it, use --watch {}", name.text));
        }
    }
    if (drawn == outputs.end() || !std::ranges::all_of(outputs, isUnplaced)) {
        return;
    }
    const Variable& first = **drawn;
    if (first.end != first.declarationEnd) {
        code.replace(first.end, fmt::format("; out {}", code.typeText(first)));
    }
    code.replace(first.first, fmt::format("layout(location = 0) {}", code.text(first.first)));
}

void noteOtherFragData(const Code& code, Diagnostics& warnings) {
    for (TokenIndex index = 0; index < code.tokens.size(); ++index) {
        const Token& token = code.tokens[index];
        if (token.is("gl_FragData") && parseNumber<int>(code.text(index + 2)) > 0) {
            appendNew(warnings, {unusedOutput(fmt::format("gl_FragData[{}]", code.text(index + 2)), token, code)});
        }
    }
}

} // namespace

PixelConvention pixelConventionOf(const Code& code) {
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope == Scope::Global && code.text(variable.name) == "gl_FragCoord") {
            return {code.layoutValue(variable, "origin_upper_left").has_value(),
                    code.layoutValue(variable, "pixel_center_integer").has_value()};
        }
    }
    return {};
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
    return known && type.columns == 1 ? InputValue{*known} : InputValue{std::string(likeUv ? uv : "0"), true};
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

Wrapping connectFragment(Code& code, bool needsColourOutput, const MeshSurface* mesh, Diagnostics& warnings) {
    Wrapping wrapping;
    if (mesh != nullptr) {
        wrapping.before = fmt::format("{}uniform mat4 {}, {}; ", surfaceVaryings("in"), modelUniform, viewUniform);
    }
    wrapping.before += (mesh != nullptr ? tileUniforms() : tileVaryings("in")) + fragCoordDeclarations(code, mesh);
    connectInputs(code, mesh, warnings);

    noteOtherFragData(code, warnings);
    constexpr std::string_view fragDataName = "nlab_gl_FragData";
    bool usesFragData = false;
    constexpr std::string_view texCoordName = "nlab_gl_TexCoord";
    bool usesTexCoord = false;
    for (Token& token : code.tokens) {
        if (token.is("gl_TexCoord")) {
            token.text = texCoordName;
            usesTexCoord = true;
        }
        if (!token.text.starts_with("gl_Frag")) {
            continue;
        }
        needsColourOutput |= token.is("gl_FragColor");
        usesFragData |= token.is("gl_FragData");
        token.text = token.is("gl_FragCoord")      ? fragCoordName
                     : token.is("gl_FragColor")    ? fragColorName
                     : token.is("gl_FragData")     ? fragDataName
                     : token.is("gl_FragDepthEXT") ? "gl_FragDepth"
                                                   : token.text;
    }
    if (usesTexCoord) {
        wrapping.before += fmt::format(" vec4 {}[1] = vec4[1](vec4({}, 0, 1));", texCoordName, uvExpression(mesh));
    }
    // For a shader with no output at all, a driver may draw whatever its memory held.
    if (needsColourOutput || (!usesFragData && outputsOf(code).empty())) {
        wrapping.before += fmt::format(" layout(location = 0) out vec4 {};", fragColorName);
        wrapping.setUp = fmt::format("{} = vec4(0);", fragColorName);
    } else if (usesFragData) {
        wrapping.before += fmt::format(" layout(location = 0) out vec4 {}[4];", fragDataName);
        wrapping.setUp = fmt::format("{}[0] = vec4(0);", fragDataName);
    } else {
        pinFirstOutput(code, warnings);
    }
    return wrapping;
}

} // namespace noiselab::glsl
