#include "glsl/rewrite/token_edits.hpp"

#include <algorithm>

namespace noiselab::glsl {

void TokenEdits::applyTo(Code& code) const {
    if (before_.empty() && after_.empty() && erased_.empty()) {
        return;
    }
    std::vector<bool> gone(code.tokens.size());
    for (const Extent extent : erased_) {
        std::fill_n(gone.begin() + static_cast<std::ptrdiff_t>(extent.begin), extent.end - extent.begin, true);
    }
    std::vector<Token> edited;
    edited.reserve(code.tokens.size());
    const auto add = [&](const std::string& text, TokenIndex index) {
        for (Token token : lex(code.source.keep(text), code.tokens[index].file)) {
            token.line = code.tokens[index].line;
            edited.push_back(token);
        }
    };
    for (TokenIndex index = 0; index < code.tokens.size(); ++index) {
        if (const auto additions = before_.find(index); additions != before_.end()) {
            for (const auto& [text, copied] : additions->second) {
                add(text, index);
                const Tokens copies = Tokens(code.tokens).subspan(copied.begin, copied.end - copied.begin);
                edited.insert(edited.end(), copies.begin(), copies.end());
            }
        }
        if (!gone[index]) {
            edited.push_back(code.tokens[index]);
        }
        if (const auto text = after_.find(index); text != after_.end()) {
            add(text->second, index);
        }
    }
    code.tokens = std::move(edited);
    code.parseAgain();
}

} // namespace noiselab::glsl
