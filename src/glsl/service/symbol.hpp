#pragma once

#include "glsl/service/reading.hpp"

namespace noiselab::glsl::service {

/// What a name stands for, within one reading.
struct Symbol {
    enum class Kind : std::uint8_t {
        None,
        /// The code uses the name, and we cannot tell what it is.
        Unresolved,
        /// Also a parameter or a member. `index` is into `Tree::variables`.
        Variable,
        /// One overload. `index` is the token of its name in its first declaration.
        Function,
        /// One of the shader's own functions of this name.
        AnyOverload,
        /// `index` is into `Tree::structures`.
        Structure,
        DirectiveUniform,
        Macro,
        /// `index` is into `Reading::macros`.
        MacroParameter,
        BuiltInFunction,
        /// A variable of GLSL's or of the host's.
        Given,
        Swizzle,
    };

    Kind kind = Kind::None;
    std::size_t index = 0;

    auto operator<=>(const Symbol&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// One for each token of the code.
[[nodiscard]] std::vector<Symbol> symbolsOfCode(const Reading& reading);

/// For a name that the code does not explain: one in a directive, in an inactive branch or in an unused macro. It goes
/// by what is in scope at the caret, which must be at the start of the name.
[[nodiscard]] Symbol guessSymbol(const Caret& caret);

/// `written` is one of the tokens of the caret's file.
[[nodiscard]] Symbol symbolAt(const Caret& caret, TokenIndex written);

/// The variables in scope before this token of the code. Inner ones come first, and the ones that they hide later.
[[nodiscard]] std::vector<const Variable*> variablesInScope(const Code& code, TokenIndex position);

/// The type of what stands before this `.`, which is one of the tokens of the caret's file.
[[nodiscard]] Type typeBeforeDot(const Caret& caret, TokenIndex dot);

/// The overloads that a symbol of kind `Function` or `AnyOverload` may be. Empty for other kinds.
[[nodiscard]] std::vector<const Signature*> overloadsOf(const Code& code, Symbol symbol, std::string_view name);

/// The name in the symbol's declaration, or in a function's definition. Null if the shader does not declare it.
[[nodiscard]] const Token* declarationOf(const Reading& reading, Symbol symbol, const Token& use);

} // namespace noiselab::glsl::service
