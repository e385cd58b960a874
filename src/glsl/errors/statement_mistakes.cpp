#include "glsl/errors/review.hpp"
#include "glsl/semantics/call_graph.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

void reviewReturn(Review& review, const Statement& statement) {
    const Code& code = review.code;
    const Type wanted = code.semantics.signatureOf.at(statement.function)->result;
    const std::string_view function = code.text(statement.function->name);
    const auto value = statement.expression;
    if (!value) {
        if (wanted.isKnown() && wanted.kind != TypeKind::Void) {
            review.add(error("compile", "{} must return {}, and this returns nothing", function, code.nameOf(wanted)),
                       statement.extent);
        }
        return;
    }
    const Type given = code.typeOf(*value);
    // Before 4.20, not even an int is converted here.
    const bool needsSameType = code.environment.rules.version < 420 && given.isNumeric() && wanted.isNumeric();
    if (wanted.kind == TypeKind::Void && given.isKnown()) {
        review.addAtExpression(
            error("compile", "{} is void, so it returns no value", function)
                .withHint(function.starts_with("main")
                              ? "store the colour in the output variable instead"
                              : Message::format("write {} in place of its 'void'", code.nameOf(given))),
            *value);
        return;
    }
    const bool fits = needsSameType ? given == wanted : review.converts(*value, wanted);
    if (!fits) {
        review.addAtExpression(
            error("compile", "{} must return {}, not {}", function, code.nameOf(wanted), code.nameOf(given))
                .withHint(review.conversionHint(*value, wanted)),
            *value);
    }
}

void reviewLoopExit(Review& review, const Statement& statement) {
    const bool breaks = statement.kind == StatementKind::Break;
    for (const Statement* around = statement.parent; around != nullptr; around = around->parent) {
        if (around->isLoop() || (breaks && around->kind == StatementKind::Switch)) {
            return;
        }
    }
    review.addAtToken(error("compile", "'{}' can only stand inside a loop", breaks ? "break" : "continue")
                          .withHint("to leave a function, write 'return'"),
                      statement.extent.begin);
}

void reviewFunctionsWithoutReturn(Review& review) {
    const Code& code = review.code;
    std::unordered_set<const Function*> returning;
    for (const Statement& statement : code.tree.statements) {
        if (statement.kind == StatementKind::Return) {
            returning.insert(statement.function);
        }
    }
    for (const Signature& signature : code.semantics.signatures) {
        const Function* function = signature.definition;
        if (function != nullptr && signature.result.isKnown() && signature.result.kind != TypeKind::Void &&
            !returning.contains(function) && !review.isFull()) {
            Mistake& mistake = review.addAtToken(error("compile", "{} must return {}, and has no 'return'",
                                                       code.text(function->name), code.nameOf(signature.result)),
                                                 function->name);
            mistake.reach = function->extent;
        }
    }
}

void reviewCallsForLinker(Review& review) {
    const Code& code = review.code;
    for (ExpressionId id = 0; id < code.tree.expressions.size() && !review.isFull(); ++id) {
        const Signature* called = code.meaning(id).signature;
        if (code.meaning(id).referent != Referent::Function || called == nullptr) {
            continue;
        }
        const TokenIndex name = code.expression(id).token;
        if (called->definition == nullptr) {
            Mistake& mistake =
                review.addAtToken(error("compile", "'{}' is declared, but has no body", code.text(name)), name);
            mistake.isFoundByLinker = true;
        } else if (called->definition->extent.contains(name)) {
            Mistake& mistake =
                review.addAtToken(error("compile", "'{}' calls itself, which GLSL does not allow", code.text(name))
                                      .withHint("use a loop instead"),
                                  name);
            mistake.isFoundByLinker = true;
        }
    }
}

} // namespace

void reviewCondition(Review& review, ExpressionId id) {
    const Code& code = review.code;
    const Type type = code.typeOf(id);
    if (!type.isKnown() || type == boolType) {
        return;
    }
    Diagnostic diagnostic = error("compile", "a condition must be true or false, and this is {}", code.nameOf(type));
    if (code.text(code.expression(id).token) == "=") {
        diagnostic.hint = "= stores a value: to compare, write ==";
    } else if (type.isVector() && type.component == Component::Bool) {
        diagnostic.hint = "join its components with all() or any()";
    } else if (type.isScalar()) {
        diagnostic.hint = Message::format("write {}", review.spell(id) + (type.isIntegral() ? " != 0" : " != 0.0"));
    }
    review.addAtExpression(diagnostic, id);
}

void reviewStatements(Review& review) {
    for (const Statement& statement : review.code.tree.statements) {
        if (review.isFull()) {
            return;
        }
        if ((statement.kind == StatementKind::If || statement.isLoop()) && statement.expression) {
            reviewCondition(review, *statement.expression);
        } else if (statement.kind == StatementKind::Return) {
            reviewReturn(review, statement);
        } else if (statement.kind == StatementKind::Break || statement.kind == StatementKind::Continue) {
            reviewLoopExit(review, statement);
        }
    }
    reviewFunctionsWithoutReturn(review);
    reviewCallsForLinker(review);
}

} // namespace noiselab::glsl
