#include "glsl/semantics/semantics.hpp"

#include "glsl/semantics/constants.hpp"
#include "glsl/semantics/expression_typer.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// Walks through the declarations and statements in order, and keeps the scopes.
class ScopeWalker {
public:
    ScopeWalker(Tokens tokens, const Tree& tree, const Environment& environment)
        : tokens_(tokens), tree_(tree), typer_(tokens, tree, environment, scopes_, semantics_),
          structureIsTyped_(tree.structures.size()) {
        semantics_.meanings.reserve(tree.expressions.size());
        semantics_.variableTypes.resize(tree.variables.size());
    }

    Semantics run() {
        for (const Declaration* declaration : tree_.globals) {
            declare(*declaration);
        }
        // Broken code may leave expressions that belong to nothing.
        if (!tree_.expressions.empty()) {
            typer_.typeUpTo(static_cast<ExpressionId>(tree_.expressions.size() - 1));
        }
        return std::move(semantics_);
    }

private:
    void addName(TokenIndex name, Scopes::Kind kind, std::size_t index) {
        if (const auto earlier = scopes_.declare(tokens_[name].text, {kind, index, name})) {
            semantics_.redeclarations.push_back({name, *earlier});
        }
    }

    void declare(const Declaration& declaration) {
        if (declaration.isInterfaceBlock && declaration.structure) {
            declareBlockMembers(*declaration.structure, declaration.variables.empty());
        } else if (declaration.structure) {
            declareStructure(*declaration.structure);
        }
        for (const std::size_t index : declaration.variables) {
            declareVariable(index);
        }
        if (declaration.function != nullptr) {
            declareFunction(*declaration.function);
        }
    }

    void typeMembers(std::size_t structure) {
        structureIsTyped_[structure] = true;
        for (const std::size_t member : tree_.structures[structure].members) {
            semantics_.variableTypes[member] = typeOf(tree_.variables[member]);
        }
    }

    void declareStructure(std::size_t index) {
        if (structureIsTyped_[index]) {
            return;
        }
        typeMembers(index);
        if (const auto name = tree_.structures[index].name) {
            addName(*name, Scopes::Kind::Structure, index);
        }
    }

    void declareBlockMembers(std::size_t structure, bool asGlobals) {
        typeMembers(structure);
        if (!asGlobals) {
            return;
        }
        for (const std::size_t member : tree_.structures[structure].members) {
            addName(tree_.variables[member].name, Scopes::Kind::Variable, member);
        }
    }

    Type typeOf(const TypeSyntax& syntax) {
        Type type = typer_.typeNamed(tokens_[syntax.type].text);
        if (syntax.definedStructure) {
            declareStructure(*syntax.definedStructure);
            type = {.kind = TypeKind::Struct, .index = static_cast<std::uint32_t>(*syntax.definedStructure)};
        }
        for (std::size_t left = syntax.dimensions.size(); left > 0; --left) {
            const std::optional<ExpressionId> length = syntax.dimensions[left - 1].length;
            typeExpression(length);
            type = typer_.arrayOf(type, length ? typer_.wholeNumber(*length) : std::nullopt);
        }
        return type;
    }

    /// `float a[] = float[](1.0, 2.0)` takes its length from its initialiser.
    Type withLengthOf(Type declared, ExpressionId initialiser) {
        if (declared.kind != TypeKind::Array) {
            return declared;
        }
        if (tree_.expressions[initialiser].kind == ExpressionKind::List) {
            const std::span<const ExpressionId> elements = tree_.operandsOf(initialiser);
            const Type element = withLengthOf(semantics_.elementOf(declared), elements[0]);
            return typer_.arrayOf(element, semantics_.lengthOf(declared).value_or(std::ssize(elements)));
        }
        const Type given = semantics_.meanings[initialiser].type;
        const bool fits =
            given.kind == TypeKind::Array && semantics_.innermost(given) == semantics_.innermost(declared);
        return fits && !semantics_.lengthOf(declared) ? given : declared;
    }

    /// A variable's scope starts after its initialiser, so `float x = x;` reads an outer `x`.
    void declareVariable(std::size_t index) {
        const Variable& variable = tree_.variables[index];
        Type type = typeOf(variable);
        if (const auto initialiser = variable.initialiser) {
            typer_.typeUpTo(initialiser->value);
            type = withLengthOf(type, initialiser->value);
            const ConstantFolder folder(tokens_, tree_, semantics_);
            if (auto value = variable.isConst ? folder.valueAs(type, initialiser->value) : std::nullopt) {
                semantics_.constants[index] = std::move(*value);
            }
        }
        semantics_.variableTypes[index] = type;
        addName(variable.name, Scopes::Kind::Variable, index);
    }

    void declareFunction(const Function& function) {
        Signature signature{.result = typeOf(function.result), .declaration = &function};
        // The parameters and the body's own variables share one scope.
        scopes_.open();
        for (const Parameter& parameter : function.parameters) {
            const bool writes = parameter.storage == Storage::Out || parameter.storage == Storage::InOut;
            TypedParameter& typed = signature.parameters.emplace_back(
                TypedParameter{typeOf(parameter), writes ? parameter.storage : Storage::In});
            if (const auto index = parameter.variable) {
                typed.name = tokens_[tree_.variables[*index].name].text;
                semantics_.variableTypes[*index] = typed.type;
                addName(tree_.variables[*index].name, Scopes::Kind::Variable, *index);
            }
        }
        addOverload(function, std::move(signature));
        if (function.body != nullptr) {
            walkChildren(*function.body);
        }
        scopes_.close();
    }

    void addOverload(const Function& function, Signature signature) {
        std::vector<Signature*>& overloads = semantics_.overloads[tokens_[function.name].text];
        const auto same = std::ranges::find_if(overloads, [&](const Signature* other) {
            return std::ranges::equal(signature.parameters, other->parameters, {}, &TypedParameter::type,
                                      &TypedParameter::type);
        });
        Signature* shared = same != overloads.end() ? *same : nullptr;
        const bool definesAgain = shared != nullptr && shared->definition != nullptr && function.body != nullptr;
        if (definesAgain) {
            semantics_.redeclarations.push_back({function.name, shared->definition->name});
        }
        if (shared == nullptr || definesAgain) {
            shared = &semantics_.signatures.emplace_back(std::move(signature));
            if (overloads.size() <= maxOverloads) {
                overloads.push_back(shared);
            }
        }
        if (function.body != nullptr) {
            shared->definition = &function;
        }
        semantics_.signatureOf[&function] = shared;
    }

    void typeExpression(std::optional<ExpressionId> id) {
        if (id) {
            typer_.typeUpTo(*id);
        }
    }

    void walkChildren(const Statement& statement) {
        for (const Statement* child : statement.children) {
            walk(*child);
        }
    }

    void walk(const Statement& statement) {
        const bool hasScope = statement.kind == StatementKind::Block || statement.isLoop() || statement.standsAlone();
        if (hasScope) {
            scopes_.open();
        }
        if (statement.kind == StatementKind::Do) {
            walkChildren(statement);
            typeExpression(statement.expression);
        } else {
            walkHead(statement);
            walkChildren(statement);
        }
        if (hasScope) {
            scopes_.close();
        }
    }

    void walkHead(const Statement& statement) {
        if (statement.declaration != nullptr) {
            declare(*statement.declaration);
        }
        typeExpression(statement.start);
        if (statement.declaredCondition != nullptr) {
            declare(*statement.declaredCondition);
        }
        typeExpression(statement.expression);
        typeExpression(statement.step);
    }

    Tokens tokens_;
    const Tree& tree_;
    Semantics semantics_;
    Scopes scopes_;
    ExpressionTyper typer_;
    std::vector<bool> structureIsTyped_;
};

} // namespace

Type Semantics::elementOf(Type type) const {
    if (type.kind == TypeKind::Array) {
        return arrays[type.index].element;
    }
    if (type.isMatrix()) {
        return Type::numeric(type.component, type.rows);
    }
    return type.isVector() ? Type::numeric(type.component) : Type{};
}

std::optional<std::int64_t> Semantics::lengthOf(Type type) const {
    if (type.kind == TypeKind::Array) {
        return arrays[type.index].length;
    }
    if (type.isMatrix()) {
        return type.columns;
    }
    return type.isVector() ? std::optional<std::int64_t>(type.rows) : std::nullopt;
}

Semantics analyse(Tokens tokens, const Tree& tree, const Environment& environment) {
    return ScopeWalker(tokens, tree, environment).run();
}

} // namespace noiselab::glsl
