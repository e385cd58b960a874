#include "glsl/debug/subject.hpp"

#include "glsl/debug/probes.hpp"
#include "glsl/rewrite/library.hpp"
#include "glsl/semantics/constant_contexts.hpp"

#include <algorithm>

namespace noiselab::glsl {

Subject::Subject(const Code& parsed, const Function& entry, std::vector<bool> inLibrary, bool entersLibrary)
    : code(parsed), entryPoint(entry), inLibrary_(std::move(inLibrary)), entersLibrary_(entersLibrary),
      running_(functionsThatRun(parsed, entry)), mustStayConstant_(expressionsThatMustBeConstant(parsed)) {
    for (const Variable& variable : code.tree.variables) {
        if (variable.storage == Storage::Const) {
            const ExpressionRange range = expressionsIn(code.tree, {variable.name, variable.end});
            std::fill(mustStayConstant_.begin() + range.begin, mustStayConstant_.begin() + range.end, true);
        }
    }
}

bool Subject::shows(const Function& function) const {
    return function.body != nullptr && (entersLibrary_ || !isLibraryFunction(code, function, inLibrary_));
}

bool Subject::shows(const Variable& global) const {
    const bool isComputed = global.storage == Storage::Plain || global.storage == Storage::Const;
    return global.initialiser && isComputed && !inLibrary_[code.tokens[global.name].file];
}

bool Subject::runs(const Function& function) const {
    const auto signature = code.semantics.signatureOf.find(&function);
    return signature != code.semantics.signatureOf.end() && running_.contains(signature->second);
}

bool Subject::callsShown(ExpressionId id) const {
    return std::ranges::any_of(targetsOf(code, id), [&](const Signature* target) {
        return target->definition != nullptr && shows(*target->definition);
    });
}

bool Subject::callsHidden(ExpressionId id) const {
    return code.meaning(id).referent == Referent::Function && !callsShown(id);
}

std::vector<ExpressionId> Subject::partsOf(ExpressionId root) const {
    std::vector<ExpressionId> parts;
    for (ExpressionId id = expressionsIn(code.tree, code.expression(root).extent).begin; id <= root; ++id) {
        if (!mustStayConstant_[id]) {
            parts.push_back(id);
        }
    }
    return parts;
}

std::vector<ExpressionId> Subject::rootsOf(const Statement& statement) const {
    std::vector<ExpressionId> roots;
    for (const Declaration* declaration : {statement.declaration, statement.declaredCondition}) {
        for (const std::size_t index : declaration != nullptr ? declaration->variables : std::vector<std::size_t>()) {
            if (const auto& initialiser = code.tree.variables[index].initialiser) {
                roots.push_back(initialiser->value);
            }
        }
    }
    for (const auto& root : {statement.start, statement.expression, statement.step}) {
        if (root) {
            roots.push_back(*root);
        }
    }
    return roots;
}

std::string Subject::nameAt(TokenIndex index) const {
    const std::string_view text = code.text(index);
    const std::string_view name = afterOwnPrefix(text);
    // A variant of a library function is called `nlab_NAME_2`.
    const bool isVariant = name.size() != text.size() && code.text(index + 1) == "(";
    return std::string(isVariant ? name.substr(0, name.rfind('_')) : name);
}

std::string Subject::nameAt(Extent extent) const {
    std::string name;
    for (TokenIndex index = extent.begin; index < extent.end; ++index) {
        name += nameAt(index);
    }
    return name;
}

const std::string& Subject::fileAt(TokenIndex index) const {
    return code.source.files()[tokenAt(code.tokens, index).file].text.name;
}

Location Subject::lineAt(TokenIndex index) const {
    const Token& token = tokenAt(code.tokens, index);
    return code.source.locate(token.file, token.line);
}

const Statement* loopAround(const Statement& statement) {
    return repeatedPartAround(statement).parent;
}

} // namespace noiselab::glsl
