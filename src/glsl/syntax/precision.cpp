#include "glsl/syntax/precision.hpp"

namespace noiselab::glsl {
namespace {

bool isPrecision(const Token& token) {
    return token.is("highp") || token.is("mediump") || token.is("lowp");
}

} // namespace

void dropPrecision(std::vector<Token>& tokens) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        // A statement that lacks its semicolon stays, so that the driver reports it.
        if (tokens[i].is("precision") && isPrecision(tokenAt(tokens, i + 1))) {
            if (tokenAt(tokens, i + 3).is(";")) {
                i += 3;
                continue;
            }
            tokens[kept++] = tokens[i++];
        } else if (isPrecision(tokens[i])) {
            continue;
        }
        tokens[kept++] = tokens[i];
    }
    tokens.resize(kept);
}

} // namespace noiselab::glsl
