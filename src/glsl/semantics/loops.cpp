#include "glsl/semantics/loops.hpp"

#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/writes.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::glsl {
namespace {

/// How a `for` moves its counter: from `start`, by `step`, until it reaches `bound`.
struct Counting {
    std::size_t counter = 0;
    Component type = Component::Int;
    std::optional<double> start;
    double step = 0;
    std::string_view comparison;
    std::optional<double> bound;

    [[nodiscard]] std::optional<double> iterations() const {
        if (!start || !bound) {
            return std::nullopt;
        }
        return std::max(std::floor((*bound - *start) / step) + 1, 0.0);
    }

    /// The result is valid only for a loop that ends.
    [[nodiscard]] std::optional<CounterRange> range() const {
        if (!start || !bound || type == Component::Float) {
            return std::nullopt;
        }
        const bool includesBound = comparison == "<=" || comparison == ">=";
        const double last = includesBound ? *bound : *bound - std::copysign(1.0, step);
        return CounterRange{counter, {std::min(*start, last), std::max(*start, last)}};
    }

    [[nodiscard]] bool stepsTowardsBound() const {
        return step > 0 ? comparison == "<" || comparison == "<=" : comparison == ">" || comparison == ">=";
    }

    [[nodiscard]] bool ends() const {
        if (type == Component::Float) {
            // A float stops moving once its step is lost in rounding.
            constexpr double mostSteps = 1 << 22;
            return stepsTowardsBound() && start && bound &&
                   std::max(std::abs(*start), std::abs(*bound)) < std::abs(step) * mostSteps;
        }
        if (comparison == "!=") {
            return start && bound && iterations() > 0 && std::fmod(*bound - *start, step) == 0;
        }
        if (!stepsTowardsBound()) {
            return false;
        }
        // An integer wraps round, so it can never go past either end of its range.
        if (!bound) {
            return type == Component::Int || step > 0 || (step == -1 && comparison == ">");
        }
        const double lowest = type == Component::Uint ? 0 : INT32_MIN;
        const bool excludesBound = comparison == "<" || comparison == ">";
        const double last = *bound + step - (excludesBound ? std::copysign(1.0, step) : 0);
        return last >= lowest && last <= INT32_MAX && *bound >= lowest;
    }
};

class LoopReader {
public:
    explicit LoopReader(const Code& code) : code_(code), writes_(code) {}

    [[nodiscard]] Loop read(const Statement& statement) const {
        Loop loop{&statement};
        if (!statement.expression) {
            return loop;
        }
        const Extent condition = code_.expression(*statement.expression).extent;
        // One part of an `&&` is enough to end the loop.
        for (const ExpressionId test : split(*statement.expression, "&&")) {
            const auto counting =
                statement.kind == StatementKind::For ? countingOf(statement, test, condition) : std::nullopt;
            if (counting && counting->ends()) {
                loop.counted = true;
                if (!loop.iterations) {
                    loop.iterations = counting->iterations();
                }
                if (!loop.counter) {
                    loop.counter = counting->range();
                }
            }
        }
        const Extent repeated{std::min(condition.begin, loop.body().begin), statement.extent.end};
        loop.conditionChanges = loop.counted || readsWhatChanges(*statement.expression, repeated);
        return loop;
    }

private:
    [[nodiscard]] std::string_view signOf(ExpressionId id) const { return code_.text(code_.expression(id).token); }

    /// The operands of a chain such as `a && b && c`, from the last to the first.
    [[nodiscard]] std::vector<ExpressionId> split(ExpressionId chain, std::string_view sign) const {
        std::vector<ExpressionId> parts;
        chain = code_.tree.withoutBrackets(chain);
        while (code_.expression(chain).kind == ExpressionKind::Binary && signOf(chain) == sign) {
            parts.push_back(code_.tree.withoutBrackets(code_.tree.operandsOf(chain)[1]));
            chain = code_.tree.withoutBrackets(code_.tree.operandsOf(chain)[0]);
        }
        parts.push_back(chain);
        return parts;
    }

    [[nodiscard]] std::optional<std::size_t> variableNamedBy(ExpressionId id) const {
        id = code_.tree.withoutBrackets(id);
        return code_.expression(id).kind == ExpressionKind::Name ? code_.meaning(id).variable : std::nullopt;
    }

    [[nodiscard]] bool anyPartOf(ExpressionId whole, auto holds) const {
        const ExpressionRange range = expressionsIn(code_.tree, code_.expression(whole).extent);
        for (ExpressionId id = range.begin; id <= whole; ++id) {
            if (holds(id)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool readsWhatChanges(ExpressionId expression, Extent where) const {
        return anyPartOf(expression, [&](ExpressionId id) {
            const auto variable = variableNamedBy(id);
            return variable && writes_.within(where, *variable);
        });
    }

    /// Whether it calls one of the shader's functions, or reads a global that any function may change.
    [[nodiscard]] bool dependsOnOtherFunctions(ExpressionId expression) const {
        return anyPartOf(expression, [&](ExpressionId id) {
            const auto variable = variableNamedBy(id);
            return code_.meaning(id).referent == Referent::Function ||
                   (variable && code_.tree.variables[*variable].scope == Scope::Global &&
                    writes_.within({0, code_.tokens.size()}, *variable));
        });
    }

    /// The parts of a clause with commas that change the counter.
    [[nodiscard]] std::vector<ExpressionId> partsThatChange(std::size_t counter,
                                                            std::optional<ExpressionId> clause) const {
        std::vector<ExpressionId> parts = clause ? split(*clause, ",") : std::vector<ExpressionId>();
        std::erase_if(parts, [&](ExpressionId id) { return !writes_.within(code_.expression(id).extent, counter); });
        return parts;
    }

    [[nodiscard]] std::optional<double> signedValue(std::string_view sign, ExpressionId id) const {
        const auto value = code_.constantValue(id);
        if (!value || (sign != "+" && sign != "-")) {
            return std::nullopt;
        }
        return sign == "-" ? -*value : *value;
    }

    /// What `step` adds to the counter, if that is all that it does.
    [[nodiscard]] std::optional<double> stepOf(std::size_t counter, ExpressionId step) const {
        const std::span<const ExpressionId> operands = code_.tree.operandsOf(step);
        const std::string_view sign = signOf(step);
        if (operands.empty() || variableNamedBy(operands[0]) != counter) {
            return std::nullopt;
        }
        if (sign == "++" || sign == "--") {
            return sign == "++" ? 1 : -1;
        }
        if (sign == "+=" || sign == "-=") {
            return signedValue(sign.substr(0, 1), operands[1]);
        }
        if (sign != "=" || code_.expression(operands[1]).kind != ExpressionKind::Binary) {
            return std::nullopt;
        }
        const std::span<const ExpressionId> terms = code_.tree.operandsOf(operands[1]);
        return variableNamedBy(terms[0]) == counter ? signedValue(signOf(operands[1]), terms[1]) : std::nullopt;
    }

    [[nodiscard]] std::optional<double> startOf(std::size_t counter, const Statement& loop) const {
        const Variable& variable = code_.tree.variables[counter];
        if (variable.owner == &loop && loop.declaration != nullptr) {
            const bool isSetOnce = variable.initialiser && !writes_.within(loop.declaration->extent, counter);
            return isSetOnce ? code_.constantValue(variable.initialiser->value) : std::nullopt;
        }
        const std::vector<ExpressionId> parts = partsThatChange(counter, loop.start);
        if (parts.empty() || signOf(parts[0]) != "=") {
            return std::nullopt;
        }
        const std::span<const ExpressionId> sides = code_.tree.operandsOf(parts[0]);
        return variableNamedBy(sides[0]) == counter ? code_.constantValue(sides[1]) : std::nullopt;
    }

    [[nodiscard]] std::optional<Counting> countingOf(const Statement& loop, ExpressionId test, Extent condition) const {
        if (code_.expression(test).kind != ExpressionKind::Binary) {
            return std::nullopt;
        }
        const auto counter = variableNamedBy(code_.tree.operandsOf(test)[0]);
        const ExpressionId bound = code_.tree.operandsOf(test)[1];
        if (!counter) {
            return std::nullopt;
        }
        const Type type = code_.semantics.variableTypes[*counter];
        if ((type != intType && type != uintType && type != floatType) || writes_.within(condition, *counter) ||
            writes_.within(loop.children.front()->extent, *counter) || dependsOnOtherFunctions(test) ||
            readsWhatChanges(bound, {condition.begin, loop.extent.end})) {
            return std::nullopt;
        }
        const std::vector<ExpressionId> steps = partsThatChange(*counter, loop.step);
        const double step = steps.size() == 1 ? stepOf(*counter, steps[0]).value_or(0) : 0;
        if (step == 0) {
            return std::nullopt;
        }
        return Counting{*counter, type.component, startOf(*counter, loop),
                        step,     signOf(test),   code_.constantValue(bound)};
    }

    const Code& code_;
    Writes writes_;
};

/// Counts a function's loop iterations, including those in the functions that it calls.
class IterationCounter {
public:
    IterationCounter(const Code& code, std::span<const Loop> loops) : code_(code) {
        for (const Loop& loop : loops) {
            // The test that ends a loop counts too.
            iterations_[loop.statement] = loop.iterations.value_or(INFINITY) + 1;
        }
    }

    double of(const Signature& function) {
        // Code with recursion never runs, so a function that is still being counted may count as 0.
        const auto [known, isNew] = totals_.try_emplace(&function, 0);
        double& total = known->second;
        if (isNew && function.definition != nullptr) {
            // Its callees are counted first, so that the depth of calls and of statements do not multiply.
            ofCallsIn(function.definition->extent);
            total = of(*function.definition->body);
        }
        return total;
    }

private:
    double ofCallsIn(Extent extent) {
        double total = 0;
        const ExpressionRange range = expressionsIn(code_.tree, extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            double most = 0;
            for (const Signature* target : targetsOf(code_, id)) {
                most = std::max(most, of(*target));
            }
            total += most;
        }
        return total;
    }

    double of(const Statement& statement) {
        double inside = ofCallsIn(statement.head);
        for (const Statement* child : statement.children) {
            inside += of(*child);
        }
        if (statement.kind == StatementKind::Do && statement.expression) {
            inside += ofCallsIn(code_.expression(*statement.expression).extent);
        }
        if (const auto iterations = iterations_.find(&statement); iterations != iterations_.end()) {
            return iterations->second * (1 + inside);
        }
        // Mesa compiles a `switch` as a loop.
        return inside + (statement.kind == StatementKind::Switch ? 1 : 0);
    }

    const Code& code_;
    std::unordered_map<const Statement*, double> iterations_;
    std::unordered_map<const Signature*, double> totals_;
};

} // namespace

std::vector<Loop> loopsOf(const Code& code) {
    std::vector<Loop> loops;
    if (std::ranges::none_of(code.tree.statements, &Statement::isLoop)) {
        return loops;
    }
    const LoopReader reader(code);
    for (const Statement& statement : code.tree.statements) {
        if (statement.isLoop() && !statement.children.empty()) {
            loops.push_back(reader.read(statement));
        }
    }
    return loops;
}

double mostIterationsInAll(const Code& code, std::span<const Loop> loops) {
    IterationCounter counter(code, loops);
    double most = 0;
    for (const Signature& function : code.semantics.signatures) {
        most = std::max(most, counter.of(function));
    }
    return most;
}

} // namespace noiselab::glsl
