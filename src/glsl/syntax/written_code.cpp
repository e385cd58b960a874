#include "glsl/syntax/written_code.hpp"

#include "glsl/syntax/builtin_names.hpp"

namespace noiselab::glsl {
namespace {

bool startsDirective(const Token& token) {
    return token.startsLine && token.is("#");
}

/// In `float f(`, the name is being declared and not called.
bool isCalledName(Tokens tokens, TokenIndex name) {
    const Token& token = tokenAt(tokens, name);
    const Token& before = tokenAt(tokens, codeBefore(tokens, name));
    const bool followsType = before.isIdentifier() && before.line == token.line && !isReservedEverywhere(before.text) &&
                             !tokenAt(tokens, name - 2).is("define");
    return token.isIdentifier() && !isReservedEverywhere(token.text) && !followsType;
}

} // namespace

std::vector<MacroDefinition> macroDefinitionsIn(Tokens tokens) {
    std::vector<MacroDefinition> macros;
    for (TokenIndex hash = 0; hash + 2 < tokens.size(); ++hash) {
        if (!startsDirective(tokens[hash]) || !tokens[hash + 1].is("define")) {
            continue;
        }
        MacroDefinition macro{.extent = {hash, endOfDirective(tokens, hash)}, .name = hash + 2};
        if (!macro.extent.contains(macro.name) || !tokens[macro.name].isIdentifier()) {
            continue;
        }
        const Token& open = tokenAt(tokens, macro.name + 1);
        macro.takesArguments = open.is("(") && open.text.begin() == tokens[macro.name].text.end();
        for (TokenIndex index = macro.name + 2;
             macro.takesArguments && index < macro.extent.end && !tokens[index].is(")"); ++index) {
            if (tokens[index].isIdentifier()) {
                macro.parameters.push_back(tokens[index].text);
            }
        }
        macros.push_back(std::move(macro));
    }
    return macros;
}

std::optional<TokenIndex> directiveAround(Tokens tokens, TokenIndex index) {
    while (index > 0 && index < tokens.size() && !tokens[index].startsLine) {
        --index;
    }
    return startsDirective(tokenAt(tokens, index)) ? std::optional(index) : std::nullopt;
}

TokenIndex endOfDirective(Tokens tokens, TokenIndex hash) {
    TokenIndex next = hash + 1;
    while (next < tokens.size() && !tokens[next].startsLine) {
        ++next;
    }
    return codeBefore(tokens, next) + 1;
}

int conditionDepthAt(Tokens tokens, TokenIndex index) {
    int depth = 0;
    for (TokenIndex hash = 0; hash < index; ++hash) {
        if (startsDirective(tokens[hash])) {
            const Token& name = tokenAt(tokens, hash + 1);
            depth += name.text.starts_with("if") ? 1 : 0;
            depth -= name.is("endif") ? 1 : 0;
        }
    }
    return depth;
}

TokenIndex codeBefore(Tokens tokens, TokenIndex index) {
    do {
        --index;
    } while (tokenAt(tokens, index).kind == TokenKind::Comment);
    return index;
}

std::optional<OpenCall> callOpenAt(Tokens tokens, TokenIndex index) {
    std::size_t commas = 0;
    int depth = 0;
    for (index = codeBefore(tokens, index); index < tokens.size(); index = codeBefore(tokens, index)) {
        const Token& token = tokens[index];
        if (token.is(";") || token.is("{") || token.is("}") || token.is("#")) {
            break;
        }
        const bool opens = token.is("(") || token.is("[");
        if (token.is(")") || token.is("]")) {
            ++depth;
        } else if (depth > 0) {
            depth -= opens ? 1 : 0;
        } else if (token.is(",")) {
            ++commas;
        } else if (token.is("(") && isCalledName(tokens, codeBefore(tokens, index))) {
            return OpenCall{codeBefore(tokens, index), commas};
        } else if (opens) {
            commas = 0;
        }
    }
    return std::nullopt;
}

} // namespace noiselab::glsl
