#include "glsl/semantics/expression_typer.hpp"

#include "base/text.hpp"
#include "glsl/semantics/built_ins.hpp"
#include "glsl/semantics/constants.hpp"

#include <algorithm>
#include <bit>

namespace noiselab::glsl {

void ExpressionTyper::typeUpTo(ExpressionId last) {
    while (semantics_.meanings.size() <= last) {
        const Meaning meaning = meaningOf(static_cast<ExpressionId>(semantics_.meanings.size()));
        semantics_.meanings.push_back(meaning);
    }
}

Type ExpressionTyper::typeNamed(std::string_view name) const {
    if (const Type builtIn = builtInType(name); builtIn.isKnown()) {
        return builtIn;
    }
    const Scopes::Symbol* symbol = scopes_.find(name);
    if (symbol == nullptr || symbol->kind != Scopes::Kind::Structure) {
        return {};
    }
    return {.kind = TypeKind::Struct, .index = static_cast<std::uint32_t>(symbol->index)};
}

Type ExpressionTyper::arrayOf(Type element, std::optional<std::int64_t> length) {
    const auto [entry, isNew] = arrayIndices_.try_emplace({std::bit_cast<std::uint64_t>(element), length},
                                                          static_cast<std::uint32_t>(semantics_.arrays.size()));
    if (isNew) {
        semantics_.arrays.push_back({element, length});
    }
    return {.kind = TypeKind::Array, .index = entry->second};
}

std::optional<std::int64_t> ExpressionTyper::wholeNumber(ExpressionId id) const {
    const auto value = ConstantFolder(tokens_, tree_, semantics_).scalarOf(id);
    return value && typeOf(id).isIntegral() ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

bool ExpressionTyper::allConstant(std::span<const ExpressionId> ids) const {
    return std::ranges::all_of(ids, [this](ExpressionId id) { return semantics_.meanings[id].isConstant; });
}

Meaning ExpressionTyper::meaningOf(ExpressionId id) {
    const Expression& expression = tree_.expressions[id];
    const std::span<const ExpressionId> operands = tree_.operandsOf(id);
    const std::string_view text = tokenAt(tokens_, expression.token).text;
    switch (expression.kind) {
    case ExpressionKind::Missing: return {};
    case ExpressionKind::Literal: return {.type = typeOfLiteral(text), .isConstant = true};
    case ExpressionKind::Name: return ofName(text);
    case ExpressionKind::Call: return ofCall(text, operands);
    case ExpressionKind::Member: return ofMember(text, semantics_.meanings[operands[0]]);
    case ExpressionKind::Length: return {.type = intType, .isConstant = true};
    case ExpressionKind::TypeName: return {.type = typeNamed(text), .isConstant = true};
    case ExpressionKind::ArrayType: return {.type = ofArrayType(id), .isConstant = true};
    case ExpressionKind::ArrayConstructor: {
        const Type element = semantics_.elementOf(typeOf(operands[0]));
        const std::int64_t length = semantics_.lengthOf(typeOf(operands[0])).value_or(std::ssize(operands) - 1);
        return {arrayOf(element, length), Referent::Constructor, allConstant(operands)};
    }
    default: return {.type = typeOfOperator(expression, operands), .isConstant = allConstant(operands)};
    }
}

Type ExpressionTyper::typeOfOperator(const Expression& expression, std::span<const ExpressionId> operands) const {
    const std::string_view sign = tokens_[expression.token].text;
    const Type first = typeOf(operands[0]);
    const TypeRules rules = environment_.rules;
    switch (expression.kind) {
    case ExpressionKind::Group:
    case ExpressionKind::Assignment: return first;
    case ExpressionKind::Prefix:
    case ExpressionKind::Postfix: return TypeRules::ofUnary(sign, first);
    case ExpressionKind::Binary: return rules.ofBinary(sign, first, typeOf(operands[1]));
    case ExpressionKind::Conditional: return rules.commonType(typeOf(operands[1]), typeOf(operands[2]));
    case ExpressionKind::Index: return semantics_.elementOf(first);
    default: return {};
    }
}

Meaning ExpressionTyper::ofName(std::string_view name) {
    if (const Scopes::Symbol* symbol = scopes_.find(name)) {
        if (symbol->kind != Scopes::Kind::Variable) {
            return {};
        }
        const Variable& variable = tree_.variables[symbol->index];
        const bool isConstant =
            variable.isConst && variable.initialiser && semantics_.meanings[variable.initialiser->value].isConstant;
        return {semantics_.variableTypes[symbol->index], Referent::Variable, isConstant, symbol->index};
    }
    if (name.starts_with("gl_Max")) {
        return {.type = intType, .referent = Referent::GivenVariable, .isConstant = true};
    }
    if (const auto builtIn = builtInVariable(name)) {
        return {typeSpelt(builtIn->type), Referent::GivenVariable};
    }
    const std::string_view hostType = environment_.hostTypeOf ? environment_.hostTypeOf(name) : "";
    return hostType.empty() ? Meaning{} : Meaning{typeSpelt(hostType), Referent::GivenVariable};
}

Type ExpressionTyper::typeSpelt(std::string_view spelling) {
    const std::size_t open = spelling.find('[');
    const Type type = builtInType(spelling.substr(0, open));
    if (open == std::string_view::npos) {
        return type;
    }
    return arrayOf(type, parseNumber<std::int64_t>(spelling.substr(open + 1, spelling.size() - open - 2)));
}

Meaning ExpressionTyper::ofCall(std::string_view name, std::span<const ExpressionId> arguments) {
    const auto own = semantics_.overloads.find(name);
    const bool hasOwn = own != semantics_.overloads.end();
    // Older GLSL lets a function have the name of a later type, such as `uint`.
    if (const Type type = hasOwn ? Type{} : typeNamed(name); type.isKnown()) {
        return {type, Referent::Constructor, allConstant(arguments)};
    }
    argumentTypes_.clear();
    for (const ExpressionId argument : arguments) {
        argumentTypes_.push_back(typeOf(argument));
    }
    OverloadChooser chooser(argumentTypes_, environment_.rules);
    for (std::size_t index = 0; hasOwn && index < own->second.size() && !chooser.settled(); ++index) {
        chooser.offer(*own->second[index]);
    }
    const std::span<const Signature> builtIns = builtInOverloads(name);
    for (std::size_t index = 0; index < builtIns.size() && !chooser.settled(); ++index) {
        // An extension may provide a function from a later version, but then the shader would not define its own.
        if (!hasOwn || builtIns[index].since <= environment_.rules.version) {
            chooser.offer(builtIns[index]);
        }
    }

    Meaning meaning{.type = chooser.result(), .signature = chooser.chosen()};
    const bool isBuiltIn =
        meaning.signature != nullptr ? meaning.signature->declaration == nullptr : chooser.onlyBuiltInsFit();
    if (hasOwn && !isBuiltIn) {
        meaning.referent = Referent::Function;
    } else if (!builtIns.empty()) {
        meaning.referent = Referent::BuiltInFunction;
        meaning.isConstant = allConstant(arguments);
    }
    if (const Scopes::Symbol* hiding = scopes_.find(name);
        hiding != nullptr && hiding->kind == Scopes::Kind::Variable) {
        meaning.variable = hiding->index;
    }
    return meaning;
}

Meaning ExpressionTyper::ofMember(std::string_view name, Meaning owner) {
    if (owner.type.kind == TypeKind::Struct) {
        const auto [members, isNew] = members_.try_emplace(owner.type.index);
        if (isNew) {
            for (const std::size_t member : tree_.structures[owner.type.index].members) {
                members->second.emplace(tokens_[tree_.variables[member].name].text, member);
            }
        }
        const auto found = members->second.find(name);
        if (found == members->second.end()) {
            return {};
        }
        return {semantics_.variableTypes[found->second], Referent::Variable, owner.isConstant, found->second};
    }
    const bool swizzles = owner.type.isVector() || (owner.type.isScalar() && environment_.rules.version >= 420);
    if (!swizzles || swizzleOf(name, owner.type.rows).empty()) {
        return {};
    }
    return {.type = Type::numeric(owner.type.component, static_cast<int>(name.size())), .isConstant = owner.isConstant};
}

/// `float[2][3]` is two arrays of three, so the brackets that were read last are the innermost.
Type ExpressionTyper::ofArrayType(ExpressionId id) {
    // This is far above the limit on nested arrays. It keeps a long row of brackets from taking quadratic time.
    constexpr std::size_t mostDimensions = 64;
    std::vector<std::optional<std::int64_t>> lengths;
    while (tree_.expressions[id].kind == ExpressionKind::ArrayType && lengths.size() < mostDimensions) {
        const std::span<const ExpressionId> operands = tree_.operandsOf(id);
        lengths.push_back(operands.size() > 1 ? wholeNumber(operands[1]) : std::nullopt);
        id = operands[0];
    }
    Type type = typeOf(id);
    for (const std::optional<std::int64_t> length : lengths) {
        type = arrayOf(type, length);
    }
    return type;
}

} // namespace noiselab::glsl
