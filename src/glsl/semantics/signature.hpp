#pragma once

#include "glsl/semantics/type_rules.hpp"
#include "glsl/syntax/tree.hpp"

namespace noiselab::glsl {

struct TypedParameter {
    Type type;
    /// `In`, `Out` or `InOut`.
    Storage direction = Storage::In;
    std::string_view name;
};

/// One overload of a function.
struct Signature {
    Type result;
    std::vector<TypedParameter> parameters;
    /// Its first declaration. Null for a built-in function.
    const Function* declaration = nullptr;
    /// Null if the shader only has a prototype.
    const Function* definition = nullptr;
    /// The first version of desktop GLSL that has it.
    int since = 330;
};

/// Empty if the argument cannot be passed. An unknown type fits anything.
[[nodiscard]] std::optional<int> costOfPassing(Type argument, const TypedParameter& parameter, TypeRules rules);

/// Finds the overload that a call means. Offer the shader's own first, so that they win a tie.
class OverloadChooser {
public:
    OverloadChooser(std::span<const Type> arguments, TypeRules rules);

    void offer(const Signature& signature);
    /// Whether an exact match has been offered, so that the caller can stop offering.
    [[nodiscard]] bool settled() const { return typesAreKnown_ && lowestCost_ == 0; }

    /// Null if none fits, or if several do because a type is not known.
    [[nodiscard]] const Signature* chosen() const { return typesAreKnown_ || fitting_ == 1 ? best_ : nullptr; }
    /// Without a chosen overload, the result type is still known if all overloads that fit have the same one.
    [[nodiscard]] Type result() const { return chosen() != nullptr ? best_->result : sharedResult_; }
    /// Whether overloads fit, and all of them are built in.
    [[nodiscard]] bool onlyBuiltInsFit() const { return fitting_ > 0 && !ownFits_; }

private:
    std::span<const Type> arguments_;
    TypeRules rules_;
    bool typesAreKnown_;
    const Signature* best_ = nullptr;
    std::optional<int> lowestCost_;
    int fitting_ = 0;
    bool ownFits_ = false;
    Type sharedResult_;
};

} // namespace noiselab::glsl
