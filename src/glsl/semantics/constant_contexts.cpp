#include "glsl/semantics/constant_contexts.hpp"

#include "glsl/semantics/call_graph.hpp"

namespace noiselab::glsl {
namespace {

void addLengths(const TypeSyntax& syntax, std::vector<Extent>& extents) {
    for (const Dimension& dimension : syntax.dimensions) {
        extents.push_back(dimension.extent);
    }
}

void addFromExpression(const Code& code, ExpressionId id, std::vector<Extent>& extents) {
    const Expression& expression = code.expression(id);
    const auto operands = code.tree.operandsOf(id);
    const bool picksSampler = expression.kind == ExpressionKind::Index && code.typeOf(id).kind == TypeKind::Opaque;
    if (expression.kind == ExpressionKind::ArrayType || picksSampler) {
        extents.push_back(expression.extent);
    }
    if (code.meaning(id).referent == Referent::BuiltInFunction && code.text(expression.token).ends_with("Offset")) {
        for (const ExpressionId argument : operands) {
            if (code.typeOf(argument).isIntegral() && code.meaning(argument).isConstant) {
                extents.push_back(code.expression(argument).extent);
            }
        }
    }
}

std::vector<Extent> constantContextsOf(const Code& code) {
    std::vector<Extent> extents;
    for (const Variable& variable : code.tree.variables) {
        addLengths(variable, extents);
        if (variable.storage == Storage::Uniform && variable.initialiser) {
            extents.push_back({variable.initialiser->begin, variable.end});
        }
    }
    for (const Function& function : code.tree.functions) {
        addLengths(function.result, extents);
        for (const Parameter& parameter : function.parameters) {
            addLengths(parameter, extents);
        }
    }
    for (const Statement& statement : code.tree.statements) {
        if (statement.kind == StatementKind::Label) {
            extents.push_back(statement.extent);
        }
    }
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        addFromExpression(code, id, extents);
    }
    return extents;
}

} // namespace

std::vector<bool> expressionsThatMustBeConstant(const Code& code) {
    std::vector<bool> marked(code.tree.expressions.size());
    std::vector<Extent> waiting = constantContextsOf(code);
    std::unordered_set<TokenIndex> declarationsSeen;
    while (!waiting.empty()) {
        const ExpressionRange range = expressionsIn(code.tree, waiting.back());
        waiting.pop_back();
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            marked[id] = true;
            const auto index = code.meaning(id).variable;
            const Variable* variable = index ? &code.tree.variables[*index] : nullptr;
            // The names of one declaration share its `const`.
            if (variable != nullptr && variable->storage == Storage::Const &&
                declarationsSeen.insert(variable->first).second) {
                waiting.push_back({variable->first, variable->declarationEnd});
            }
        }
    }
    return marked;
}

} // namespace noiselab::glsl
