#include "glsl/controls/vscode_directives.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// Reads `a` or `{a, b}` as values of the control. The result is empty unless each is a constant.
std::vector<Value> valuesOf(const Control& control, Tokens operand) {
    Source scratch;
    Code code{scratch, lex("float value =")};
    code.tokens.insert(code.tokens.end(), operand.begin(), operand.end());
    code.tokens.push_back({";"});
    code.parseAgain();
    const auto initialiser = code.tree.errors.empty() ? code.tree.variables.front().initialiser : std::nullopt;
    if (!initialiser) {
        return {};
    }
    const bool isList = code.expression(initialiser->value).kind == ExpressionKind::List;
    std::vector<Value> values;
    const std::span<const ExpressionId> elements =
        isList ? code.tree.operandsOf(initialiser->value) : std::span(&initialiser->value, 1);
    for (const ExpressionId id : elements) {
        const auto value = constantValueFor(control, code, id);
        if (!value) {
            return {};
        }
        values.push_back(*value);
    }
    return values;
}

} // namespace

Result<ChannelDirective> readChannelDirective(Tokens directive, const Source& source) {
    const bool hasProperty = directive.size() == 5 && directive[1].is(":") && directive[2].is(":");
    if ((directive.size() != 2 && !hasProperty) || directive.back().kind != TokenKind::String) {
        return error("bad-directive", "#{} needs a value in double quotes", directive[0].text)
            .at(source.locate(directive[0]));
    }
    return ChannelDirective{std::string(directive[0].text), std::string(hasProperty ? directive[3].text : ""),
                            std::string(innerText(directive.back())), source.locate(directive.back())};
}

Result<UniformDirective> readUniformDirective(Tokens directive, const Source& source) {
    const Diagnostic malformed = error("bad-directive", "cannot read this #iUniform")
                                     .at(source.locate(directive[0]))
                                     .withHint("write it like #iUniform float x = 1.0 in { 0.0, 5.0 } step 0.2");
    std::vector<Token> tokens(directive.begin(), directive.end());
    const bool colour = tokenAt(tokens, 1).is("color3");
    for (Token& token : tokens) {
        if (token.is("color3")) {
            token.text = "vec3";
        }
    }
    const auto type = basicType(tokenAt(tokens, 1).text);
    if (!type || !tokenAt(tokens, 2).isIdentifier()) {
        return malformed;
    }
    Control control{.name = std::string(tokens[2].text),
                    .type = *type,
                    .defaultValue = Value(type->components()),
                    .colour = colour,
                    .file = source.files()[tokens[0].file].text.name};

    const auto startsClause = [](const Token& token) { return token.is("in") || token.is("step") || token.is(";"); };
    for (auto clause = tokens.begin() + 3; clause != tokens.end() && !clause->is(";");) {
        const auto end = std::find_if(clause + 1, tokens.end(), startsClause);
        const std::vector<Value> values = valuesOf(control, Tokens(clause + 1, end));
        if (clause->is("in") && values.size() == 2) {
            // A slider has one range, so the range covers all the components of a vector.
            const Range range{std::ranges::min(values[0]), std::ranges::max(values[1])};
            control.range = range;
            if (control.defaultFrom == DefaultFrom::Nowhere) {
                control.defaultValue.assign(type->components(), range.low);
            }
            control.defaultFrom = DefaultFrom::Source;
        } else if (clause->is("step") && values.size() == 1) {
            control.step = values[0].front();
        } else if (clause->is("=") && values.size() == 1) {
            control.defaultValue = values[0];
            control.defaultFrom = DefaultFrom::Source;
        } else {
            return malformed;
        }
        clause = end;
    }
    return UniformDirective{tokens[1].text, std::move(control)};
}

} // namespace noiselab::glsl
