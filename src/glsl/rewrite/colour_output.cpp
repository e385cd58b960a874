#include "glsl/rewrite/colour_output.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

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

/// The output at location 0, or else the first that has no location.
const Variable* drawnOutputOf(const Code& code, std::span<const Variable* const> outputs) {
    const Variable* firstUnplaced = nullptr;
    for (const Variable* output : outputs) {
        const auto location = code.layoutValue(*output, "location");
        if (location == "0") {
            return output;
        }
        if (!location && firstUnplaced == nullptr) {
            firstUnplaced = output;
        }
    }
    return firstUnplaced;
}

Diagnostic unusedOutput(std::string_view name, const Token& token, const Code& code) {
    return note("unused-output", "only the first output is drawn, so nothing shows '{}'", name)
        .at(code.source.locate(token));
}

} // namespace

ColourOutput lowerColourOutput(Code& code, bool setsFragColor) {
    const bool usesFragColor = code.rename("gl_FragColor", fragColorName);
    const bool usesFragData = code.rename("gl_FragData", fragDataName);
    ColourOutput colour{.outputs = outputsOf(code)};
    if (setsFragColor || usesFragColor) {
        return colour;
    }
    if (usesFragData) {
        colour.kind = ColourOutput::Kind::FragData;
    } else if (!colour.outputs.empty()) {
        colour.kind = ColourOutput::Kind::Declared;
        colour.drawn = drawnOutputOf(code, colour.outputs);
    }
    return colour;
}

Diagnostics describeUnusedOutputs(const Code& code, const ColourOutput& colour) {
    Diagnostics notes;
    for (ExpressionId id = 0; colour.kind == ColourOutput::Kind::FragData && id < code.tree.expressions.size(); ++id) {
        if (code.expression(id).kind != ExpressionKind::Index) {
            continue;
        }
        const Token& array = code.tokens[code.expression(code.tree.operandsOf(id)[0]).token];
        const auto index = array.is(fragDataName) ? code.constantValue(code.tree.operandsOf(id)[1]) : std::nullopt;
        if (index > 0) {
            appendNew(notes, {unusedOutput(fmt::format("gl_FragData[{}]", *index), array, code)});
        }
    }
    for (const Variable* output : colour.outputs) {
        const Token& name = code.tokens[output->name];
        if (colour.kind == ColourOutput::Kind::Declared && output != colour.drawn) {
            notes.push_back(unusedOutput(name.text, name, code).withHint("to see it, use --watch {}", name.text));
        }
    }
    return notes;
}

} // namespace noiselab::glsl
