#pragma once

#include "glsl/semantics/scopes.hpp"
#include "glsl/semantics/semantics.hpp"

#include <map>

namespace noiselab::glsl {

/// Fills in `Semantics::meanings`. It uses the names that are in scope at the time of each call.
class ExpressionTyper {
public:
    ExpressionTyper(Tokens tokens, const Tree& tree, const Environment& environment, const Scopes& scopes,
                    Semantics& semantics)
        : tokens_(tokens), tree_(tree), environment_(environment), scopes_(scopes), semantics_(semantics) {}

    /// Types every expression up to this one that has no type yet.
    void typeUpTo(ExpressionId last);

    /// A built-in type, or a struct that is in scope.
    [[nodiscard]] Type typeNamed(std::string_view name) const;
    Type arrayOf(Type element, std::optional<std::int64_t> length);
    /// Empty unless it is a whole number whose value we can work out.
    [[nodiscard]] std::optional<std::int64_t> wholeNumber(ExpressionId id) const;

private:
    Meaning meaningOf(ExpressionId id);
    Meaning ofName(std::string_view name);
    Meaning ofCall(std::string_view name, std::span<const ExpressionId> arguments);
    Meaning ofMember(std::string_view name, Meaning owner);
    Type ofArrayType(ExpressionId id);
    /// `spelling` is like `vec3` or `vec3[4]`.
    Type typeSpelt(std::string_view spelling);
    [[nodiscard]] Type typeOfOperator(const Expression& expression, std::span<const ExpressionId> operands) const;
    [[nodiscard]] Type typeOf(ExpressionId id) const { return semantics_.meanings[id].type; }
    [[nodiscard]] bool allConstant(std::span<const ExpressionId> ids) const;

    Tokens tokens_;
    const Tree& tree_;
    const Environment& environment_;
    const Scopes& scopes_;
    Semantics& semantics_;
    /// Each array type is stored once, so that equal types have equal indices.
    std::map<std::pair<std::uint64_t, std::optional<std::int64_t>>, std::uint32_t> arrayIndices_;
    /// Each struct's members by name. A struct is added when one of its members is first used.
    std::unordered_map<std::size_t, std::unordered_map<std::string_view, std::size_t>> members_;
    std::vector<Type> argumentTypes_;
};

} // namespace noiselab::glsl
