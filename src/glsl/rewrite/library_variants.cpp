#include "glsl/rewrite/library_variants.hpp"

#include "glsl/rewrite/known_values.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/writes.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace noiselab::glsl {
namespace {

/// Walks through each function in the order in which it runs. A loop or an undecided branch is walked once, and what
/// it may change is unknown afterwards.
class VariantFinder {
public:
    VariantFinder(const Code& code, const std::unordered_set<const Function*>& library)
        : code_(code), library_(library), values_(code),
          mostSteps_(spareSteps + stepsPerExpression * code.tree.expressions.size()) {}

    std::optional<LibraryVariants> run() {
        for (const Declaration* global : code_.tree.globals) {
            Frame frame;
            if (global->function == nullptr) {
                declare(*global, frame);
                keepConstants(frame.variables);
            } else if (!library_.contains(global->function) && callsLibrary(global->extent) &&
                       global->function->body != nullptr) {
                enter(*global->function, {}, frame);
            }
            found_.calls.merge(frame.variant.calls);
        }
        return gaveUp() ? std::nullopt : std::optional(std::move(found_));
    }

private:
    /// These keep the time linear and the stack small, whatever the code is.
    static constexpr std::size_t spareSteps = 200'000;
    static constexpr std::size_t stepsPerExpression = 16;
    static constexpr int mostDepth = 200;

    /// One call in progress.
    struct Frame {
        KnownVariables variables;
        Type resultType;
        /// What all the `return` statements so far agree on.
        std::optional<Known> result;
        /// Its function is null outside the library, where every branch stays so that its errors are reported.
        LibraryVariant variant;
    };

    struct Outcome {
        Known result;
        std::optional<std::size_t> variant;
    };

    [[nodiscard]] bool gaveUp() const { return steps_ > mostSteps_; }

    [[nodiscard]] const Function* calledBy(ExpressionId id) const {
        const Signature* signature = code_.meaning(id).signature;
        return signature != nullptr ? signature->definition : nullptr;
    }

    [[nodiscard]] bool callsLibrary(Extent extent) const {
        const ExpressionRange range = expressionsIn(code_.tree, extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            if (const Function* called = calledBy(id); called != nullptr && library_.contains(called)) {
                return true;
            }
        }
        return false;
    }

    void keepConstants(const KnownVariables& globals) {
        for (const auto& [index, value] : globals) {
            if (code_.tree.variables[index].isConst) {
                constants_[index] = value;
            }
        }
    }

    /// With no `arguments`, the parameters are unknown.
    void enter(const Function& function, std::span<const Known> arguments, Frame& frame) {
        const Signature& signature = *code_.semantics.signatureOf.at(&function);
        frame.resultType = signature.result;
        for (std::size_t index = 0; index < function.parameters.size(); ++index) {
            const Type type = signature.parameters[index].type;
            if (const auto variable = function.parameters[index].variable; variable && values_.sizeOf(type) != 0) {
                frame.variables[*variable] = arguments.empty() ? values_.unknown(type) : arguments[index];
            }
        }
        walk(*function.body, frame);
    }

    Outcome outcomeOf(const Function& function, const std::vector<Known>& arguments) {
        if (const auto earlier = outcomes_.find({function.name, arguments}); earlier != outcomes_.end()) {
            return earlier->second;
        }
        Frame frame;
        if (library_.contains(&function)) {
            frame.variant = {&function, std::vector<bool>(function.extent.end - function.extent.begin)};
        }
        enter(function, arguments, frame);
        Outcome outcome{frame.result.value_or(values_.unknown(frame.resultType))};
        if (frame.variant.function != nullptr) {
            outcome.variant = indexOf(std::move(frame.variant));
        }
        return outcomes_[{function.name, arguments}] = outcome;
    }

    std::size_t indexOf(LibraryVariant variant) {
        const Function& function = *variant.function;
        std::erase_if(variant.calls,
                      [&](const auto& call) -> bool { return variant.dropped[call.first - function.extent.begin]; });
        const auto [entry, isNew] =
            indices_.try_emplace({function.name, variant.dropped, variant.calls}, found_.variants.size());
        if (isNew) {
            found_.variants.push_back(std::move(variant));
        }
        return entry->second;
    }

    void walk(const Statement& statement, Frame& frame) {
        steps_ += depth_ < mostDepth ? 1 : mostSteps_;
        if (gaveUp()) {
            return;
        }
        ++depth_;
        if (statement.kind == StatementKind::If) {
            walkIf(statement, frame);
        } else if (statement.isLoop()) {
            walkLoop(statement, frame);
        } else if (statement.kind == StatementKind::Switch) {
            walkSwitch(statement, frame);
        } else {
            walkPlain(statement, frame);
        }
        --depth_;
    }

    void walkPlain(const Statement& statement, Frame& frame) {
        if (statement.declaration != nullptr) {
            declare(*statement.declaration, frame);
        }
        if (const auto expression = statement.expression) {
            Known value = execute(*expression, frame);
            if (statement.kind == StatementKind::Return) {
                addResult(values_.convert(std::move(value), *expression, frame.resultType), frame);
            }
        }
        for (const Statement* child : statement.children) {
            walk(*child, frame);
        }
    }

    static void addResult(Known value, Frame& frame) {
        for (std::size_t index = 0; frame.result && index < value.size(); ++index) {
            if (value[index] != (*frame.result)[index]) {
                value[index].reset();
            }
        }
        frame.result = std::move(value);
    }

    /// Walks a statement that may run only in part, or not at all.
    void walkUncertain(const Statement& statement, Frame& frame) {
        walk(statement, frame);
        forgetWritesIn(statement.extent, frame);
    }

    void walkIf(const Statement& statement, Frame& frame) {
        const ExpressionId condition = statement.expression.value_or(0);
        if (const auto holds = decide(condition, execute(condition, frame), frame)) {
            const std::size_t side = *holds ? 0 : 1;
            const Statement* taken = side < statement.children.size() ? statement.children[side] : nullptr;
            // A lone declaration would leave its scope, and a branch or a label needs some statement after it.
            if (taken != nullptr && taken->kind != StatementKind::Declaration) {
                keepOnly(taken->extent, statement.extent, frame);
                walk(*taken, frame);
                return;
            }
            if (taken == nullptr && !statement.standsAlone() && !isSwitchBody(*statement.parent)) {
                keepOnly({}, statement.extent, frame);
                return;
            }
        }
        for (const Statement* branch : statement.children) {
            walkUncertain(*branch, frame);
        }
    }

    void walkLoop(const Statement& loop, Frame& frame) {
        if (loop.declaration != nullptr) {
            declare(*loop.declaration, frame);
        }
        if (loop.start) {
            execute(*loop.start, frame);
        }
        forgetWritesIn(loop.extent, frame);
        if (loop.declaredCondition != nullptr) {
            declare(*loop.declaredCondition, frame);
        }
        walkUncertain(*loop.children.front(), frame);
        for (const std::optional<ExpressionId> clause : {loop.expression, loop.step}) {
            if (clause) {
                evaluate(*clause, frame);
            }
        }
    }

    static bool isSwitchBody(const Statement& block) {
        return block.parent != nullptr && block.parent->kind == StatementKind::Switch;
    }

    /// A label may skip any statement, so none of them passes a value to the next.
    void walkSwitch(const Statement& statement, Frame& frame) {
        execute(statement.expression.value_or(0), frame);
        const Statement& body = *statement.children.front();
        for (const Statement* child : body.children) {
            walkUncertain(*child, frame);
            if (child->declaration != nullptr) {
                for (const std::size_t variable : child->declaration->variables) {
                    frame.variables.erase(variable);
                }
            }
        }
        forgetWritesIn(body.extent, frame);
    }

    void declare(const Declaration& declaration, Frame& frame) {
        for (const std::size_t index : declaration.variables) {
            const Type type = code_.semantics.variableTypes[index];
            Known value = values_.unknown(type);
            if (const auto initialiser = code_.tree.variables[index].initialiser) {
                value = values_.convert(evaluate(initialiser->value, frame), initialiser->value, type);
            }
            if (!value.empty()) {
                frame.variables[index] = std::move(value);
            }
        }
    }

    void forgetWritesIn(Extent extent, Frame& frame) {
        const ExpressionRange range = expressionsIn(code_.tree, extent);
        steps_ += range.end - range.begin;
        for (ExpressionId id = range.begin; id < range.end && !frame.variables.empty() && !gaveUp(); ++id) {
            values_.forgetWritesOf(id, frame.variables);
        }
    }

    /// Only an `=` that is a whole expression stores a known value, because it surely runs, and runs last.
    Known execute(ExpressionId id, Frame& frame) {
        const Expression& expression = code_.expression(id);
        if (expression.kind != ExpressionKind::Assignment || code_.text(expression.token) != "=") {
            return evaluate(id, frame);
        }
        const ExpressionId target = code_.tree.operandsOf(id)[0];
        const ExpressionId source = code_.tree.operandsOf(id)[1];
        // Either side may run first, so the writes of each are forgotten before the other is read.
        forgetWritesOfParts(source, frame);
        evaluate(target, frame);
        Known value = values_.convert(evaluate(source, frame), source, code_.typeOf(target));
        values_.assign(target, value, frame.variables);
        return value;
    }

    [[nodiscard]] ExpressionId firstPartOf(ExpressionId whole) const {
        return expressionsIn(code_.tree, code_.expression(whole).extent).begin;
    }

    void forgetWritesOfParts(ExpressionId whole, Frame& frame) {
        for (ExpressionId id = firstPartOf(whole); id <= whole && !frame.variables.empty(); ++id) {
            values_.forgetWritesOf(id, frame.variables);
        }
    }

    /// What the expression changes is unknown throughout it, so the order of its parts does not matter.
    Known evaluate(ExpressionId whole, Frame& frame) {
        forgetWritesOfParts(whole, frame);
        const ExpressionId first = firstPartOf(whole);
        std::vector<Known> parts(whole - first + 1);
        steps_ += parts.size();
        std::vector<Known> operands;
        for (ExpressionId id = first; id <= whole; ++id) {
            operands.clear();
            for (const ExpressionId operand : code_.tree.operandsOf(id)) {
                operands.push_back(std::move(parts[operand - first]));
            }
            parts[id - first] = valueOf(id, operands, frame);
        }
        return std::move(parts.back());
    }

    Known valueOf(ExpressionId id, std::vector<Known>& operands, Frame& frame) {
        const Meaning& meaning = code_.meaning(id);
        const ExpressionKind kind = code_.expression(id).kind;
        if (meaning.referent == Referent::Function) {
            return resultOfCall(id, operands, frame);
        }
        if (kind == ExpressionKind::Conditional) {
            return choose(id, operands, frame);
        }
        if (values_.sizeOf(meaning.type) == 0) {
            return {};
        }
        if (kind != ExpressionKind::Name || !meaning.variable) {
            return values_.compute(id, operands);
        }
        const bool isGlobal = code_.tree.variables[*meaning.variable].scope == Scope::Global;
        const KnownVariables& variables = isGlobal ? constants_ : frame.variables;
        const auto variable = variables.find(*meaning.variable);
        return variable != variables.end() ? variable->second : values_.unknown(meaning.type);
    }

    Known resultOfCall(ExpressionId id, std::vector<Known>& arguments, Frame& frame) {
        const Function* function = calledBy(id);
        // The user's own function is followed only for what it returns, such as a set of options.
        if (function == nullptr || (!library_.contains(function) && values_.sizeOf(code_.typeOf(id)) == 0)) {
            return values_.unknown(code_.typeOf(id));
        }
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            arguments[index] = values_.convert(std::move(arguments[index]), code_.tree.operandsOf(id)[index],
                                               code_.meaning(id).signature->parameters[index].type);
        }
        Outcome outcome = outcomeOf(*function, arguments);
        if (outcome.variant) {
            frame.variant.calls[code_.expression(id).token] = *outcome.variant;
        }
        // A prototype may differ from its definition in its result, which the driver refuses.
        outcome.result.resize(values_.sizeOf(code_.typeOf(id)));
        return std::move(outcome.result);
    }

    Known choose(ExpressionId id, std::span<const Known> operands, Frame& frame) {
        const std::span<const ExpressionId> parts = code_.tree.operandsOf(id);
        const Type type = code_.typeOf(id);
        if (code_.typeOf(parts[0]) != boolType || !operands[0][0]) {
            return values_.unknown(type);
        }
        const std::size_t side = operands[0][0] == 0 ? 2 : 1;
        const Expression& taken = code_.expression(parts[side]);
        const bool bindsMoreLoosely = taken.kind == ExpressionKind::Assignment || code_.text(taken.token) == ",";
        if (decide(parts[0], operands[0], frame).has_value() && code_.typeOf(parts[side]) == type &&
            !bindsMoreLoosely) {
            keepOnly(taken.extent, code_.expression(id).extent, frame);
        }
        return values_.convert(operands[side], parts[side], type);
    }

    /// Empty unless the condition is in the library, is known, and does nothing else, so that it can be dropped.
    [[nodiscard]] std::optional<bool> decide(ExpressionId condition, const Known& value, const Frame& frame) {
        if (frame.variant.function == nullptr || code_.typeOf(condition) != boolType || !value[0] || gaveUp()) {
            return std::nullopt;
        }
        for (ExpressionId id = firstPartOf(condition); id <= condition; ++id) {
            ++steps_;
            if (code_.meaning(id).referent == Referent::Function || !operandsWrittenBy(code_, id).empty()) {
                return std::nullopt;
            }
        }
        return value[0] != 0;
    }

    void keepOnly(Extent kept, Extent whole, Frame& frame) {
        steps_ += whole.end - whole.begin;
        for (TokenIndex index = whole.begin; index < whole.end; ++index) {
            if (!kept.contains(index)) {
                frame.variant.dropped[index - frame.variant.function->extent.begin] = true;
            }
        }
    }

    const Code& code_;
    const std::unordered_set<const Function*>& library_;
    KnownValues values_;
    KnownVariables constants_;
    /// These two know a function by the index of its name.
    std::map<std::pair<TokenIndex, std::vector<Known>>, Outcome> outcomes_;
    std::map<std::tuple<TokenIndex, std::vector<bool>, VariantCalls>, std::size_t> indices_;
    LibraryVariants found_;
    std::size_t mostSteps_;
    std::size_t steps_ = 0;
    int depth_ = 0;
};

} // namespace

std::optional<LibraryVariants> findLibraryVariants(const Code& code,
                                                   const std::unordered_set<const Function*>& library) {
    return VariantFinder(code, library).run();
}

} // namespace noiselab::glsl
