#pragma once

#include "glsl/syntax/shape_check.hpp"
#include "glsl/syntax/tree.hpp"

namespace noiselab::glsl {

/// The parsers' place in the tokens, and the tree that they are building.
class Cursor {
public:
    /// Counts one level of the parsers' recursion for as long as it lives.
    class Level {
    public:
        explicit Level(Cursor& cursor) : cursor_(cursor) {
            // A `switch` with its block is two levels here, and one for `checkShape`.
            if (++cursor_.depth_ > 2 * maxNesting + 8) {
                cursor_.giveUp();
            }
        }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() { --cursor_.depth_; }

    private:
        Cursor& cursor_;
    };

    explicit Cursor(Tokens tokens) : tokens_(tokens) {}

    Tree tree;

    [[nodiscard]] Tokens tokens() const { return tokens_; }
    [[nodiscard]] TokenIndex position() const { return position_; }
    [[nodiscard]] bool atEnd() const { return position_ >= tokens_.size(); }
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const { return tokenAt(tokens_, position_ + ahead); }
    [[nodiscard, gnu::always_inline]] bool at(std::string_view text) const { return peek().is(text); }

    /// Moves past one token and returns its index. Call it only before the end.
    TokenIndex advance() { return position_++; }

    /// Moves past the next token if it is `text`.
    [[gnu::always_inline]] bool take(std::string_view text) {
        const bool found = at(text);
        position_ += found ? 1 : 0;
        return found;
    }

    /// Works like `take`, but records an error if the next token is not `text`.
    bool expect(std::string_view text) {
        if (take(text)) {
            return true;
        }
        fail(SyntaxFault::MissingToken, text);
        return false;
    }

    /// Records an error at the next token, unless it is only a consequence of the previous error.
    void fail(SyntaxFault fault, std::string_view expected = {}) {
        if (tree.errors.empty() || tree.errors.back().token < position_) {
            tree.errors.push_back({fault, position_, expected});
        }
    }

    /// Moves past one token, or past a bracket with all that is inside it.
    void skip() {
        if (at("(") || at("[") || at("{")) {
            position_ = afterBrackets(tokens_, position_);
        } else {
            ++position_;
        }
    }

    /// Expects `closer`. After an error it looks for it further on, but only in the same statement.
    void close(std::string_view closer) {
        if (expect(closer)) {
            return;
        }
        while (!atEnd() && !at(";") && !at("{") && !at("}") && !take(closer)) {
            skip();
        }
    }

private:
    void giveUp() {
        tree.errors.push_back({SyntaxFault::TooDeep, position_});
        position_ = tokens_.size();
    }

    Tokens tokens_;
    TokenIndex position_ = 0;
    int depth_ = 0;
};

} // namespace noiselab::glsl
