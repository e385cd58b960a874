#include "glsl/semantics/signature.hpp"

#include <algorithm>

namespace noiselab::glsl {

std::optional<int> costOfPassing(Type argument, const TypedParameter& parameter, TypeRules rules) {
    if (argument == parameter.type || !argument.isKnown() || !parameter.type.isKnown()) {
        return 0;
    }
    switch (parameter.direction) {
    case Storage::Out: return rules.conversionCost(parameter.type, argument);
    case Storage::InOut: return std::nullopt;
    default: return rules.conversionCost(argument, parameter.type);
    }
}

OverloadChooser::OverloadChooser(std::span<const Type> arguments, TypeRules rules)
    : arguments_(arguments), rules_(rules), typesAreKnown_(std::ranges::all_of(arguments, &Type::isKnown)) {}

void OverloadChooser::offer(const Signature& signature) {
    if (signature.parameters.size() != arguments_.size()) {
        return;
    }
    int total = 0;
    for (std::size_t index = 0; index < arguments_.size(); ++index) {
        const auto cost = costOfPassing(arguments_[index], signature.parameters[index], rules_);
        if (!cost) {
            return;
        }
        total += *cost;
    }
    ++fitting_;
    if (fitting_ == 1) {
        sharedResult_ = signature.result;
    } else if (sharedResult_ != signature.result) {
        sharedResult_ = Type{};
    }
    ownFits_ |= signature.declaration != nullptr;
    if (!lowestCost_ || total < *lowestCost_) {
        lowestCost_ = total;
        best_ = &signature;
    }
}

} // namespace noiselab::glsl
