#include "glsl/debug/watch_expression.hpp"

#include "base/text.hpp"
#include "glsl/debug/hooks.hpp"
#include "glsl/debug/variable_path.hpp"
#include "glsl/rewrite/call_groups.hpp"
#include "glsl/semantics/writes.hpp"
#include "glsl/syntax/parser.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr std::string_view trialCall = "nlab_onTrial";

/// An expression as it would be read at one probe.
class Trial {
public:
    Trial(const Code& code, std::string_view written) : code_(code), written_(written) {}

    [[nodiscard]] Result<BasicType> typeOf(ExpressionId root, const Function& around, const Signatures& pure) const {
        for (const ExpressionId id : partsOf(root)) {
            RETURN_IF_FAILED(checkMeaning(id));
            RETURN_IF_FAILED(checkEffects(id, around, pure));
        }
        return typeAtEndOf({written_}, code_.typeOf(root), code_);
    }

    [[nodiscard]] std::vector<std::optional<std::uint32_t>> variablesOf(ExpressionId root) const {
        std::vector<std::optional<std::uint32_t>> variables;
        for (const ExpressionId id : partsOf(root)) {
            variables.push_back(code_.meaning(id).variable);
        }
        return variables;
    }

private:
    [[nodiscard]] std::vector<ExpressionId> partsOf(ExpressionId root) const {
        std::vector<ExpressionId> parts;
        for (ExpressionId id = expressionsIn(code_.tree, code_.expression(root).extent).begin; id <= root; ++id) {
            parts.push_back(id);
        }
        return parts;
    }

    [[nodiscard]] Diagnostic mistake(std::string_view name, const Message& problem) const {
        return error(name, "cannot watch '{}': {}", written_, problem);
    }

    [[nodiscard]] Diagnostic unknownName(std::string_view name) const {
        std::vector<std::string> names;
        for (const Variable& variable : code_.tree.variables) {
            names.emplace_back(code_.text(variable.name));
        }
        if (std::ranges::count(names, name) != 0 || code_.findFunction(name) != nullptr) {
            return mistake("not-in-scope", Message::format("'{}' is not in scope here", name));
        }
        std::ranges::reverse(names);
        return mistake("unknown-variable", Message::format("'{}' is not declared", name))
            .withHint(didYouMean(name, names));
    }

    /// Operands come first, so the first part without a type is the mistake.
    Status checkMeaning(ExpressionId id) const {
        const Expression& expression = code_.expression(id);
        const std::string_view text = code_.text(expression.token);
        const bool isNamed = expression.kind == ExpressionKind::Name || expression.kind == ExpressionKind::Call;
        if (code_.typeOf(id).isKnown()) {
            return {};
        }
        if (isNamed && code_.meaning(id).referent == Referent::Nothing) {
            return unknownName(text);
        }
        std::vector<std::string> types;
        for (const ExpressionId operand : code_.tree.operandsOf(id)) {
            types.push_back(code_.nameOf(code_.typeOf(operand)));
        }
        return mistake("bad-watch", Message::format("'{}' does not work on ({})", text, join(types, ", ")));
    }

    Status checkEffects(ExpressionId id, const Function& around, const Signatures& pure) const {
        const std::string_view text = code_.text(code_.expression(id).token);
        const std::vector<const Signature*> targets = targetsOf(code_, id);
        const bool isUnknownCall =
            code_.expression(id).kind == ExpressionKind::Call && code_.meaning(id).signature == nullptr;
        if (functionsReachedFrom(code_, {code_.expression(id).extent})
                .contains(code_.semantics.signatureOf.at(&around))) {
            return mistake("bad-watch", "it calls the function that it is watched in");
        }
        if ((!isUnknownCall && !operandsWrittenBy(code_, id).empty()) ||
            !std::ranges::all_of(targets, [&](const Signature* target) { return pure.contains(target); })) {
            return mistake("watch-side-effect", Message::format("'{}' has a side effect", text))
                .withHint("a watch must not change what the shader does");
        }
        return {};
    }

    const Code& code_;
    std::string_view written_;
};

/// A copy of the code with `nlab_onTrial(N, (expression));` at probe N.
Code withTrials(const Code& code, std::string_view expression, std::span<const Probe> probes) {
    Code copy{code.source, code.tokens, code.environment};
    Hooks hooks(code);
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const Statement& statement = *probes[index].statement;
        const std::string trial = fmt::format("{}({}, ({}));", trialCall, index, expression);
        if (probes[index].when == Probe::When::After && statement.parent != nullptr) {
            hooks.after(statement, trial);
        } else {
            hooks.before(statement, trial);
        }
    }
    hooks.applyTo(copy);
    return copy;
}

/// In `p = abs(p) - 1.0;`, a watch of `abs(p)` means the value that the statement worked out, from the old `p`.
void moveBeforeOwnStatement(const Code& code, std::string_view expression, std::vector<Probe>& probes) {
    const std::vector<Token> wanted = lex(expression);
    for (Probe& probe : probes) {
        const Statement& statement = *probe.statement;
        if (probe.when != Probe::When::After || statement.kind != StatementKind::Expression || !statement.expression) {
            continue;
        }
        const ExpressionId root = *statement.expression;
        const bool assigns = code.expression(root).kind == ExpressionKind::Assignment;
        const Extent read = code.expression(assigns ? code.tree.operandsOf(root)[1] : root).extent;
        const Tokens tokens = Tokens(code.tokens).subspan(read.begin, read.end - read.begin);
        const auto sameText = [](const Token& one, const Token& other) { return one.is(other.text); };
        if (std::search(tokens.begin(), tokens.end(), wanted.begin(), wanted.end(), sameText) != tokens.end()) {
            probe.when = Probe::When::Before;
        }
    }
}

} // namespace

bool isExpression(std::string_view text) {
    const std::string shader = fmt::format("void f() {{ return {}\n; }}", text);
    const std::vector<Token> tokens = lex(shader);
    const auto isForeign = [](const Token& token) { return token.kind == TokenKind::Stray || token.is("#"); };
    if (std::ranges::any_of(tokens, isForeign)) {
        return false;
    }
    const Tree tree = parse(withoutCommentsAndDirectives(tokens));
    return tree.errors.empty() && tree.globals.size() == 1 && tree.statements.size() == 2 &&
           tree.statements.back().expression;
}

Result<PlacedExpression> placeExpression(const Code& code, std::string_view expression, std::string_view written,
                                         std::vector<Probe> probes) {
    moveBeforeOwnStatement(code, expression, probes);
    const Code tried = withTrials(code, expression, probes);
    const Trial trial(tried, written);
    const Signatures pure = pureFunctionsOf(tried);
    std::optional<Diagnostic> failure;
    std::optional<PlacedExpression> placed;
    std::vector<std::optional<std::uint32_t>> variables;
    for (auto statement = tried.tree.statements.rbegin(); statement != tried.tree.statements.rend(); ++statement) {
        const auto call = statement->expression;
        if (!call || tried.text(tried.expression(*call).token) != trialCall) {
            continue;
        }
        const auto operands = tried.tree.operandsOf(*call);
        const auto type = trial.typeOf(operands[1], *statement->function, pure);
        if (!type) {
            failure = failure.value_or(type.firstError());
            continue;
        }
        if (!placed) {
            placed = {*type};
            variables = trial.variablesOf(operands[1]);
        }
        if (variables == trial.variablesOf(operands[1])) {
            const auto index = static_cast<std::size_t>(tried.constantValue(operands[0]).value_or(0));
            placed->probes.insert(placed->probes.begin(), probes[index]);
        }
    }
    if (placed) {
        return std::move(*placed);
    }
    return failure.value_or(error("watch-no-line", "an expression can be watched only at a line inside a function"));
}

} // namespace noiselab::glsl
