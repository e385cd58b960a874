#include "glsl/debug/probes.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

using When = Probe::When;

bool anyTokenIn(Extent extent, auto holds) {
    for (TokenIndex index = extent.begin; index < extent.end; ++index) {
        if (holds(index)) {
            return true;
        }
    }
    return false;
}

/// The body of a `switch` must stay a block that starts with a label.
bool canHaveCodeBefore(const Statement& statement) {
    return statement.kind != StatementKind::Label &&
           (statement.parent == nullptr || statement.parent->kind != StatementKind::Switch);
}

/// Returns the `while (...)` part of a `do`, or the last token of any other statement.
Extent tailOf(const Statement& statement) {
    const bool isDo = statement.kind == StatementKind::Do && !statement.children.empty();
    return {isDo ? statement.children.front()->extent.end : statement.extent.end - 1, statement.extent.end};
}

/// Adds probes at the places where the statement's head has taken effect.
void addProbesOfHead(const Statement& statement, std::vector<Probe>& probes) {
    switch (statement.kind) {
    default: probes.push_back({&statement, When::After}); break;
    case StatementKind::If: probes.push_back({&statement, When::Decided}); break;
    case StatementKind::Block:
    case StatementKind::Switch:
    case StatementKind::For:
    case StatementKind::While:
    case StatementKind::Do:
        probes.push_back({canHaveCodeBefore(statement) ? &statement : statement.parent, When::Before});
        if (statement.isLoop() && !statement.children.empty()) {
            probes.push_back({statement.children.front(), When::Before});
        }
        break;
    }
}

class LineProber {
public:
    LineProber(const Code& code, std::uint16_t file, int line) : code_(code), file_(file), line_(line) {}

    std::vector<Probe> run() {
        for (const Statement& statement : code_.tree.statements) {
            if (statement.parent == nullptr) {
                enter(statement);
            }
        }
        return std::move(probes_);
    }

private:
    [[nodiscard]] bool onLine(TokenIndex index) const {
        const Token& token = tokenAt(code_.tokens, index);
        return token.line == line_ && token.file == file_;
    }

    [[nodiscard]] bool onLine(Extent extent) const {
        return anyTokenIn(extent, [this](TokenIndex index) { return onLine(index); });
    }

    void enter(const Statement& statement) {
        // The head of a function's body includes the signature, and the head of a branch includes its `else`.
        const bool afterElse = code_.text(statement.extent.begin - 1) == "else" && onLine(statement.extent.begin - 1);
        const TokenIndex first = statement.parent == nullptr ? statement.function->extent.begin : statement.head.begin;
        if (onLine(Extent{first, statement.head.end})) {
            addProbesOfHead(statement, probes_);
        } else if (afterElse) {
            probes_.push_back({&statement, When::Before});
        }
        for (const Statement* child : statement.children) {
            enter(*child);
        }
        leave(statement);
    }

    void leave(const Statement& statement) {
        const TokenIndex last = statement.extent.end - 1;
        // The line `} else {` belongs to the branch that it opens.
        const bool opensElse = code_.text(last + 1) == "else" && onLine(last + 1) && !onLine(statement.extent.begin);
        if (statement.head.end > last || !onLine(tailOf(statement)) || opensElse) {
            return;
        }
        // A statement that ends only because its last child does is not on the line, such as `if (a)` above `b = 1.0;`.
        const bool endsInChild = !statement.children.empty() && statement.children.back()->extent.end > last;
        if (endsInChild && code_.text(last) != "}" && !onLine(statement.extent.begin)) {
            return;
        }
        if (statement.kind == StatementKind::Block && !statement.children.empty()) {
            probes_.push_back({statement.children.back(), When::After});
        }
        if (statement.parent != nullptr && statement.parent->kind != StatementKind::Switch) {
            probes_.push_back({&statement, When::After});
        }
    }

    const Code& code_;
    std::uint16_t file_;
    int line_;
    std::vector<Probe> probes_;
};

/// A line without code is probed before the next statement, or else in the same way as the code above it.
std::vector<Probe> probesOfEmptyLine(const Code& code, std::uint16_t file, int line) {
    const auto next =
        std::ranges::find_if(code.tokens, [&](const Token& token) { return token.file == file && token.line > line; });
    const auto gap = static_cast<TokenIndex>(next - code.tokens.begin());
    bool inFunction = false;
    for (const Statement& statement : code.tree.statements) {
        if (statement.extent.begin == gap && canHaveCodeBefore(statement)) {
            return {{&statement, When::Before}};
        }
        inFunction |= statement.extent.contains(gap);
    }
    if (!inFunction) {
        return {};
    }
    return LineProber(code, code.tokens[gap - 1].file, code.tokens[gap - 1].line).run();
}

bool isKnownAt(const Variable& variable, const Probe& probe) {
    const Statement& statement = *probe.statement;
    const TokenIndex position = probe.when == When::After ? statement.extent.end : statement.extent.begin;
    if (variable.end >= position) {
        return false;
    }
    if (variable.owner == nullptr) {
        return true;
    }
    // The probe of a block or a loop is outside it. Only parameters and a lone declaration are in scope there.
    if (variable.owner == &statement) {
        return variable.scope == Scope::Parameter || variable.scope == Scope::LoneStatement;
    }
    return variable.owner->extent.contains(statement.extent.begin);
}

} // namespace

VariablesOfName::VariablesOfName(const Code& code, std::string_view name) {
    for (const Variable& variable : code.tree.variables) {
        // Members, and a prototype's parameters, have no owner.
        if (code.text(variable.name) == name && (variable.owner != nullptr || variable.scope == Scope::Global)) {
            variables_.push_back(&variable);
        }
    }
}

const Variable* VariablesOfName::meantAt(const Probe& probe) const {
    const auto meant = std::find_if(variables_.rbegin(), variables_.rend(),
                                    [&](const Variable* each) { return isKnownAt(*each, probe); });
    return meant == variables_.rend() ? nullptr : *meant;
}

std::vector<Probe> probesOfLine(const Code& code, std::uint16_t file, int line) {
    const bool hasCode =
        std::ranges::any_of(code.tokens, [&](const Token& token) { return token.file == file && token.line == line; });
    return hasCode ? LineProber(code, file, line).run() : probesOfEmptyLine(code, file, line);
}

std::vector<Probe> probesOfMentions(const Code& code, std::string_view name) {
    std::vector<bool> isVariable(code.tokens.size());
    for (const Expression& expression : code.tree.expressions) {
        if (expression.kind == ExpressionKind::Name) {
            isVariable[expression.token] = true;
        }
    }
    for (const Variable& variable : code.tree.variables) {
        isVariable[variable.name] = variable.scope != Scope::Member;
    }
    const auto mentions = [&](TokenIndex index) { return code.text(index) == name && isVariable[index]; };
    std::vector<Probe> probes;
    for (const Statement& statement : code.tree.statements) {
        const TokenIndex first = statement.parent == nullptr ? statement.function->name : statement.head.begin;
        if (!anyTokenIn({first, statement.head.end}, mentions) && !anyTokenIn(tailOf(statement), mentions)) {
            continue;
        }
        addProbesOfHead(statement, probes);
        if (statement.isLoop() || statement.kind == StatementKind::Switch) {
            probes.push_back({&statement, When::After});
        }
    }
    return probes;
}

const Statement& repeatedPartAround(const Statement& statement) {
    const Statement* part = &statement;
    while (part->parent != nullptr && !part->parent->isLoop()) {
        part = part->parent;
    }
    return *part;
}

} // namespace noiselab::glsl
