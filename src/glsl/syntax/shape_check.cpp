#include "glsl/syntax/shape_check.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// How deep in the syntax tree a token may lie.
struct Depth {
    int nesting = 0;
    int operators = 0;
};

struct OpenBracket {
    const Token* token;
    /// The depth just inside the bracket.
    Depth depth;
    /// The largest operator count of any argument so far. Operators after the bracket are higher in the tree, so they
    /// add to this count.
    int operatorsInside = 0;
};

char closerOf(const Token& opener) {
    if (opener.is("(")) {
        return ')';
    }
    return opener.is("[") ? ']' : '}';
}

Diagnostic neverClosed(const Token& opener, const Source& source) {
    return error("unmatched-bracket", "this '{}' is never closed", opener.text).at(source.locate(opener));
}

Diagnostic tooDeep(Depth depth) {
    if (depth.nesting > maxNesting) {
        return error("too-deep", "brackets, branches and loops may nest at most {} deep", maxNesting)
            .withHint("each 'else if' and '?' is one more level: use a switch, an array or functions");
    }
    return error("too-deep", "an expression may have at most {} operators", maxOperators)
        .withHint("split it into several statements");
}

Status checkLength(Tokens tokens, const Source& source) {
    if (tokens.size() > maxTokens) {
        return error("source-too-large", "with its includes and macros, a shader may have at most {} tokens", maxTokens)
            .at(source.locate(tokens[maxTokens]));
    }
    std::size_t textBytes = 0;
    for (const Token& token : tokens) {
        textBytes += token.text.size();
        if (textBytes > maxSourceBytes) {
            return error("runaway-macro", "macros expand to more than {} MiB here", maxSourceBytes >> 20)
                .at(source.locate(token));
        }
    }
    return {};
}

Status checkNesting(Tokens tokens, const Source& source) {
    std::vector<OpenBracket> open{{nullptr, {}}};
    Depth depth;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const char symbol = token.kind == TokenKind::Punctuation ? token.text[0] : ' ';
        switch (symbol) {
        case ' ': depth.nesting += token.is("if") || token.is("for") || token.is("while") || token.is("do"); break;
        case '?': ++depth.nesting; break;
        case ',':
        case ';':
            open.back().operatorsInside = std::max(open.back().operatorsInside, depth.operators);
            depth.operators = open.back().depth.operators;
            break;
        case '[': ++depth.operators; [[fallthrough]];
        case '(':
        case '{':
            ++depth.nesting;
            open.push_back({&token, depth});
            break;
        case ')':
        case ']':
        case '}':
            if (open.size() == 1 || (symbol != '}' && open.back().token->is("{"))) {
                return error("unmatched-bracket", "this '{}' closes nothing", symbol).at(source.locate(token));
            }
            if (closerOf(*open.back().token) != symbol) {
                return neverClosed(*open.back().token, source);
            }
            depth = {open.back().depth.nesting - 1,
                     symbol == '}' ? 0 : std::max(open.back().operatorsInside, depth.operators)};
            open.pop_back();
            break;
        default: ++depth.operators; break;
        }
        const bool endsStatement = (symbol == ';' || symbol == '}') && !tokenAt(tokens, index + 1).is("else");
        const bool endsArgument = symbol == ',' && open.size() > 1 && open.back().token->is("(");
        if (endsStatement || endsArgument) {
            depth = open.back().depth;
        } else if (depth.nesting > maxNesting || depth.operators > maxOperators) {
            return tooDeep(depth).at(source.locate(token));
        }
    }
    return open.size() == 1 ? Status{} : neverClosed(*open.back().token, source);
}

} // namespace

Status checkShape(Tokens tokens, const Source& source) {
    RETURN_IF_FAILED(checkLength(tokens, source));
    return checkNesting(tokens, source);
}

} // namespace noiselab::glsl
