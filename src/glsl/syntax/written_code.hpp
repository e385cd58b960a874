#pragma once

#include "glsl/syntax/tree.hpp"

// These read a file's own tokens, so they also work in a directive, in an inactive branch and in half-typed code.
namespace noiselab::glsl {

/// A `#define` as it is written.
struct MacroDefinition {
    /// From the `#` to the last token of the body.
    Extent extent;
    TokenIndex name = 0;
    bool takesArguments = false;
    std::vector<std::string_view> parameters;
};

/// Also returns those in inactive branches.
[[nodiscard]] std::vector<MacroDefinition> macroDefinitionsIn(Tokens tokens);

/// The index of the `#`, if the token at `index` is part of a directive.
[[nodiscard]] std::optional<TokenIndex> directiveAround(Tokens tokens, TokenIndex index);

/// The index after the last token of the directive that starts at `hash`, without the comments that follow it.
[[nodiscard]] TokenIndex endOfDirective(Tokens tokens, TokenIndex hash);

/// How many `#if` are open before the token at `index`.
[[nodiscard]] int conditionDepthAt(Tokens tokens, TokenIndex index);

/// The last token before `index` that is not a comment. If there is none, `tokenAt` gives an empty token for the
/// result.
[[nodiscard]] TokenIndex codeBefore(Tokens tokens, TokenIndex index);

struct OpenCall {
    TokenIndex name = 0;
    /// The number of arguments that are complete.
    std::size_t argument = 0;
};

/// The innermost call whose bracket is still open before the token at `index`.
[[nodiscard]] std::optional<OpenCall> callOpenAt(Tokens tokens, TokenIndex index);

} // namespace noiselab::glsl
