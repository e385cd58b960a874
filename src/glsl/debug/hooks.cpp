#include "glsl/debug/hooks.hpp"

#include "base/text.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/writes.hpp"

#include <algorithm>
#include <set>

namespace noiselab::glsl {
namespace {

/// Whether a global of this type can be declared just before `position`. `checked` holds the structs seen so far.
bool canDeclareGlobal(const Code& code, Type type, TokenIndex position, std::set<std::uint32_t>& checked) {
    if (type.kind == TypeKind::Array) {
        return code.semantics.lengthOf(type) &&
               canDeclareGlobal(code, code.semantics.elementOf(type), position, checked);
    }
    if (type.kind != TypeKind::Struct) {
        return type.isNumeric();
    }
    if (!checked.insert(type.index).second) {
        return true;
    }
    const Structure& structure = code.tree.structures[type.index];
    return structure.name && structure.body.end <= position &&
           std::ranges::all_of(structure.members, [&](std::size_t member) {
               return canDeclareGlobal(code, code.semantics.variableTypes[member], position, checked);
           });
}

} // namespace

std::optional<std::string> Hooks::addGlobal(Type type, TokenIndex position) {
    const auto endOf = [](const Declaration* global) { return global->extent.end; };
    const auto around = std::ranges::upper_bound(code_.tree.globals, position, {}, endOf);
    std::set<std::uint32_t> checked;
    if (around == code_.tree.globals.end() || !canDeclareGlobal(code_, type, (*around)->extent.begin, checked)) {
        return std::nullopt;
    }
    std::string name = fmt::format("{}kept{}", ownPrefix, globalCount_++);
    edits_.addBefore((*around)->extent.begin, fmt::format("{} {};", code_.nameOf(type), name));
    return name;
}

std::optional<std::string> Hooks::keep(ExpressionId id, Type typeIfUnknown) {
    AtExpression& hooks = expressions_[id];
    if (!hooks.kept) {
        const Type type = code_.typeOf(id);
        hooks.kept = addGlobal(type.isKnown() ? type : typeIfUnknown, code_.expression(id).extent.begin);
    }
    return hooks.kept;
}

void Hooks::before(ExpressionId id, std::string action) {
    expressions_[id].before.push_back(std::move(action));
}

bool Hooks::after(ExpressionId id, std::string action) {
    if (code_.typeOf(id).kind != TypeKind::Void && !keep(id)) {
        return false;
    }
    expressions_[id].after.push_back(std::move(action));
    return true;
}

void Hooks::before(const Statement& statement, std::string_view statements) {
    statements_[&statement].before.append(statements).append(" ");
}

void Hooks::after(const Statement& statement, std::string_view statements) {
    statements_[&statement].after.append(statements).append(" ");
}

void Hooks::after(const Declaration& global, std::string_view action) {
    afterGlobals_[global.extent.end - 1] +=
        fmt::format("bool {}ran{} = ({}, true); ", ownPrefix, globalCount_++, action);
}

void Hooks::writeStatement(const Statement& statement, const AtStatement& hooks) {
    const auto [begin, end] = statement.extent;
    if (statement.parent == nullptr) {
        edits_.addAfter(begin, hooks.before);
        edits_.addBefore(end - 1, hooks.after);
        return;
    }
    const bool needsBraces = statement.standsAlone();
    edits_.addBefore(begin, (needsBraces ? "{ " : "") + hooks.before);
    edits_.addAfter(end - 1, hooks.after + (needsBraces ? "}" : ""));
}

void Hooks::writeExpression(ExpressionId id, AtExpression hooks) {
    if (!hooks.kept && hooks.before.empty() && hooks.after.empty()) {
        return;
    }
    hooks.before.push_back(hooks.kept ? *hooks.kept + " = (" : "(");
    hooks.after.insert(hooks.after.begin(), ")");
    if (hooks.kept && hooks.after.size() > 1) {
        hooks.after.push_back(*hooks.kept);
    }
    const auto [begin, end] = code_.expression(id).extent;
    edits_.addBefore(begin, "(" + join(hooks.before, ", "));
    edits_.addAfter(end - 1, join(hooks.after, ", ") + ")");
}

void Hooks::applyTo(Code& code) {
    // What is added later nests inside what was added earlier, so the outermost places go first.
    for (const auto& [last, text] : afterGlobals_) {
        edits_.addAfter(last, text);
    }
    for (const Statement& statement : code_.tree.statements) {
        if (const auto hooks = statements_.find(&statement); hooks != statements_.end()) {
            writeStatement(statement, hooks->second);
        }
    }
    for (auto& [id, hooks] : expressions_) {
        writeExpression(id, std::move(hooks));
    }
    for (const auto& [index, text] : replacements_) {
        edits_.erase({index, index + 1});
        edits_.addBefore(index, text);
    }
    edits_.applyTo(code);
}

bool writesOrCalls(const Code& code, ExpressionId id) {
    const ExpressionRange range = expressionsIn(code.tree, code.expression(id).extent);
    for (ExpressionId part = range.begin; part <= id; ++part) {
        if (code.meaning(part).referent == Referent::Function || !operandsWrittenBy(code, part).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace noiselab::glsl
