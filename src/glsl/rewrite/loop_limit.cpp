#include "glsl/rewrite/loop_limit.hpp"

#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/loops.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

constexpr std::string_view reportCutLoop = "atomicCounterIncrement(nlab_cutLoops);";

void leaveWhen(std::string_view condition, const Loop& loop, TokenEdits& edits) {
    edits.addBefore(loop.body().begin, fmt::format("{{ if ({}) break;", condition));
    edits.addAfter(loop.body().end - 1, "}");
}

bool hasOwnWayOut(const Code& code, const Loop& loop) {
    const Tokens body = Tokens(code.tokens).subspan(loop.body().begin, loop.body().end - loop.body().begin);
    return std::ranges::any_of(body, [](const Token& token) { return token.is("break") || token.is("return"); });
}

LoopWrapping shareBudget(const Code& code, LoopLimit limit, std::span<const Loop> doubtful, TokenEdits& edits) {
    for (const Loop& loop : doubtful) {
        leaveWhen("nlab_outOfIterations()", loop, edits);
        // NVIDIA's compiler counts the iterations of a plain `for`, and is wrong if the loop steps away from its bound.
        // This term is always false, but the compiler cannot tell.
        if (const auto condition = loop.statement->expression;
            condition && loop.statement->kind == StatementKind::For) {
            edits.addAfter(code.expression(*condition).extent.end - 1, "^^ nlab_iterationsLeft < -1");
        }
    }
    return {.declarations =
                fmt::format("int nlab_iterationsLeft = {}; bool nlab_outOfIterations() {{ "
                            "if (nlab_iterationsLeft == 0) {{ {} }} "
                            "if (nlab_iterationsLeft >= 0) nlab_iterationsLeft--; return nlab_iterationsLeft < 0; }}",
                            limit.iterations, limit.reported ? reportCutLoop : "")};
}

/// Once the driver's limit is reached, every loop stops after one iteration. A final loop of two iterations (the
/// canary) detects that.
LoopWrapping addCanary(const Code& code, bool isVertex, std::span<const Loop> loops, std::span<const Loop> doubtful,
                       TokenEdits& edits) {
    // The compiler must not know this number, or it moves the first iteration out of the loop. A uniform is slower.
    const std::string_view positive = isVertex ? "(float(gl_VertexID) + 1.0)" : "gl_FragCoord.x";
    LoopWrapping wrapping{.declarations = fmt::format("float nlab_positive = {};", positive),
                          .finish = fmt::format("do {{ nlab_positive = -nlab_positive; }} while (nlab_positive < 0.0); "
                                                "if (nlab_positive <= 0.0) {}",
                                                reportCutLoop)};
    // The compiler drops all the code after a loop that it knows to be endless, including the canary. A loop with two
    // exits is left as it is: a third exit would prevent unrolling, which can change the last bit.
    for (const Loop& loop : doubtful) {
        if (!loop.conditionChanges || !hasOwnWayOut(code, loop)) {
            leaveWhen("nlab_positive < 0.0", loop, edits);
        }
    }
    // A discarded pixel cannot report. So `discard` only ends its loops, as in the driver, and the real `discard`
    // comes after the canary.
    bool discards = false;
    for (const Statement& statement : code.tree.statements) {
        if (statement.kind == StatementKind::Discard) {
            const TokenIndex index = statement.extent.begin;
            edits.erase({index, index + 1});
            edits.addAfter(index, "nlab_discarded = true");
            discards = true;
        }
    }
    if (discards) {
        for (const Loop& loop : loops) {
            leaveWhen("nlab_discarded", loop, edits);
        }
        wrapping.declarations += " bool nlab_discarded = false;";
        wrapping.finish += " if (nlab_discarded) discard;";
    }
    return wrapping;
}

} // namespace

std::optional<LoopWrapping> limitLoops(Code& code, std::span<const Loop> loops, LoopLimit limit, bool isVertex,
                                       std::uint16_t entry, const std::filesystem::path& library) {
    std::vector<Loop> doubtful;
    const std::vector<bool> inLibrary = libraryFilesOf(code, entry, library);
    std::ranges::copy_if(loops, std::back_inserter(doubtful), [&](const Loop& loop) {
        return !loop.counted && !inLibrary[code.tokens[loop.statement->extent.begin].file];
    });
    const bool limitedByShader = limit.keeper == LoopLimit::Keeper::Shader;
    if (limitedByShader && doubtful.empty()) {
        return std::nullopt;
    }
    // The factor 2 leaves room for loops that the compiler and our other rewrites add.
    if (!limitedByShader &&
        (loops.empty() || !limit.reported || 2 * mostIterationsInAll(code, loops) < limit.iterations)) {
        return std::nullopt;
    }
    TokenEdits edits;
    LoopWrapping wrapping =
        limitedByShader ? shareBudget(code, limit, doubtful, edits) : addCanary(code, isVertex, loops, doubtful, edits);
    edits.applyTo(code);
    if (limit.reported) {
        wrapping.extensions = "#extension GL_ARB_shader_atomic_counters : enable\n"
                              "#extension GL_ARB_shading_language_420pack : enable\n";
        wrapping.declarations.insert(0, "layout(binding = 0, offset = 0) uniform atomic_uint nlab_cutLoops; ");
    }
    return wrapping;
}

Diagnostic loopsCutShort(LoopLimit limit) {
    if (limit.keeper == LoopLimit::Keeper::Driver) {
        return error("loops-cut-short",
                     "the software renderer stopped this shader's loops after {} iterations in all, so the picture is "
                     "wrong",
                     limit.iterations)
            .withHint("look for a loop that never ends, use fewer steps, or draw on a graphics card");
    }
    return error("endless-loop", "this shader's loops had not ended after {} iterations, and were stopped",
                 limit.iterations)
        .withHint("look for a loop that never ends");
}

} // namespace noiselab::glsl
