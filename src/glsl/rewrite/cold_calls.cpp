#include "glsl/rewrite/cold_calls.hpp"

#include "glsl/rewrite/call_groups.hpp"
#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/loops.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace noiselab::glsl {
namespace {

/// A loop is long unless constants show that it has fewer iterations than this.
constexpr double longLoopIterations = 16;

/// The library's loops whose length depends on options or on the place: those of fractals and searches.
std::vector<const Statement*> openLoopsOfLibrary(const Code& code, const std::vector<bool>& inLibrary) {
    std::vector<const Statement*> loops;
    for (const Statement& statement : code.tree.statements) {
        if ((statement.kind == StatementKind::While || statement.kind == StatementKind::Do) &&
            isLibraryFunction(code, *statement.function, inLibrary)) {
            loops.push_back(&statement);
        }
    }
    return loops;
}

/// They are in order, and none is inside another.
std::vector<Extent> longLoopsOfUser(const Code& code, const std::vector<bool>& inLibrary) {
    std::vector<Extent> extents;
    for (const Loop& loop : loopsOf(code)) {
        const Extent extent = loop.statement->extent;
        if (loop.iterations.value_or(longLoopIterations) >= longLoopIterations &&
            !isLibraryFunction(code, *loop.statement->function, inLibrary) &&
            (extents.empty() || !extents.back().contains(extent.begin))) {
            extents.push_back(extent);
        }
    }
    return extents;
}

/// The functions that have one of `loops` or lead to one, and whose calls may be moved.
Signatures functionsWorthSharing(const Code& code, std::span<const Statement* const> loops, const Signatures& pure) {
    Signatures costly;
    for (const Statement* loop : loops) {
        costly.insert(code.semantics.signatureOf.at(loop->function));
    }
    for (const Function& function : code.tree.functions) {
        const ExpressionRange range = expressionsIn(code.tree, function.extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            if (const Signature* called = code.meaning(id).signature; called != nullptr && costly.contains(called)) {
                costly.insert(code.semantics.signatureOf.at(&function));
            }
        }
    }
    std::erase_if(costly, [&](const Signature* function) { return !pure.contains(function); });
    return costly;
}

std::vector<const Statement*> coldBlocksOfUser(const Code& code, std::span<const Extent> longLoops,
                                               const Signatures& hot, const std::vector<bool>& inLibrary) {
    std::vector<const Statement*> blocks;
    for (const Statement& block : code.tree.statements) {
        const bool hasLabels = block.parent != nullptr && block.parent->kind == StatementKind::Switch;
        if (block.kind != StatementKind::Block || hasLabels || isLibraryFunction(code, *block.function, inLibrary) ||
            hot.contains(code.semantics.signatureOf.at(block.function))) {
            continue;
        }
        const auto loop = std::ranges::upper_bound(longLoops, block.extent.begin, {}, &Extent::end);
        if (loop == longLoops.end() || !loop->contains(block.extent.begin)) {
            blocks.push_back(&block);
        }
    }
    return blocks;
}

/// Lets a shared call keep the library's loops from being unrolled. `nlab_rolled` is always false. In hot code the
/// compiler knows that, and unrolls. In a shared call it does not, so it cannot count the iterations.
void letLoopsStayRolled(const Code& code, std::span<const Statement* const> loops, TokenEdits& edits) {
    edits.addBefore(0, "uniform bool nlab_neverSet; bool nlab_rolled = false;");
    for (const Statement* loop : loops) {
        if (loop->expression) {
            const Extent condition = code.expression(*loop->expression).extent;
            edits.addBefore(condition.begin, "(");
            edits.addAfter(condition.end - 1, ") ^^ nlab_rolled");
        }
    }
}

/// `d = f(p) - f(q);` becomes, in effect:
///
///     vec3 a0 = p; float r0; vec3 a1 = q; float r1;
///     for (int i = 0; i < 2; ++i) { r0 = r1; r1 = f(a0); a0 = a1; if (i == 1) break; }
///     d = r0 - r1;
///
/// The values move along queues of plain variables, because an indexed array would make Mesa unroll the loop. The
/// `break` spares llvmpipe a further run of the body.
class SharedCall {
public:
    SharedCall(const Code& code, const CallGroup& group, TokenEdits& edits)
        : code_(code), group_(group), edits_(edits), last_(group.calls.size() - 1) {}

    void write() {
        for (std::size_t call = 0; call <= last_; ++call) {
            replaceCall(call);
        }
        add("nlab_rolled = nlab_neverSet;");
        add(fmt::format("for (int nlab_call = 0; nlab_call <= {}; ++nlab_call) {{", last_));
        for (std::size_t call = 0; call < last_; ++call) {
            add(fmt::format("{} = {};", resultName(call), resultName(call + 1)));
        }
        writeCall();
        for (std::size_t parameter = 0; parameter < group_.varies.size(); ++parameter) {
            for (std::size_t call = 0; group_.varies[parameter] && call < last_; ++call) {
                add(fmt::format("{} = {};", argumentName(call, parameter), argumentName(call + 1, parameter)));
            }
        }
        add(fmt::format("if (nlab_call == {}) break; }}", last_));
        add("nlab_rolled = false;");
    }

private:
    [[nodiscard]] std::string resultName(std::size_t call) const {
        return fmt::format("{}result{}", ownPrefix, group_.calls[call]);
    }
    [[nodiscard]] std::string argumentName(std::size_t call, std::size_t parameter) const {
        return fmt::format("{}argument{}_{}", ownPrefix, group_.calls[call], parameter);
    }

    void add(std::string_view text) { edits_.addBefore(group_.start, text); }
    void copyArgument(std::size_t call, std::size_t parameter) {
        const ExpressionId argument = code_.tree.operandsOf(group_.calls[call])[parameter];
        edits_.copyBefore(group_.start, code_.expression(argument).extent);
    }

    void replaceCall(std::size_t call) {
        for (std::size_t parameter = 0; parameter < group_.varies.size(); ++parameter) {
            if (group_.varies[parameter]) {
                const Type type = group_.called->parameters[parameter].type;
                add(fmt::format("{} {} =", code_.nameOf(type), argumentName(call, parameter)));
                copyArgument(call, parameter);
                add(";");
            }
        }
        add(fmt::format("{0} {1} = {0}(0);", code_.nameOf(group_.called->result), resultName(call)));
        const Extent extent = code_.expression(group_.calls[call]).extent;
        edits_.erase(extent);
        edits_.addAfter(extent.begin, resultName(call));
    }

    void writeCall() {
        const TokenIndex name = code_.expression(group_.calls[0]).token;
        add(resultName(last_) + " =");
        edits_.copyBefore(group_.start, {name, name + 1});
        add("(");
        for (std::size_t parameter = 0; parameter < group_.varies.size(); ++parameter) {
            if (parameter > 0) {
                add(",");
            }
            if (group_.varies[parameter]) {
                add(argumentName(0, parameter));
            } else {
                copyArgument(0, parameter);
            }
        }
        add(");");
    }

    const Code& code_;
    const CallGroup& group_;
    TokenEdits& edits_;
    std::size_t last_;
};

} // namespace

void shareColdCalls(Code& code, std::uint16_t entry, const std::filesystem::path& library) {
    if (!code.tree.errors.empty() || !code.semantics.redeclarations.empty()) {
        return;
    }
    const std::vector<bool> inLibrary = libraryFilesOf(code, entry, library);
    std::vector<const Statement*> libraryLoops = openLoopsOfLibrary(code, inLibrary);
    if (libraryLoops.empty()) {
        return;
    }
    const std::vector<Extent> longLoops = longLoopsOfUser(code, inLibrary);
    const Signatures hot = functionsReachedFrom(code, longLoops);
    std::erase_if(libraryLoops,
                  [&](const Statement* loop) { return !hot.contains(code.semantics.signatureOf.at(loop->function)); });
    if (libraryLoops.empty()) {
        return;
    }
    const Signatures pure = pureFunctionsOf(code);
    const Signatures wanted = functionsWorthSharing(code, libraryLoops, pure);
    std::vector<CallGroup> groups;
    for (const Statement* block : coldBlocksOfUser(code, longLoops, hot, inLibrary)) {
        std::ranges::move(callGroupsIn(code, *block, wanted, pure), std::back_inserter(groups));
    }
    if (groups.empty()) {
        return;
    }
    TokenEdits edits;
    letLoopsStayRolled(code, libraryLoops, edits);
    for (const CallGroup& group : groups) {
        SharedCall(code, group, edits).write();
    }
    edits.applyTo(code);
}

} // namespace noiselab::glsl
