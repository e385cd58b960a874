#include "glsl/stage_interface.hpp"

#include "glsl/host_inputs.hpp"
#include "glsl/scene_inputs.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr std::string_view tileInput = "nlab_quadTile";
constexpr std::string_view pixelSizeInput = "nlab_quadPixelSize";

std::string tileUniforms() {
    return fmt::format("uniform vec4 {}; uniform vec2 {};", tileUniform, pixelSizeUniform);
}

std::string tileVaryings(std::string_view storage) {
    return fmt::format("flat {0} vec4 {1}; flat {0} vec2 {2};", storage, tileInput, pixelSizeInput);
}

bool qualifiersInclude(const Code& code, const Variable& variable, std::string_view word) {
    const Tokens qualifiers = Tokens(code.tokens).subspan(variable.first, variable.type - variable.first);
    return std::ranges::find(qualifiers, word, &Token::text) != qualifiers.end();
}

std::string uvExpression(const MeshSurface* mesh) {
    return mesh != nullptr ? std::string(surfaceUv) : fmt::format("({}.xy / {}.zw)", fragCoordName, tileInput);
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
        warnings.push_back(warning("unknown-input", "no vertex shader sets '{}', so it is {}", name,
                                   value.expression == "0" ? "zero"
                                   : mesh != nullptr       ? "the mesh's UV"
                                                           : "the quad's UV")
                               .at(code.source.locate(code.tokens[variable.name])));
    }
    code.append(variable.name, fmt::format("= {}({})", code.text(variable.type), value.expression));
}

/// Returns the expression for the whole picture's gl_FragCoord, which a redeclaration may change.
std::string connectInputs(Code& code, const MeshSurface* mesh, Diagnostics& warnings) {
    const std::string_view tile = mesh != nullptr ? tileUniform : tileInput;
    const std::string_view pixelSize = mesh != nullptr ? pixelSizeUniform : pixelSizeInput;
    std::string position = mesh != nullptr && mesh->wrapped
                               ? fmt::format("vec4({} * {}.zw, gl_FragCoord.zw)", surfaceUv, tile)
                               : fmt::format("vec4((gl_FragCoord.xy + {}.xy) * {}, gl_FragCoord.zw)", tile, pixelSize);
    for (const Variable& variable : code.outline.variables) {
        if (variable.scope != Scope::Global || variable.storage != Storage::In) {
            continue;
        }
        if (code.text(variable.name) != "gl_FragCoord") {
            computeInput(code, variable, mesh, warnings);
            continue;
        }
        if (qualifiersInclude(code, variable, "origin_upper_left")) {
            position = fmt::format("({}) * vec4(1, -1, 1, 1) + vec4(0, {}.w, 0, 0)", position, tile);
        }
        if (qualifiersInclude(code, variable, "pixel_center_integer")) {
            position += " - vec4(0.5, 0.5, 0.0, 0.0)";
        }
        code.erase(variable.first, variable.end + 1);
    }
    return position;
}

/// With several outputs and no locations, drivers differ in which one reaches the picture.
void pinFirstOutput(Code& code) {
    const Variable* first = nullptr;
    for (const Variable& variable : code.outline.variables) {
        if (variable.scope == Scope::Global && variable.storage == Storage::Out) {
            if (qualifiersInclude(code, variable, "location")) {
                return;
            }
            first = first != nullptr ? first : &variable;
        }
    }
    if (first != nullptr && first->end == first->declarationEnd) {
        code.replace(first->first, fmt::format("layout(location = 0) {}", code.text(first->first)));
    }
}

} // namespace

InputValue inputValue(std::string_view name, BasicType type, std::string_view uv, bool onMesh) {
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
    return std::ranges::all_of(code.outline.variables, [&](const Variable& variable) {
        return variable.scope != Scope::Global || variable.storage != Storage::In || meansUv(code.text(variable.name));
    });
}

Wrapping connectFragment(Code& code, bool needsColourOutput, const MeshSurface* mesh, Diagnostics& warnings) {
    Wrapping wrapping;
    if (mesh != nullptr) {
        wrapping.before = fmt::format("{}uniform mat4 {}, {}; ", surfaceVaryings("in"), modelUniform, viewUniform);
    }
    wrapping.before += fmt::format("{} vec4 {} = {};", mesh != nullptr ? tileUniforms() : tileVaryings("in"),
                                   fragCoordName, connectInputs(code, mesh, warnings));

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
    if (needsColourOutput) {
        wrapping.before += fmt::format(" layout(location = 0) out vec4 {};", fragColorName);
        wrapping.setUp = fmt::format("{} = vec4(0);", fragColorName);
    } else if (usesFragData) {
        wrapping.before += fmt::format(" layout(location = 0) out vec4 {}[4];", fragDataName);
        wrapping.setUp = fmt::format("{}[0] = vec4(0);", fragDataName);
    } else {
        pinFirstOutput(code);
    }
    return wrapping;
}

} // namespace noiselab::glsl
