#include "glsl/service/description.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "glsl/rewrite/vertex_interface.hpp"
#include "glsl/semantics/built_ins.hpp"
#include "glsl/semantics/signature_text.hpp"
#include "glsl/service/name_help.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

constexpr std::size_t longestDescription = 2000;

/// Without the slashes and stars that frame it.
std::string plainCommentOf(const Token& comment) {
    std::string text;
    for (std::string_view rest = innerText(comment).substr(0, longestDescription); !rest.empty();) {
        std::string_view line = trim(takeLine(rest));
        line.remove_prefix(std::min(line.find_first_not_of("/*"), line.size()));
        text += printable(trim(line)) + '\n';
    }
    return text;
}

std::string commentOf(const Reading& reading, const Token& first) {
    const Tokens tokens = reading.tokensOf(first.file);
    const Tokens line = tokensOnLine(tokens, first.line);
    if (line.empty()) {
        return {};
    }
    const TokenIndex start = line.data() - tokens.data();
    std::string text;
    for (TokenIndex index = firstCommentAbove(tokens, start); index < start && text.size() < longestDescription;
         ++index) {
        text += plainCommentOf(tokens[index]);
    }
    if (line.back().kind == TokenKind::Comment) {
        text += plainCommentOf(line.back());
    }
    return std::string(trim(text));
}

/// A local variable has only the comment beside it: one above is usually about the whole step.
std::string commentOfVariable(const Reading& reading, const Variable& variable) {
    const Token& name = reading.code.tokens[variable.name];
    if (variable.scope == Scope::Global || variable.scope == Scope::Member) {
        return commentOf(reading, name);
    }
    return printable(reading.source.commentBeside(name));
}

std::string valueOfConstant(const Code& code, const Variable& variable) {
    const auto value = code.semantics.constants.find(code.tree.indexOf(variable));
    const auto type = basicTypeOf(code.typeOf(variable));
    if (value != code.semantics.constants.end() && type && value->second.size() == type->components()) {
        return " = " + literalOf(*type, value->second);
    }
    constexpr std::size_t mostTokens = 40;
    if (!variable.initialiser || variable.end - variable.initialiser->begin > mostTokens) {
        return {};
    }
    std::string text = " =";
    for (TokenIndex index = variable.initialiser->begin; index < variable.end; ++index) {
        const bool touchesLast =
            index != variable.initialiser->begin && code.text(index - 1).end() == code.text(index).begin();
        text.append(touchesLast ? "" : " ").append(code.text(index));
    }
    return text;
}

NameKind kindOfVariable(const Variable& variable) {
    if (variable.scope == Scope::Parameter) {
        return NameKind::Parameter;
    }
    if (variable.scope == Scope::Member) {
        return NameKind::Member;
    }
    if (variable.storage == Storage::Uniform) {
        return NameKind::Uniform;
    }
    return variable.isConst ? NameKind::Constant : NameKind::Variable;
}

Description describeVariable(const Reading& reading, const Variable& variable) {
    constexpr std::array storageWords{"", "const ", "uniform ", "buffer ", "in ", "out ", "inout "};
    const Code& code = reading.code;
    const std::string_view name = code.text(variable.name);
    const Type type = code.typeOf(variable);
    Description description{.kind = kindOfVariable(variable), .comment = commentOfVariable(reading, variable)};
    description.code = fmt::format("{}{} {}", storageWords.at(static_cast<std::size_t>(variable.storage)),
                                   type.isKnown() ? code.nameOf(type) : std::string(code.text(variable.type)), name);
    if (description.kind == NameKind::Constant) {
        description.code += valueOfConstant(code, variable);
    } else if (description.kind == NameKind::Uniform) {
        description.summary = helpForUniform(name, reading.stage != Stage::FlatFragment);
    }
    return description;
}

std::string linesOfOverloads(const Code& code, std::string_view name, std::span<const Signature* const> overloads) {
    constexpr std::size_t mostShown = 6;
    std::vector<std::string> lines;
    for (const Signature* signature : overloads.first(std::min(overloads.size(), mostShown))) {
        lines.push_back(describeOverload(code, name, *signature));
    }
    return join(lines, "\n");
}

Description describeFunction(const Reading& reading, Symbol symbol, std::string_view name) {
    const Code& code = reading.code;
    Description description{NameKind::Function, linesOfOverloads(code, name, overloadsOf(code, symbol, name))};
    // One comment often stands above a whole family, so an overload without its own takes the first that there is.
    for (const Symbol each : {symbol, Symbol{Symbol::Kind::AnyOverload}}) {
        for (const Signature* signature : overloadsOf(code, each, name)) {
            for (const Function* function : {signature->definition, signature->declaration}) {
                if (function != nullptr && description.comment.empty()) {
                    description.comment = commentOf(reading, code.tokens[function->extent.begin]);
                }
            }
        }
    }
    return description;
}

Description describeStructure(const Reading& reading, const Structure& structure, std::string_view name) {
    const Code& code = reading.code;
    std::string text = fmt::format("struct {} {{\n", name);
    for (const std::size_t member : structure.members) {
        if (text.size() < longestDescription) {
            text += fmt::format("    {} {};\n", code.nameOf(code.semantics.variableTypes[member]),
                                code.text(code.tree.variables[member].name));
        }
    }
    return {NameKind::Structure, text + "}", {}, commentOf(reading, code.tokens[structure.name.value_or(0)])};
}

Description describeMacro(const Reading& reading, const WrittenMacro& macro) {
    const Tokens tokens = reading.tokensOf(macro.file);
    std::string_view written(tokens[macro.extent.begin].text.begin(), tokens[macro.extent.end - 1].text.end());
    std::vector<std::string> lines;
    for (written = written.substr(0, longestDescription); !written.empty();) {
        lines.push_back(printable(replaceAll(takeLine(written), "\t", " ")));
    }
    return {NameKind::Macro, join(lines, "\n"), {}, commentOf(reading, tokens[macro.name])};
}

Description describeGiven(const Reading& reading, std::string_view name) {
    if (const auto builtIn = builtInVariable(name)) {
        return {NameKind::Variable, fmt::format("{} {}", builtIn->type, name), helpForBuiltIn(name)};
    }
    if (name.starts_with("gl_Max")) {
        return {NameKind::Constant, fmt::format("const int {}", name)};
    }
    const std::string_view type = reading.code.environment.hostTypeOf(name);
    if (reading.stage == Stage::Vertex && !typeOfThreeJsAttribute(name).empty()) {
        return {NameKind::Variable, fmt::format("in {} {}", type, name), "The mesh sets it for each vertex."};
    }
    return {NameKind::Uniform, fmt::format("uniform {} {}", type, name), helpForUniform(name, true)};
}

} // namespace

Description describeSymbol(const Reading& reading, Symbol symbol, const Token& use) {
    const Code& code = reading.code;
    switch (symbol.kind) {
    case Symbol::Kind::Variable: return describeVariable(reading, code.tree.variables[symbol.index]);
    case Symbol::Kind::Function:
    case Symbol::Kind::AnyOverload: return describeFunction(reading, symbol, use.text);
    case Symbol::Kind::Structure: return describeStructure(reading, code.tree.structures[symbol.index], use.text);
    case Symbol::Kind::Macro: {
        const WrittenMacro* macro = reading.findMacro(use.text, use);
        return macro != nullptr ? describeMacro(reading, *macro) : Description{};
    }
    case Symbol::Kind::MacroParameter:
        return {NameKind::Parameter, describeMacro(reading, reading.macros[symbol.index]).code};
    case Symbol::Kind::BuiltInFunction:
        return {NameKind::Function, linesOfOverloads(code, use.text, usualOverloadsOf(use.text, code)),
                helpForBuiltIn(use.text)};
    case Symbol::Kind::DirectiveUniform:
    case Symbol::Kind::Given: return describeGiven(reading, use.text);
    default: return {};
    }
}

std::vector<const Signature*> usualOverloadsOf(std::string_view name, const Code& code) {
    const auto isRare = [](const TypedParameter& parameter) {
        if (parameter.type.kind != TypeKind::Opaque) {
            return parameter.type.component == Component::Double;
        }
        const std::string type = nameOfBuiltIn(parameter.type);
        return type != "sampler2D" && type != "sampler3D" && type != "samplerCube";
    };
    std::vector<const Signature*> usual;
    for (const Signature& signature : builtInOverloads(name)) {
        if (signature.since <= code.environment.rules.version && std::ranges::none_of(signature.parameters, isRare)) {
            usual.push_back(&signature);
        }
    }
    std::stable_partition(usual.begin(), usual.end(),
                          [](const Signature* signature) { return signature->result.component == Component::Float; });
    return usual;
}

TokenIndex firstCommentAbove(Tokens tokens, TokenIndex index) {
    for (; index > 0 && tokens[index - 1].kind == TokenKind::Comment; --index) {
        const Token& comment = tokens[index - 1];
        const auto lastLine = comment.line + std::ssize(linesOf(comment.text)) - 1;
        const bool isBesideCode = tokenAt(tokens, index - 2).line == comment.line;
        if (isBesideCode || lastLine + 1 < tokens[index].line) {
            break;
        }
    }
    return index;
}

} // namespace noiselab::glsl::service
