#include "glsl/rewrite/redeclared_parameters.hpp"

#include "glsl/rewrite/token_edits.hpp"

#include <set>
#include <utility>

namespace noiselab::glsl {

void makeRoomForRedeclaredParameters(Code& code) {
    std::set<TokenIndex> declaredAgain;
    for (const Redeclaration& redeclaration : code.semantics.redeclarations) {
        declaredAgain.insert(redeclaration.earlier);
    }
    std::set<const Statement*> bodies;
    TokenEdits edits;
    for (const Variable& variable : code.tree.variables) {
        if (variable.scope == Scope::Parameter && variable.owner != nullptr && declaredAgain.contains(variable.name) &&
            bodies.insert(variable.owner).second) {
            edits.addAfter(variable.owner->extent.begin, "{");
            edits.addBefore(variable.owner->extent.end - 1, "}");
        }
    }
    edits.applyTo(code);
}

} // namespace noiselab::glsl
