#include "glsl/rewrite/overloads.hpp"

#include "glsl/semantics/built_ins.hpp"
#include "glsl/semantics/call_graph.hpp"

namespace noiselab::glsl {

void separateOverloads(Code& code) {
    std::unordered_set<std::string_view> overloaded;
    std::vector<TokenIndex> names;
    for (const Function& function : code.tree.functions) {
        if (!builtInOverloads(code.text(function.name)).empty()) {
            overloaded.insert(code.text(function.name));
            names.push_back(function.name);
        }
    }
    if (names.empty()) {
        return;
    }
    // A constant can call only the built-in function.
    std::vector<bool> inConstant(code.tree.expressions.size());
    for (const Variable& variable : code.tree.variables) {
        const ExpressionRange range = expressionsIn(code.tree, {variable.name, variable.end});
        if (!variable.isConst) {
            continue;
        }
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            inConstant[id] = true;
        }
    }
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        const TokenIndex name = code.expression(id).token;
        const Meaning& meaning = code.meaning(id);
        if (meaning.referent == Referent::Function && !inConstant[id] && overloaded.contains(code.text(name))) {
            names.push_back(name);
        }
    }
    for (const TokenIndex name : names) {
        code.replace(name, fmt::format("{}{}", ownPrefix, code.text(name)));
    }
}

} // namespace noiselab::glsl
