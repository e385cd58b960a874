#pragma once

#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/code.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace noiselab::glsl {

/// Code to run before or after a shader's expressions and statements, which leaves their values as they are. What is
/// added at one place runs in the order in which it was added.
///
/// `a * sqrt(b)` becomes `a * (BEFORE, nlab_kept7 = (sqrt(b)), AFTER, nlab_kept7)`.
class Hooks {
public:
    explicit Hooks(const Code& code) : code_(code) {}

    /// Names a global that holds the expression's value once it has run. It is empty if no global can have that type.
    /// `typeIfUnknown` is a type that the value converts to.
    std::optional<std::string> keep(ExpressionId id, Type typeIfUnknown = {});
    /// Names a new global for use near `position`.
    std::optional<std::string> addGlobal(Type type, TokenIndex position);

    /// An action is an expression.
    void before(ExpressionId id, std::string action);
    /// If the expression has a value that cannot be kept, nothing is added and the result is false.
    bool after(ExpressionId id, std::string action);

    /// These take whole statements. For a function's body, they go just inside its braces.
    void before(const Statement& statement, std::string_view statements);
    void after(const Statement& statement, std::string_view statements);
    /// It runs before the initialisers of later globals.
    void after(const Declaration& global, std::string_view action);

    /// The new text goes inside any hooks around the token.
    void replace(TokenIndex index, std::string text) { replacements_[index] = std::move(text); }
    /// For other changes that are not hooks.
    [[nodiscard]] TokenEdits& edits() { return edits_; }

    void applyTo(Code& code);

private:
    struct AtExpression {
        std::optional<std::string> kept;
        std::vector<std::string> before;
        std::vector<std::string> after;
    };
    struct AtStatement {
        std::string before;
        std::string after;
    };

    void writeStatement(const Statement& statement, const AtStatement& hooks);
    void writeExpression(ExpressionId id, AtExpression hooks);

    const Code& code_;
    TokenEdits edits_;
    /// An expression comes before its operands.
    std::map<ExpressionId, AtExpression, std::greater<>> expressions_;
    std::map<const Statement*, AtStatement> statements_;
    std::map<TokenIndex, std::string> afterGlobals_;
    std::map<TokenIndex, std::string> replacements_;
    int globalCount_ = 0;
};

/// Whether running the expression a second time could change anything, or cost a call.
[[nodiscard]] bool writesOrCalls(const Code& code, ExpressionId id);

} // namespace noiselab::glsl
