#pragma once

#include "glsl/preprocess/source.hpp"

#include <bitset>
#include <unordered_map>

namespace noiselab::glsl {

/// The macros defined so far, and their expansion. Expanding here rather than in the driver lets the rewrites see
/// declarations that a macro makes, and stops a runaway macro before it can crash the driver.
class Macros {
public:
    explicit Macros(Source& source) : source_(source) {}

    /// `definition` is what follows `#define`. Returns whether it changed an existing macro.
    Result<bool> define(const Token& directive, Tokens definition);
    void undefine(std::string_view name) { macros_.erase(name); }
    [[nodiscard]] bool isDefined(std::string_view name) const { return macros_.contains(name); }
    [[nodiscard]] std::vector<std::string> names() const;

    /// Appends the expansion of `input`. A macro's tokens take the line where it is used; arguments keep their own.
    /// For each appended token, `inputRead` gets the number of input tokens that had been read by then.
    Status expand(Tokens input, std::vector<Token>& output, std::vector<std::size_t>* inputRead = nullptr) {
        return expand(input, output, 0, inputRead);
    }

private:
    struct Macro {
        bool takesArguments = false;
        std::vector<std::string_view> parameters;
        std::vector<Token> body;
        bool beingExpanded = false;
    };
    using Arguments = std::vector<std::vector<Token>>;
    class Stream;

    Status expand(Tokens input, std::vector<Token>& output, int depth, std::vector<std::size_t>* inputRead);
    Macro* find(const Token& token);
    Result<Arguments> readArguments(const Macro& macro, const Token& use, Stream& stream);
    Result<std::vector<Token>> substitute(const Macro& macro, const Token& use, const Arguments& arguments, int depth);
    Status paste(Token& left, const Token& right);
    Status spend(std::size_t tokens, const Token& use);

    Source& source_;
    std::unordered_map<std::string_view, Macro> macros_;
    /// Most identifiers are not macros. A hash of the first letter and the length rules out most without a map look-up.
    std::bitset<4096> definedHashes_;
    std::size_t tokensSpent_ = 0;
};

} // namespace noiselab::glsl
