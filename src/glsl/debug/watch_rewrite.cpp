#include "glsl/debug/watch_rewrite.hpp"

#include "base/unreached.hpp"
#include "glsl/debug/instrument_rewrite.hpp"
#include "glsl/debug/value_words.hpp"
#include "glsl/debug/watch_plan.hpp"
#include "glsl/rewrite/token_edits.hpp"

#include <algorithm>
#include <set>

namespace noiselab::glsl {
namespace {

/// `nlab_record` returns a value so that it can stand inside a condition.
constexpr std::string_view recorderText = R"(
    vec4 nlab_watched = vec4({:.9e}, 0.0, 0.0, 0.0);
    int nlab_pass = -1;
    bool nlab_discarded = false;
    bool nlab_holds = false;
    vec4 nlab_fragData[4];
    bool nlab_record(vec4 nlab_value) {{
        nlab_watched = !nlab_discarded {} ? nlab_value : nlab_watched;
        return true;
    }})";

std::string recordingOf(const WatchPlan& plan) {
    return fmt::format("nlab_record({})", widenedToVec4(fmt::format("({})", plan.expression), plan.watched.type.rows));
}

std::string returnTypeOf(const Code& code, const Function& function) {
    return code.typeText(function.result, function.name) + " ";
}

class WatchWriter {
public:
    WatchWriter(const WatchPlan& plan, const Code& code, TokenEdits& edits)
        : plan_(plan), code_(code), edits_(edits), record_(recordingOf(plan)) {
        for (const Probe& probe : plan.probes) {
            probes_.emplace(probe.statement, probe.when);
        }
    }

    /// Statements must come outermost first, so that their braces nest.
    void write(const Statement& statement) {
        const auto has = [&](Probe::When when) { return probes_.contains({&statement, when}); };
        const auto [begin, end] = statement.extent;
        const bool jumps = statement.isJump();
        const bool discards = statement.kind == StatementKind::Discard;
        const bool counts = &statement == plan_.repeated && plan_.watched.watch.iteration;
        const bool addsCode = counts || discards || has(Probe::When::Before) || has(Probe::When::After);
        if (addsCode && (jumps || statement.standsAlone())) {
            edits_.addBefore(begin, "{");
            edits_.addAfter(end - 1, "}");
        }
        if (counts) {
            edits_.addBefore(begin, "++nlab_pass;");
        }
        if (has(Probe::When::Before)) {
            edits_.addBefore(begin, record_ + ";");
        }
        if (has(Probe::When::Decided)) {
            edits_.addAfter(begin, "(nlab_holds =");
            edits_.addAfter(statement.head.end - 1, fmt::format(", {}, nlab_holds)", record_));
        }
        if (has(Probe::When::After)) {
            if (jumps) {
                recordBeforeLeaving(statement);
            } else {
                edits_.addAfter(end - 1, record_ + ";");
            }
        }
        if (discards) {
            returnInsteadOfDiscarding(statement);
        }
    }

private:
    /// The returned expression is evaluated first, because it may change the watched variable.
    void recordBeforeLeaving(const Statement& jump) {
        const auto [begin, end] = jump.extent;
        const std::string type = returnTypeOf(code_, *jump.function);
        if (!jump.expression || type == "void ") {
            edits_.addBefore(begin, record_ + ";");
            return;
        }
        edits_.erase({begin, begin + 1});
        edits_.addBefore(begin, type + "nlab_result = (");
        edits_.addBefore(end - 1, ")");
        edits_.addAfter(end - 1, record_ + "; return nlab_result;");
    }

    void returnInsteadOfDiscarding(const Statement& discard) {
        const TokenIndex keyword = discard.extent.begin;
        const std::string type = returnTypeOf(code_, *discard.function);
        edits_.erase({keyword, keyword + 1});
        edits_.addBefore(keyword, "nlab_discarded = true;");
        edits_.addBefore(keyword, type == "void " ? "return" : type + "nlab_nothing; return nlab_nothing");
    }

    const WatchPlan& plan_;
    const Code& code_;
    TokenEdits& edits_;
    std::string record_;
    std::set<std::pair<const Statement*, Probe::When>> probes_;
};

/// A function now returns in place of discarding, so its callers keep running. Their loops must still end.
void leaveLoopsOnceDiscarded(const Code& code, const Function& entryPoint, TokenEdits& edits) {
    const auto discardsInCallee = [&](const Statement& statement) {
        return statement.kind == StatementKind::Discard && statement.function != &entryPoint;
    };
    if (std::ranges::none_of(code.tree.statements, discardsInCallee)) {
        return;
    }
    for (const Statement& statement : code.tree.statements) {
        if (statement.parent != nullptr && statement.parent->isLoop()) {
            edits.addBefore(statement.extent.begin, "{ if (nlab_discarded) break;");
            edits.addAfter(statement.extent.end - 1, "}");
        }
    }
}

} // namespace

Result<Watched> insertWatch(const Watch& watch, Code& code, const Function& entryPoint, const WatchContext& context) {
    const auto plan = planWatch(watch, code, entryPoint, context);
    RETURN_IF_FAILED(plan);
    TokenEdits edits;
    edits.addBefore(0, fmt::format(recorderText, double{unreachedValue},
                                   watch.iteration ? fmt::format("&& nlab_pass == {}", *watch.iteration) : ""));
    edits.addAfter(code.tokens.size() - 1,
                   fmt::format("void nlab_startWatch() {{ {}; }}", plan->atStart ? recordingOf(*plan) : ""));
    demoteOutputs(code, edits);
    WatchWriter writer(*plan, code, edits);
    leaveLoopsOnceDiscarded(code, entryPoint, edits);
    for (const Statement& statement : code.tree.statements) {
        writer.write(statement);
    }
    edits.applyTo(code);
    for (Token& token : code.tokens) {
        if (token.is("gl_FragData")) {
            token.text = "nlab_fragData";
        }
    }
    return plan->watched;
}

} // namespace noiselab::glsl
