#pragma once

#include "glsl/preprocess/source.hpp"
#include "glsl/semantics/semantics.hpp"

#include <set>

namespace noiselab::glsl {

/// Starts every name that we add to a shader. Removing it gives back the name that the user knows.
inline constexpr std::string_view ownPrefix = "nlab_";

/// The user's own part of a name that we have changed.
[[nodiscard]] inline std::string_view afterOwnPrefix(std::string_view name) {
    const std::size_t prefix = name.rfind(ownPrefix);
    return prefix == std::string_view::npos ? name : name.substr(prefix + ownPrefix.size());
}

/// A preprocessed shader, with its tree and what that means. The edits here change a token's text and never its index
/// or its line. So the tree stays valid, and errors keep their place.
struct Code {
    Source& source;
    std::vector<Token> tokens;
    Environment environment;
    Tree tree;
    Semantics semantics;

    /// Call after adding or removing tokens, and never after the edits below, which put several words in one token.
    void parseAgain();

    void replace(TokenIndex index, std::string text) { tokens.at(index).text = source.keep(std::move(text)); }
    void append(TokenIndex index, std::string_view more) { replace(index, fmt::format("{} {}", text(index), more)); }
    void erase(TokenIndex from, TokenIndex to);
    /// Changes every token that reads `name`, and returns whether there was one. `newName` must outlive the code.
    bool rename(std::string_view name, std::string_view newName);

    [[nodiscard]] std::string_view text(TokenIndex index) const { return tokenAt(tokens, index).text; }
    /// The tokens, with spaces between them.
    [[nodiscard]] std::string text(Extent extent) const;
    /// The type before the name, as a second declaration would spell it, such as `float [ 2 ]`.
    [[nodiscard]] std::string typeText(const TypeSyntax& syntax, TokenIndex name) const;
    [[nodiscard]] std::string typeText(const Variable& variable) const { return typeText(variable, variable.name); }

    /// The names that the code reads or writes without declaring them, such as those that its host declares.
    [[nodiscard]] std::set<std::string_view> undeclaredNames() const;

    /// Null if no global variable has this name.
    [[nodiscard]] const Variable* findGlobal(std::string_view name) const;
    /// The first function of this name that has a body.
    [[nodiscard]] const Function* findFunction(std::string_view name) const;

    [[nodiscard]] const Expression& expression(ExpressionId id) const { return tree.expressions[id]; }
    [[nodiscard]] const Meaning& meaning(ExpressionId id) const { return semantics.meanings[id]; }
    [[nodiscard]] Type typeOf(ExpressionId id) const { return meaning(id).type; }
    [[nodiscard]] Type typeOf(const Variable& variable) const {
        return semantics.variableTypes[tree.indexOf(variable)];
    }
    /// Null unless the variable is a struct, or an array of them.
    [[nodiscard]] const Structure* structureOf(const Variable& variable) const;
    /// As GLSL spells it.
    [[nodiscard]] std::string nameOf(Type type) const;

    /// Empty unless it is a constant scalar whose value we can work out.
    [[nodiscard]] std::optional<double> constantValue(ExpressionId id) const;
    /// The `a` of `a`, `a.b[i]` or `(a).x`. For any other expression, that expression.
    [[nodiscard]] ExpressionId rootOf(ExpressionId id) const;
    /// The first token of the value of one name in the variable's `layout(...)`. Empty if the name is not there.
    [[nodiscard]] std::optional<std::string_view> layoutValue(const Variable& variable, std::string_view name) const;
};

} // namespace noiselab::glsl
