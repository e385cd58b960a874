#include "glsl/rewrite/index_clamp.hpp"

#include "glsl/semantics/intervals.hpp"

namespace noiselab::glsl {

namespace {

struct VaryingIndex {
    ExpressionId expression;
    std::int64_t last;
};

std::vector<VaryingIndex> varyingIndicesOf(const Code& code, const std::vector<bool>& trusted) {
    std::vector<VaryingIndex> found;
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        const Expression& expression = code.expression(id);
        if (expression.kind != ExpressionKind::Index || trusted[code.tokens[expression.token].file]) {
            continue;
        }
        const Type indexed = code.typeOf(code.tree.operandsOf(id)[0]);
        const Meaning& index = code.meaning(code.tree.operandsOf(id)[1]);
        const auto length = code.semantics.lengthOf(indexed);
        // The driver must see which sampler of an array is meant.
        const bool picksSampler = code.semantics.innermost(indexed).kind == TypeKind::Opaque;
        if (length && !index.isConstant && index.type.isScalar() && index.type.isIntegral() && !picksSampler) {
            found.push_back({id, *length - 1});
        }
    }
    return found;
}

} // namespace

std::string clampIndices(Code& code, const std::vector<bool>& trusted) {
    std::vector<VaryingIndex> indices = varyingIndicesOf(code, trusted);
    if (indices.empty() || !code.tree.errors.empty()) {
        return {};
    }
    // A clamp that is not needed can still change how the driver unrolls a loop, and so the last bit.
    const IntervalFinder intervals(code);
    std::erase_if(indices, [&](VaryingIndex index) {
        const auto values = intervals.of(code.tree.operandsOf(index.expression)[1]);
        return values && values->low >= 0 && values->high <= static_cast<double>(index.last);
    });
    for (const auto [id, last] : indices) {
        code.replace(code.expression(id).token, "[nlab_clampIndex(int((");
        code.replace(code.expression(id).extent.end - 1, fmt::format(")), {})]", last));
    }
    // We add a function of our own, because the user's code may have a variable called `clamp`.
    return indices.empty() ? "" : "int nlab_clampIndex(int index, int last) { return clamp(index, 0, last); } ";
}

} // namespace noiselab::glsl
