#pragma once

#include "glsl/service/symbol.hpp"

namespace noiselab::glsl::service {

enum class NameKind : std::uint8_t {
    Variable,
    Parameter,
    Uniform,
    Constant,
    Member,
    Function,
    Structure,
    Macro,
    Type,
    Keyword,
    Hint,
    File,
    Folder
};

/// What is shown about a name.
struct Description {
    NameKind kind = NameKind::Variable;
    /// Its declaration, in GLSL. Several overloads take a line each.
    std::string code;
    /// Our own sentence about it, to be translated. It may be empty.
    Message summary;
    /// The comment above or beside its declaration, as plain text in the author's words.
    std::string comment;
};

/// `use` gives the name, and chooses among a macro's definitions. For a symbol that is nothing, `code` is empty.
[[nodiscard]] Description describeSymbol(const Reading& reading, Symbol symbol, const Token& use);

/// The overloads of a built-in function that this shader can call, without those for rare types.
[[nodiscard]] std::vector<const Signature*> usualOverloadsOf(std::string_view name, const Code& code);

/// The first of the comments that have the lines just above this token to themselves. Without any, it is `index`.
[[nodiscard]] TokenIndex firstCommentAbove(Tokens tokens, TokenIndex index);

} // namespace noiselab::glsl::service
