#include "glsl/rewrite/call_groups.hpp"

#include "glsl/semantics/writes.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

namespace noiselab::glsl {
namespace {

/// Whether it is a call that may change more than its arguments, or that we do not know.
bool isImpureCall(const Code& code, ExpressionId id, const Signatures& pure) {
    const Meaning& meaning = code.meaning(id);
    if (code.expression(id).kind != ExpressionKind::Call || meaning.referent == Referent::Constructor) {
        return false;
    }
    if (meaning.referent != Referent::BuiltInFunction) {
        return !pure.contains(meaning.signature);
    }
    const std::string_view name = code.text(code.expression(id).token);
    return name.starts_with("atomic") || name.starts_with("image") || name.starts_with("memory");
}

bool changesOnlyLocals(const Code& code, ExpressionId id) {
    return std::ranges::all_of(operandsWrittenBy(code, id), [&](ExpressionId target) {
        const Meaning& root = code.meaning(code.rootOf(target));
        if (root.referent != Referent::Variable || !root.variable) {
            return false;
        }
        const Scope scope = code.tree.variables[*root.variable].scope;
        return scope != Scope::Global && scope != Scope::Member;
    });
}

/// Reads a block's statements in order. A group stays open from one statement to the next only across declarations
/// that change nothing.
class CallGrouper {
public:
    CallGrouper(const Code& code, const Signatures& wanted, const Signatures& pure)
        : code_(code), wanted_(wanted), pure_(pure) {}

    std::vector<CallGroup> run(const Statement& block) {
        for (const Statement* statement : block.children) {
            const bool qualifies = changesNothingBeforeItsEnd(*statement);
            for (const ExpressionId call : qualifies ? movableCallsIn(*statement) : std::vector<ExpressionId>()) {
                add(call, *statement);
            }
            if (!qualifies || statement->kind != StatementKind::Declaration) {
                open_.clear();
            }
        }
        std::erase_if(groups_, [](const CallGroup& group) { return group.calls.size() < 2; });
        return std::move(groups_);
    }

private:
    /// Each iteration passes every argument and result along, so a group's cost grows by the square of its calls.
    static constexpr std::size_t mostCalls = 8;

    [[nodiscard]] bool changesNothingBeforeItsEnd(const Statement& statement) const {
        const bool declares = statement.kind == StatementKind::Declaration;
        if (declares ? statement.declaration->structure || statement.declaration->variables.empty()
                     : statement.kind != StatementKind::Expression && statement.kind != StatementKind::Return) {
            return false;
        }
        const ExpressionRange range = expressionsIn(code_.tree, statement.extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            const bool runsLast = id == statement.expression && code_.expression(id).kind == ExpressionKind::Assignment;
            if (!code_.typeOf(id).isKnown() || isImpureCall(code_, id, pure_) ||
                (!runsLast && !operandsWrittenBy(code_, id).empty())) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool isWanted(ExpressionId id) const {
        const Meaning& meaning = code_.meaning(id);
        return meaning.referent == Referent::Function && wanted_.contains(meaning.signature) && !meaning.variable &&
               meaning.type.isNumeric();
    }

    /// The wanted calls that surely run and have no other in their arguments.
    [[nodiscard]] std::vector<ExpressionId> movableCallsIn(const Statement& statement) const {
        std::vector<ExpressionId> calls;
        TokenIndex lastCall = 0;
        const ExpressionRange range = expressionsIn(code_.tree, statement.extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            const Expression& expression = code_.expression(id);
            const std::string_view sign = code_.text(expression.token);
            if (isWanted(id)) {
                if (lastCall < expression.token) {
                    calls.push_back(id);
                }
                lastCall = std::max(lastCall, expression.token);
            } else if (expression.kind == ExpressionKind::Conditional || sign == "&&" || sign == "||") {
                while (!calls.empty() && calls.back() > code_.tree.operandsOf(id)[0]) {
                    calls.pop_back();
                }
            }
        }
        return calls;
    }

    /// Whether every variable in the call's arguments is declared before `start`.
    [[nodiscard]] bool canMoveTo(TokenIndex start, ExpressionId call) const {
        for (ExpressionId id = expressionsIn(code_.tree, code_.expression(call).extent).begin; id < call; ++id) {
            const auto variable = code_.meaning(id).variable;
            if (variable && code_.tree.variables[*variable].name >= start) {
                return false;
            }
        }
        return true;
    }

    void add(ExpressionId call, const Statement& statement) {
        if (!canMoveTo(statement.extent.begin, call)) {
            return;
        }
        CallGroup alone{.start = statement.extent.begin, .called = code_.meaning(call).signature, .calls = {call}};
        std::string fixedArguments;
        for (const ExpressionId argument : code_.tree.operandsOf(call)) {
            const Type type = alone.called->parameters[alone.varies.size()].type;
            const bool varies =
                type.isNumeric() && type.component == Component::Float && !code_.meaning(argument).isConstant;
            alone.varies.push_back(varies);
            fixedArguments += (varies ? "" : code_.text(code_.expression(argument).extent)) + ';';
        }
        const auto [open, isNew] = open_.try_emplace({alone.called, std::move(fixedArguments)});
        if (!isNew && groups_[open->second].calls.size() < mostCalls && canMoveTo(groups_[open->second].start, call)) {
            groups_[open->second].calls.push_back(call);
            return;
        }
        open->second = groups_.size();
        groups_.push_back(std::move(alone));
    }

    const Code& code_;
    const Signatures& wanted_;
    const Signatures& pure_;
    std::vector<CallGroup> groups_;
    /// Indices into `groups_`, by the function and the text of the arguments that do not vary.
    std::map<std::pair<const Signature*, std::string>, std::size_t> open_;
};

} // namespace

Signatures pureFunctionsOf(const Code& code) {
    std::unordered_set<const Function*> discarding;
    for (const Statement& statement : code.tree.statements) {
        if (statement.kind == StatementKind::Discard) {
            discarding.insert(statement.function);
        }
    }
    // A function that is defined after its caller is not in the set yet, so that caller counts as impure.
    Signatures pure;
    for (const Function& function : code.tree.functions) {
        bool isPure = function.body != nullptr && !discarding.contains(&function);
        const ExpressionRange range = expressionsIn(code.tree, function.extent);
        for (ExpressionId id = range.begin; isPure && id < range.end; ++id) {
            isPure = !isImpureCall(code, id, pure) && changesOnlyLocals(code, id);
        }
        if (isPure) {
            pure.insert(code.semantics.signatureOf.at(&function));
        }
    }
    return pure;
}

std::vector<CallGroup> callGroupsIn(const Code& code, const Statement& block, const Signatures& wanted,
                                    const Signatures& pure) {
    return CallGrouper(code, wanted, pure).run(block);
}

} // namespace noiselab::glsl
