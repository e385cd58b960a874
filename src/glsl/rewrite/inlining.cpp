#include "glsl/rewrite/inlining.hpp"

#include "glsl/semantics/call_graph.hpp"
#include "glsl/syntax/shape_check.hpp"

#include <algorithm>
#include <map>

namespace noiselab::glsl {
namespace {

class Inliner {
public:
    explicit Inliner(const Code& code) : code_(code) {}

    Status run() {
        // A global's initialiser may call functions too.
        for (const Variable& variable : code_.tree.variables) {
            if (variable.scope == Scope::Global && variable.initialiser) {
                measure({variable.name, variable.end}, 0);
            }
        }
        for (const Function& function : code_.tree.functions) {
            tokensOf(function, 0);
        }
        return status_;
    }

private:
    double tokensOf(const Function& function, int callDepth) {
        // GLSL has no recursion, so one that is still being measured is not the one that a call means.
        const auto [tokens, isNew] = tokens_.try_emplace(&function);
        if (callDepth > maxNesting) {
            refuse(function.name, error("too-deep", "calls may nest at most {} deep", maxNesting));
        }
        if (isNew && status_ && function.body != nullptr) {
            tokens->second = measure({function.name, function.extent.end}, callDepth);
        }
        return tokens->second;
    }

    /// The tokens of `extent`, with each call replaced by its function.
    double measure(Extent extent, int callDepth) {
        auto tokens = static_cast<double>(extent.end - extent.begin);
        const ExpressionRange range = expressionsIn(code_.tree, extent);
        for (ExpressionId id = range.begin; status_ && id < range.end; ++id) {
            if (code_.expression(id).kind == ExpressionKind::Call) {
                tokens += tokensOfCall(id, callDepth);
            }
        }
        addToTotal(tokens, extent.begin);
        return tokens;
    }

    double tokensOfCall(ExpressionId call, int callDepth) {
        double largest = 0;
        for (const Signature* target : targetsOf(code_, call)) {
            if (target->definition != nullptr) {
                largest = std::max(largest, tokensOf(*target->definition, callDepth + 1));
            }
        }
        return largest;
    }

    void addToTotal(double tokens, TokenIndex blamed) {
        totalTokens_ += tokens;
        if (totalTokens_ > maxInlinedTokens) {
            refuse(blamed, error("too-many-calls",
                                 "with each call replaced by its function, a shader may have at most {} tokens",
                                 maxInlinedTokens)
                               .withHint("a driver copies a function into every call of it: call it once, in a loop"));
        }
    }

    void refuse(TokenIndex blamed, const Diagnostic& reason) {
        if (status_) {
            status_ = reason.at(code_.source.locate(code_.tokens[blamed]));
        }
    }

    const Code& code_;
    std::map<const Function*, double> tokens_;
    double totalTokens_ = 0;
    Status status_;
};

} // namespace

Status checkInlining(const Code& code) {
    for (const auto& [name, overloads] : code.semantics.overloads) {
        if (overloads.size() > maxOverloads) {
            return error("too-many-overloads", "a function may have at most {} overloads", maxOverloads)
                .at(code.source.locate(code.tokens[overloads.back()->declaration->name]));
        }
    }
    return Inliner(code).run();
}

} // namespace noiselab::glsl
