#include "glsl/debug/recorders.hpp"

#include <algorithm>
#include <map>

namespace noiselab::glsl {
namespace {

/// The library adds its work to `nlab_libraryWork`, and the line that called it takes that over.
constexpr std::string_view costRecorderText = R"(
    ivec4 nlab_askedCounters = nlab_query.x + ivec4(0, 1, 2, 3);
    vec4 nlab_counterValues = vec4(0.0);
    float nlab_wholeWork = 0.0;
    float nlab_libraryWork = 0.0;
    vec4 nlab_costAtDiscard = vec4(0.0);
    void nlab_addCost(int counter, float amount, float work) {
        nlab_counterValues += vec4(equal(nlab_askedCounters, ivec4(counter))) * amount;
        nlab_wholeWork += work;
    }
    void nlab_chargeLibrary(int counter) {
        nlab_addCost(counter, nlab_libraryWork, nlab_libraryWork);
        nlab_libraryWork = 0.0;
    }
    vec4 nlab_costSoFar() { return nlab_query.x < 0 ? vec4(nlab_wholeWork) : nlab_counterValues; }
    void nlab_onDiscard() { nlab_costAtDiscard = nlab_costSoFar(); }
    vec4 nlab_drawnValue(vec4 colour) { return nlab_wasDiscarded ? nlab_costAtDiscard : nlab_costSoFar(); })";

/// What a statement costs besides its operations. A copy is almost free.
double weightOfStatement(const Statement& statement) {
    constexpr double copyWeight = 0.25;
    constexpr double branchWeight = 2;
    const bool branches = statement.kind == StatementKind::If || statement.kind == StatementKind::Switch;
    return branches || statement.isLoop() ? branchWeight : copyWeight;
}

/// Whether the statement after this one may run less often than it does.
bool mayLeaveEarly(const Statement& statement) {
    return statement.isJump() ||
           std::ranges::any_of(statement.children, [](const Statement* child) { return mayLeaveEarly(*child); });
}

/// Splits the code into basic blocks, whose statements all run equally often, and gives each block a counter.
class CostRecorder {
public:
    CostRecorder(const Subject& subject, Hooks& hooks, Legend& legend)
        : subject_(subject), code_(subject.code), hooks_(hooks), legend_(legend) {}

    void run() {
        for (const Function& function : code_.tree.functions) {
            if (function.body != nullptr && subject_.runs(function)) {
                shown_ = subject_.shows(function);
                BasicBlock block{function.body};
                if (&function == &subject_.entryPoint) {
                    addGlobals(block);
                }
                addStatement(*function.body, block);
                close(block);
            }
        }
    }

private:
    struct LineWork {
        TokenIndex token = 0;
        double weight = 0;
    };
    struct BasicBlock {
        const Statement* first = nullptr;
        /// By file and line.
        std::map<std::pair<std::uint16_t, int>, LineWork> lines;
    };

    void charge(TokenIndex token, double weight, BasicBlock& block) const {
        const Token& place = tokenAt(code_.tokens, token);
        LineWork& work = block.lines[{place.file, place.line}];
        work = {token, work.weight + weight};
    }

    void addExpression(ExpressionId root, BasicBlock& block) {
        for (const ExpressionId id : subject_.partsOf(root)) {
            const TokenIndex token = code_.expression(id).token;
            charge(token, weightOf(code_, id), block);
            if (shown_ && subject_.callsHidden(id) &&
                hooks_.after(id, fmt::format("nlab_chargeLibrary({})", legend_.counters))) {
                legend_.terms.push_back({subject_.lineAt(token), legend_.counters++, 1, false});
            }
        }
    }

    void addGlobals(BasicBlock& block) {
        for (const Variable& variable : code_.tree.variables) {
            if (variable.scope == Scope::Global && variable.initialiser && subject_.shows(variable)) {
                addExpression(variable.initialiser->value, block);
            }
        }
    }

    void close(const BasicBlock& block) {
        double weight = 0;
        for (const auto& [place, work] : block.lines) {
            weight += work.weight;
            if (shown_) {
                legend_.terms.push_back({subject_.lineAt(work.token), legend_.counters, work.weight, true});
            }
        }
        if (block.lines.empty()) {
            return;
        }
        hooks_.before(*block.first, shown_ ? fmt::format("nlab_addCost({}, 1.0, {:.2f});", legend_.counters++, weight)
                                           : fmt::format("nlab_libraryWork += {:.2f};", weight));
    }

    void addSequence(const Statement& sequence, BasicBlock& block) {
        bool startsBlock = false;
        for (const Statement* child : sequence.children) {
            if (child->kind == StatementKind::Label) {
                startsBlock = true;
                continue;
            }
            if (startsBlock) {
                close(block);
                block = {child};
            }
            addStatement(*child, block);
            startsBlock = mayLeaveEarly(*child);
        }
    }

    void addLoop(const Statement& loop, BasicBlock& outer) {
        const Statement& body = *loop.children.front();
        BasicBlock inner{&body};
        charge(loop.extent.begin, weightOfStatement(loop), inner);
        for (const ExpressionId root : subject_.rootsOf(loop)) {
            addExpression(root, root == loop.expression || root == loop.step ? inner : outer);
        }
        addStatement(body, inner);
        close(inner);
    }

    void addStatement(const Statement& statement, BasicBlock& block) {
        if (statement.kind == StatementKind::Block) {
            addSequence(statement, block);
            return;
        }
        if (statement.isLoop() && !statement.children.empty()) {
            addLoop(statement, block);
            return;
        }
        charge(statement.extent.begin, weightOfStatement(statement), block);
        for (const ExpressionId root : subject_.rootsOf(statement)) {
            addExpression(root, block);
        }
        for (const Statement* branch : statement.children) {
            // A switch's body starts with a label, so its first block stays empty and gets no code.
            BasicBlock inner{branch};
            addStatement(*branch, inner);
            close(inner);
        }
    }

    const Subject& subject_;
    const Code& code_;
    Hooks& hooks_;
    Legend& legend_;
    /// Whether the function that is being read is the user's.
    bool shown_ = true;
};

} // namespace

std::string recordCost(const Subject& subject, Hooks& hooks, Legend& legend) {
    CostRecorder(subject, hooks, legend).run();
    return std::string(costRecorderText);
}

} // namespace noiselab::glsl
