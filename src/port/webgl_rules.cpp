#include "port/webgl_rules.hpp"

#include <algorithm>

namespace noiselab::port {

std::optional<WebGlViolation> findWebGlViolation(const glsl::Code& code) {
    using glsl::ExpressionKind;
    using glsl::TypeKind;
    const auto isVoidOrArray = [&](glsl::ExpressionId id) {
        return code.typeOf(id).kind == TypeKind::Void || code.typeOf(id).kind == TypeKind::Array;
    };
    for (glsl::ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        const glsl::Expression& expression = code.expression(id);
        const TypeKind type = code.typeOf(id).kind;
        if (expression.kind == ExpressionKind::Conditional && (type == TypeKind::Struct || type == TypeKind::Array)) {
            return WebGlViolation{expression.token, "WebGL has no ?: for structs and arrays"};
        }
        const bool isComma = expression.kind == ExpressionKind::Binary && code.text(expression.token).starts_with(',');
        if (isComma && std::ranges::any_of(code.tree.operandsOf(id), isVoidOrArray)) {
            return WebGlViolation{expression.token,
                                  "WebGL has no comma operator for arrays, or for calls that return nothing"};
        }
    }
    return std::nullopt;
}

} // namespace noiselab::port
