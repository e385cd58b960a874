#include "glsl/rewrite/known_values.hpp"

#include "glsl/semantics/constants.hpp"
#include "glsl/semantics/writes.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace noiselab::glsl {

KnownValues::KnownValues(const Code& code) : code_(code) {
    // Structs of structs can multiply without bound, so a large one counts as having no components.
    constexpr std::size_t mostComponents = 64;
    for (const Structure& structure : code.tree.structures) {
        std::size_t size = 0;
        bool isMeasured = true;
        for (const std::size_t member : structure.members) {
            const Type type = code.semantics.variableTypes[member];
            isMeasured = isMeasured && (type.kind != TypeKind::Struct || type.index < structureSizes_.size());
            memberOffsets_[member] = size;
            size += isMeasured ? sizeOf(type) : 0;
        }
        structureSizes_.push_back(isMeasured && size <= mostComponents ? size : 0);
    }
}

std::size_t KnownValues::sizeOf(Type type) const {
    if (type.kind == TypeKind::Struct) {
        return structureSizes_[type.index];
    }
    const bool isFollowed = type.component == Component::Int || type.component == Component::Bool;
    return type.isNumeric() && isFollowed ? type.rows : 0;
}

Known KnownValues::convert(Known value, ExpressionId id, Type type) const {
    return code_.typeOf(id) == type ? std::move(value) : unknown(type);
}

Known KnownValues::compute(ExpressionId id, std::span<const Known> operands) const {
    const Type type = code_.typeOf(id);
    const ExpressionKind kind = code_.expression(id).kind;
    if (kind == ExpressionKind::Group) {
        return operands[0];
    }
    if (kind == ExpressionKind::Member) {
        Known value = unknown(type);
        const std::vector<std::size_t> places = placesOf(id);
        for (std::size_t index = 0; index < places.size(); ++index) {
            value[index] = operands[0][places[index]];
        }
        return value;
    }
    if (type.kind == TypeKind::Struct && code_.meaning(id).referent == Referent::Constructor) {
        return constructStruct(id, operands);
    }
    return fold(id, operands);
}

Known KnownValues::constructStruct(ExpressionId id, std::span<const Known> operands) const {
    const Type type = code_.typeOf(id);
    const std::vector<std::size_t>& members = code_.tree.structures[type.index].members;
    if (members.size() != operands.size() || sizeOf(type) == 0) {
        return unknown(type);
    }
    Known value;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Known member =
            convert(operands[index], code_.tree.operandsOf(id)[index], code_.semantics.variableTypes[members[index]]);
        value.insert(value.end(), member.begin(), member.end());
    }
    return value;
}

Known KnownValues::fold(ExpressionId id, std::span<const Known> operands) const {
    const Type type = code_.typeOf(id);
    std::vector<Constant> constants;
    for (std::size_t index = 0; index < operands.size(); ++index) {
        const Known& operand = operands[index];
        if (operand.empty() || !code_.typeOf(code_.tree.operandsOf(id)[index]).isNumeric() ||
            std::ranges::count(operand, std::optional<int>()) != 0) {
            return unknown(type);
        }
        Constant& constant = constants.emplace_back();
        for (const std::optional<int> component : operand) {
            constant.push_back(component.value_or(0));
        }
    }
    const ConstantFolder folder(code_.tokens, code_.tree, code_.semantics);
    const auto result = operands.empty() ? folder.valueAs(type, id) : folder.valueFrom(id, constants);
    Known value = unknown(type);
    for (std::size_t index = 0; result && index < value.size(); ++index) {
        value[index] = static_cast<int>((*result)[index]);
    }
    return value;
}

std::vector<std::size_t> KnownValues::placesOf(ExpressionId id) const {
    if (code_.expression(id).kind != ExpressionKind::Member) {
        return {};
    }
    const Type owner = code_.typeOf(code_.tree.operandsOf(id)[0]);
    if (sizeOf(owner) == 0 || sizeOf(code_.typeOf(id)) == 0) {
        return {};
    }
    if (const auto member = code_.meaning(id).variable) {
        std::vector<std::size_t> places(sizeOf(code_.typeOf(id)));
        std::iota(places.begin(), places.end(), memberOffsets_.at(*member));
        return places;
    }
    const std::vector<int> swizzle = swizzleOf(code_.text(code_.expression(id).token), owner.rows);
    return {swizzle.begin(), swizzle.end()};
}

void KnownValues::assign(ExpressionId target, const Known& value, KnownVariables& variables) const {
    const ExpressionId root = code_.rootOf(target);
    const auto index = code_.meaning(root).variable;
    const bool isName = code_.expression(root).kind == ExpressionKind::Name;
    const auto variable = isName && index ? variables.find(*index) : variables.end();
    if (variable == variables.end() || (value.empty() && code_.typeOf(target).isKnown())) {
        return;
    }
    std::vector<std::size_t> places(value.size());
    std::iota(places.begin(), places.end(), 0);
    for (ExpressionId part = target; part != root; part = code_.tree.operandsOf(part)[0]) {
        const std::vector<std::size_t> inOwner = placesOf(part);
        if (inOwner.empty()) {
            // An index may mean any component.
            std::ranges::fill(variable->second, std::nullopt);
            return;
        }
        for (std::size_t& place : places) {
            place = inOwner[place];
        }
    }
    for (std::size_t component = 0; component < places.size(); ++component) {
        variable->second[places[component]] = value[component];
    }
}

void KnownValues::forgetWritesOf(ExpressionId id, KnownVariables& variables) const {
    for (const ExpressionId target : operandsWrittenBy(code_, id)) {
        assign(target, unknown(code_.typeOf(target)), variables);
    }
}

} // namespace noiselab::glsl
