#pragma once

#include "glsl/preprocess/lexer.hpp"

namespace noiselab::glsl {

/// A token as it stands in its file.
struct Written {
    const Token* token = nullptr;
    /// Part of a `#define` or an `#undef`.
    bool inDirective = false;
};

/// How the author wrote what the preprocessor read, so that code can be written out again with its comments, its layout
/// and its macros. In code that is read with a Spelling, a token's `line` is an index into `written`: that of the
/// token itself, or of the end of the macro call that made it.
struct Spelling {
    /// In order, with includes pasted in. Inactive branches and all other directives are left out.
    std::vector<Written> written;
    /// The code before any rewrite.
    std::vector<Token> expanded;
};

/// Fills in a Spelling while the preprocessor runs. It does nothing if the Spelling is null.
class Speller {
public:
    explicit Speller(Spelling* spelling) : spelling_(spelling) {}

    /// `token` is code or a comment. It must outlive the Spelling.
    void addText(const Token& token) {
        if (spelling_ != nullptr) {
            record(token);
        }
    }

    /// `tokens` run from the `#` to the next line of code, so they include the comments before that line.
    void addDirective(Tokens tokens);

    /// Pass this to `Macros::expand`, together with all the code that was added since the last call of `expanded`.
    [[nodiscard]] std::vector<std::size_t>* inputRead() { return spelling_ != nullptr ? &inputRead_ : nullptr; }
    void expanded();

    /// Takes all the expanded code, and gives each token its index in place of its line.
    void number(std::vector<Token>& tokens);

private:
    void record(const Token& token);

    Spelling* spelling_;
    std::vector<Written> written_;
    /// Both hold indices into `written_`: for the tokens that wait to be expanded, and for the expanded tokens.
    std::vector<int> waiting_;
    std::vector<int> origins_;
    std::vector<std::size_t> inputRead_;
};

} // namespace noiselab::glsl
