#include "workspace/text/brackets.hpp"

namespace noiselab {
namespace {

constexpr std::string_view openingBrackets = "([{";
constexpr std::string_view closingBrackets = ")]}";

/// 1 for `opener`, -1 for its closing bracket, and otherwise 0.
int depthChangeOf(const glsl::Token& token, char opener, char closer) {
    if (token.kind != glsl::TokenKind::Punctuation) {
        return 0;
    }
    return static_cast<int>(token.text[0] == opener) - static_cast<int>(token.text[0] == closer);
}

std::optional<BracketPair> pairWithBracketAt(const CodeIndex& index, std::size_t offset) {
    const glsl::Token* bracket = index.tokenAt(offset);
    if (bracket == nullptr || bracket->kind != glsl::TokenKind::Punctuation) {
        return std::nullopt;
    }
    const char written = bracket->text[0];
    if (const auto opener = openerOf(written)) {
        const auto open = openBracketBefore(index, offset, *opener);
        return open ? std::optional(BracketPair{*open, offset}) : std::nullopt;
    }
    const auto closer = closerOf(written);
    if (!closer) {
        return std::nullopt;
    }
    int depth = 0;
    for (const glsl::Token& token : index.tokensIn({offset, index.text().size()})) {
        depth += depthChangeOf(token, written, *closer);
        if (depth == 0) {
            return BracketPair{offset, index.spanOf(token).from};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<char> closerOf(char opener) {
    const std::size_t kind = openingBrackets.find(opener);
    return kind == std::string_view::npos ? std::nullopt : std::optional(closingBrackets[kind]);
}

std::optional<char> openerOf(char closer) {
    const std::size_t kind = closingBrackets.find(closer);
    return kind == std::string_view::npos ? std::nullopt : std::optional(openingBrackets[kind]);
}

std::optional<BracketPair> bracketsBeside(const CodeIndex& index, std::size_t offset) {
    const auto after = pairWithBracketAt(index, offset);
    return after || offset == 0 ? after : pairWithBracketAt(index, offset - 1);
}

std::optional<std::size_t> openBracketBefore(const CodeIndex& index, std::size_t offset, char opener) {
    const char closer = closerOf(opener).value_or(opener);
    const glsl::Tokens tokens = index.tokensIn({0, offset});
    int depth = 0;
    for (std::size_t place = tokens.size(); place-- > 0;) {
        depth += depthChangeOf(tokens[place], opener, closer);
        if (depth > 0) {
            return index.spanOf(tokens[place]).from;
        }
    }
    return std::nullopt;
}

std::ptrdiff_t unclosedBrackets(const CodeIndex& index, char opener) {
    const char closer = closerOf(opener).value_or(opener);
    std::ptrdiff_t depth = 0;
    for (const glsl::Token& token : index.tokensIn({0, index.text().size()})) {
        depth += depthChangeOf(token, opener, closer);
    }
    return depth;
}

} // namespace noiselab
