#include "base/text.hpp"
#include "glsl/errors/review.hpp"
#include "glsl/semantics/built_ins.hpp"
#include "glsl/semantics/writes.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace noiselab::glsl {
namespace {

Diagnostic badSwizzle(const Review& review, ExpressionId owner, std::string_view letters) {
    const Type type = review.code.typeOf(owner);
    const std::string typeName = review.typeName(owner);
    constexpr std::array<std::string_view, 3> sets{"xyzw", "rgba", "stpq"};
    if (letters.size() > 4 && letters.find_first_not_of("xyzwrgbastpq") == std::string_view::npos) {
        return error("compile", "a vector has at most four components, and '.{}' picks {}", letters, letters.size());
    }
    for (const char letter : letters) {
        const auto* set = std::ranges::find_if(sets, [&](auto each) { return each.find(letter) != each.npos; });
        if (set != sets.end() && static_cast<int>(set->find(letter)) < type.rows) {
            continue;
        }
        const std::string_view has = (set != sets.end() ? *set : sets[0]).substr(0, type.rows);
        const bool isWord = letters.size() > 4;
        return error("compile", "{} has no {}; it has {} and {}", typeName,
                     isWord ? std::string(letters) : std::string(1, letter),
                     fmt::join(has.substr(0, has.size() - 1), ", "), has.back())
            .withHint(letters == "length" ? Message::format("write {}", "length(" + review.spell(owner) + ")") : "");
    }
    return error("compile", "'.{}' mixes two sets of letters", letters)
        .withHint("use only x, y, z and w, or only r, g, b and a");
}

Diagnostic badMember(const Review& review, ExpressionId owner, std::string_view name) {
    const Code& code = review.code;
    const Type type = code.typeOf(owner);
    if (type.isVector()) {
        return badSwizzle(review, owner, name);
    }
    const Diagnostic missing = error("compile", "{} has no '.{}'", code.nameOf(type), name);
    if (type.isScalar()) {
        return missing.withHint("it is one number: use it as it is, or make a vector with vec3(x)");
    }
    if (type.kind != TypeKind::Struct) {
        return missing.withHint(name == "length" ? Message::format("write {}", ".length()")
                                                 : "pick an element or a column first, with [0]");
    }
    std::vector<std::string> names;
    for (const std::size_t member : code.tree.structures[type.index].members) {
        names.emplace_back(code.text(code.tree.variables[member].name));
    }
    const auto nearest = nearestWord(name, names);
    return missing.withHint(nearest ? Message::format("did you mean '{}'?", *nearest)
                                    : Message::format("it has {}", join(names, ", ")));
}

void reviewIndex(Review& review, ExpressionId indexed, ExpressionId index) {
    const Code& code = review.code;
    const Type type = code.typeOf(indexed);
    const auto length = code.semantics.lengthOf(type);
    const auto position = code.constantValue(index);
    if (type.kind != TypeKind::Array && !length) {
        review.addAtExpression(error("compile", "{} has no elements to pick with []", code.nameOf(type)), indexed);
    } else if (code.typeOf(index) != intType && code.typeOf(index) != uintType) {
        review.addAtExpression(error("compile", "an index must be int, not {}", review.typeName(index))
                                   .withHint(review.conversionHint(index, intType)),
                               index);
    } else if (length && position && (*position < 0 || *position >= static_cast<double>(*length))) {
        review.addAtExpression(error("compile", "{} has no element {:.0f}", code.nameOf(type), *position)
                                   .withHint("its elements are counted from 0 to {}", *length - 1),
                               index);
    }
}

Message hintForOperands(const Review& review, std::string_view sign, ExpressionId left, ExpressionId right) {
    const Type one = review.code.typeOf(left);
    const Type other = review.code.typeOf(right);
    const bool hasFloat = one.component == Component::Float || other.component == Component::Float;
    const bool compares = sign == "<" || sign == ">" || sign == "<=" || sign == ">=";
    if (sign == "%" && hasFloat) {
        return "% is for ints only: use mod(x, y) for floats";
    }
    if (sign == "^" && hasFloat) {
        return "for a power, write pow(x, y)";
    }
    if (sign == "&&" || sign == "||") {
        return "each side must be a comparison, such as x > 0.0";
    }
    if ((sign == "&" || sign == "|") && one == boolType) {
        return Message::format("write {}", std::string(2, sign[0]));
    }
    if (compares && one == boolType) {
        return "compare twice, as in a < x && x < b";
    }
    if (compares && (one.isVector() || other.isVector())) {
        return "compare one component, or compare them all with lessThan() or greaterThan()";
    }
    if (one.component == Component::Bool || other.component == Component::Bool) {
        return "a bool is not a number: float(b) makes it 0.0 or 1.0";
    }
    if (one.isVector() && other.isVector() && one.rows != other.rows) {
        return one.rows > other.rows ? review.conversionHint(left, other) : review.conversionHint(right, one);
    }
    if (one.isIntegral() && other.isIntegral()) {
        return one.component == Component::Int ? review.conversionHint(left, one.madeOf(Component::Uint))
                                               : review.conversionHint(right, other.madeOf(Component::Uint));
    }
    return {};
}

void addBadOperands(Review& review, ExpressionId id, std::string_view sign) {
    const ExpressionId left = review.code.tree.operandsOf(id)[0];
    const ExpressionId right = review.code.tree.operandsOf(id)[1];
    review.addAtExpression(
        error("compile", "'{}' cannot join {} and {}", sign, review.typeName(left), review.typeName(right))
            .withHint(hintForOperands(review, sign, left, right)),
        id);
}

void reviewAssignment(Review& review, ExpressionId id, ExpressionId target, ExpressionId value) {
    const Code& code = review.code;
    const Type wanted = code.typeOf(target);
    std::string_view sign = code.text(code.expression(id).token);
    sign.remove_suffix(1);
    const Type result =
        sign.empty() ? code.typeOf(value) : code.environment.rules.ofBinary(sign, wanted, code.typeOf(value));
    if (!result.isKnown()) {
        addBadOperands(review, id, sign);
        return;
    }
    const bool fits = sign.empty() ? review.converts(value, wanted) : result == wanted;
    if (!fits) {
        review.addAtExpression(error("compile", "'{}' is {}, so it cannot hold {}", review.spell(target),
                                     code.nameOf(wanted), code.nameOf(result))
                                   .withHint(review.conversionHint(value, wanted)),
                               value);
    }
}

std::optional<Diagnostic> whyReadOnly(const Review& review, ExpressionId root) {
    const Code& code = review.code;
    const Meaning& meaning = code.meaning(root);
    const std::string_view name = code.text(code.expression(root).token);
    if (code.expression(root).kind != ExpressionKind::Name) {
        return error("compile", "only a variable can be changed, and this is not one");
    }
    const Diagnostic readOnly =
        error("compile", "'{}' can only be read", name)
            .withHint("its value comes from outside the shader: copy it into a variable of your own, and change that");
    if (!meaning.variable) {
        const auto builtIn = builtInVariable(name);
        return builtIn && !builtIn->isWritable ? std::optional(readOnly) : std::nullopt;
    }
    const Variable& variable = code.tree.variables[*meaning.variable];
    if (variable.isConst) {
        return error("compile", "'{}' is const, so it cannot be changed", name)
            .withHint("remove the 'const' on line {}", review.lineOf(variable.name));
    }
    return variable.storage == Storage::Uniform ? std::optional(readOnly) : std::nullopt;
}

void reviewWrites(Review& review, ExpressionId id) {
    const Code& code = review.code;
    if (code.expression(id).kind == ExpressionKind::Call && code.meaning(id).signature == nullptr) {
        return;
    }
    for (const ExpressionId target : operandsWrittenBy(code, id)) {
        const Expression& written = code.expression(target);
        std::string letters(
            written.kind == ExpressionKind::Member && !code.meaning(target).variable ? code.text(written.token) : "");
        std::ranges::sort(letters);
        if (const auto reason = whyReadOnly(review, code.rootOf(target))) {
            review.addAtExpression(*reason, target);
        } else if (std::ranges::adjacent_find(letters) != letters.end()) {
            review.addAtExpression(error("compile", "'.{}' would set one component twice", code.text(written.token)),
                                   target);
        }
    }
}

/// All the operands of the expression must have known types.
void reviewOperation(Review& review, ExpressionId id) {
    const Expression& expression = review.code.expression(id);
    const std::span<const ExpressionId> operands = review.code.tree.operandsOf(id);
    const std::string_view text = review.code.text(expression.token);
    if (expression.kind == ExpressionKind::Index) {
        reviewIndex(review, operands[0], operands[1]);
    } else if (expression.kind == ExpressionKind::Assignment) {
        reviewAssignment(review, id, operands[0], operands[1]);
    } else if (expression.kind == ExpressionKind::Conditional) {
        reviewCondition(review, operands[0]);
    }
    if (review.code.typeOf(id).isKnown()) {
        return;
    }
    switch (expression.kind) {
    case ExpressionKind::Literal:
        review.addAtExpression(error("compile", "'{}' is not a number that GLSL can read", text)
                                   .withHint("write numbers like 2, 2.0 or 2e-3, and a product like 2.0 * x"),
                               id);
        break;
    case ExpressionKind::TypeName: reviewUnknownType(review, expression.token); break;
    case ExpressionKind::Member:
        if (!review.code.meaning(id).variable) {
            review.addAtToken(badMember(review, operands[0], text), expression.token);
        }
        break;
    case ExpressionKind::Binary: addBadOperands(review, id, text); break;
    case ExpressionKind::Prefix:
    case ExpressionKind::Postfix:
        review.addAtExpression(error("compile", "'{}' cannot be used on {}", text, review.typeName(operands[0])), id);
        break;
    case ExpressionKind::Conditional:
        review.addAtExpression(error("compile", "the two sides of ':' must have one type, and are {} and {}",
                                     review.typeName(operands[1]), review.typeName(operands[2])),
                               id);
        break;
    default: break;
    }
}

} // namespace

void reviewExpression(Review& review, ExpressionId id) {
    const Code& code = review.code;
    const ExpressionKind kind = code.expression(id).kind;
    const auto isKnown = [&](ExpressionId operand) { return code.semantics.innermost(code.typeOf(operand)).isKnown(); };
    const bool operandsAreKnown = std::ranges::all_of(code.tree.operandsOf(id), isKnown);
    if (operandsAreKnown) {
        reviewWrites(review, id);
    }
    if (kind == ExpressionKind::Name && code.meaning(id).referent == Referent::Nothing) {
        reviewUnknownName(review, id);
    } else if (kind == ExpressionKind::Call || kind == ExpressionKind::ArrayConstructor) {
        reviewCall(review, id);
    } else if (operandsAreKnown) {
        reviewOperation(review, id);
    }
}

} // namespace noiselab::glsl
