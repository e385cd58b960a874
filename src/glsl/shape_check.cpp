#include "glsl/shape_check.hpp"

namespace noiselab::glsl {

Status checkShape(Tokens tokens, const Source& source) {
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    std::vector<const Token*> open;
    for (const Token& token : tokens) {
        const char symbol = token.kind == TokenKind::Punctuation ? token.text[0] : ' ';
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            open.push_back(&token);
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            if (open.empty() || (symbol != '}' && open.back()->is("{"))) {
                return error("unmatched-bracket", "this '{}' closes nothing", symbol).at(source.locate(token));
            }
            if (open.back()->text[0] != openers[closers.find(symbol)]) {
                break;
            }
            open.pop_back();
        }
    }
    if (!open.empty()) {
        return error("unmatched-bracket", "this '{}' is never closed", open.back()->text)
            .at(source.locate(*open.back()));
    }
    return {};
}

} // namespace noiselab::glsl
