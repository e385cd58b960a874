#include "base/text.hpp"
#include "glsl/errors/review.hpp"
#include "glsl/semantics/built_ins.hpp"
#include "glsl/semantics/signature_text.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

using Arguments = std::span<const ExpressionId>;

void reviewNumericConstructor(Review& review, ExpressionId id, Arguments arguments) {
    const Type made = review.code.typeOf(id);
    int given = 0;
    for (const ExpressionId argument : arguments) {
        const Type type = review.code.typeOf(argument);
        if (!type.isNumeric()) {
            review.addAtExpression(
                error("compile", "{} cannot be made from {}", review.typeName(id), review.typeName(argument)),
                argument);
            return;
        }
        if (given >= made.components()) {
            review.addAtExpression(error("compile", "this argument is one too many: {} is full with {} components",
                                         review.typeName(id), made.components()),
                                   argument);
            return;
        }
        given += type.components();
    }
    const Type first = arguments.empty() ? Type{} : review.code.typeOf(arguments[0]);
    const bool fillsAlone = arguments.size() == 1 && (first.isScalar() || (first.isMatrix() && made.isMatrix()));
    if (given < made.components() && !fillsAlone) {
        review.addAtExpression(
            error("compile", "{} needs {} components, and these are {}", review.typeName(id), made.components(), given)
                .withHint(made.rows == 4 && given == 3 ? "for a colour, add 1.0 as its alpha" : ""),
            id);
    }
}

void reviewPartsOfConstructor(Review& review, ExpressionId id, Arguments arguments, std::span<const Type> wanted) {
    if (arguments.size() != wanted.size()) {
        review.addAtExpression(error("compile", "{} needs {} values, and these are {}", review.typeName(id),
                                     wanted.size(), arguments.size()),
                               id);
        return;
    }
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (!review.converts(arguments[index], wanted[index])) {
            review.addAtExpression(error("compile", "argument {} of {} must be {}, not {}", index + 1,
                                         review.typeName(id), review.code.nameOf(wanted[index]),
                                         review.typeName(arguments[index]))
                                       .withHint(review.conversionHint(arguments[index], wanted[index])),
                                   arguments[index]);
            return;
        }
    }
}

void reviewConstructor(Review& review, ExpressionId id, Arguments arguments) {
    const Code& code = review.code;
    const Type made = code.typeOf(id);
    std::vector<Type> parts;
    if (made.kind == TypeKind::Array) {
        constexpr std::int64_t longest = 1 << 20;
        parts.assign(std::clamp<std::int64_t>(code.semantics.lengthOf(made).value_or(0), 0, longest),
                     code.semantics.elementOf(made));
        reviewPartsOfConstructor(review, id, arguments.subspan(1), parts);
    } else if (made.kind == TypeKind::Struct) {
        for (const std::size_t member : code.tree.structures[made.index].members) {
            parts.push_back(code.semantics.variableTypes[member]);
        }
        reviewPartsOfConstructor(review, id, arguments, parts);
    } else if (made.isNumeric()) {
        reviewNumericConstructor(review, id, arguments);
    }
}

/// The distance is lower for an overload that the user more likely meant. The first argument counts most, because it
/// is most often right.
int distanceOf(const Review& review, const Signature& signature, Arguments arguments) {
    int distance = 100 * static_cast<int>(std::abs(std::ssize(signature.parameters) - std::ssize(arguments)));
    for (std::size_t index = 0; index < std::min(arguments.size(), signature.parameters.size()); ++index) {
        const Type given = review.code.typeOf(arguments[index]);
        const Type wanted = signature.parameters[index].type;
        if (!costOfPassing(given, signature.parameters[index], review.code.environment.rules)) {
            const bool sameShape = given.isNumeric() && wanted.isNumeric() && given.rows == wanted.rows;
            distance += (index == 0 ? 15 : 10) - (sameShape ? 2 : 0);
        }
    }
    return distance;
}

/// The most likely overload comes first.
std::vector<const Signature*> candidatesFor(const Review& review, ExpressionId id, Arguments arguments) {
    const Code& code = review.code;
    const TokenIndex name = code.expression(id).token;
    std::vector<const Signature*> candidates;
    if (const auto own = code.semantics.overloads.find(code.text(name)); own != code.semantics.overloads.end()) {
        std::ranges::copy_if(own->second, std::back_inserter(candidates),
                             [&](const Signature* signature) { return signature->declaration->name < name; });
    }
    for (const Signature& signature : builtInOverloads(code.text(name))) {
        if (signature.since <= code.environment.rules.version) {
            candidates.push_back(&signature);
        }
    }
    std::ranges::stable_sort(candidates, {},
                             [&](const Signature* signature) { return distanceOf(review, *signature, arguments); });
    return candidates;
}

void reviewWrongArguments(Review& review, ExpressionId id, Arguments arguments) {
    const Code& code = review.code;
    const std::string_view name = code.text(code.expression(id).token);
    const std::vector<const Signature*> candidates = candidatesFor(review, id, arguments);
    if (candidates.empty()) {
        return;
    }
    const std::span<const TypedParameter> parameters = candidates[0]->parameters;
    Diagnostic diagnostic =
        error("compile", "{} takes {} arguments here, not {}", name, parameters.size(), arguments.size());
    ExpressionId blamed = id;
    for (std::size_t index = 0; parameters.size() == arguments.size() && blamed == id && index < arguments.size();
         ++index) {
        const Type given = code.typeOf(arguments[index]);
        if (costOfPassing(given, parameters[index], code.environment.rules)) {
            continue;
        }
        blamed = arguments[index];
        const bool readsCube = given.rows == 3 && index == 1 && review.typeName(arguments[0]) == "sampler2D" &&
                               review.spell(arguments[0]).starts_with("iChannel");
        diagnostic = error("compile", "argument {} of {} must be {}, not {}", index + 1, name,
                           describeParameter(code, parameters[index]), code.nameOf(given));
        if (readsCube) {
            diagnostic.hint = "a vec3 looks up a cube map: declare the channel with #iChannel0::Type \"CubeMap\"";
        } else if (parameters[index].direction == Storage::In) {
            diagnostic.hint = review.conversionHint(blamed, parameters[index].type);
        }
    }
    constexpr std::size_t mostListed = 4;
    for (const Signature* candidate : std::span(candidates).first(std::min(candidates.size(), mostListed))) {
        diagnostic.candidates.push_back(describeOverload(code, name, *candidate));
    }
    review.addAtExpression(diagnostic, blamed);
}

} // namespace

void reviewCall(Review& review, ExpressionId id) {
    const Code& code = review.code;
    const Meaning& meaning = code.meaning(id);
    const TokenIndex name = code.expression(id).token;
    const Arguments arguments = code.tree.operandsOf(id);
    // A variable may use a name that only later GLSL gave to a function. We rename it, so it shadows nothing.
    if (meaning.variable && !isTakenByLaterGlsl(code.text(name))) {
        review.addAtToken(
            error("compile", "'{}' is a variable here, so it cannot be called", code.text(name))
                .withHint(meaning.referent == Referent::Nothing
                              ? "to multiply, write * before the bracket"
                              : Message::format("the variable on line {} hides the function: give it another name",
                                                review.lineOf(code.tree.variables[*meaning.variable].name))),
            name);
        return;
    }
    if (meaning.referent == Referent::Nothing) {
        reviewUnknownName(review, id);
        return;
    }
    if (!std::ranges::all_of(arguments, [&](ExpressionId argument) { return code.typeOf(argument).isKnown(); })) {
        return;
    }
    if (meaning.referent == Referent::Constructor) {
        reviewConstructor(review, id, arguments);
    } else if (meaning.signature == nullptr) {
        reviewWrongArguments(review, id, arguments);
    }
}

} // namespace noiselab::glsl
