#include "glsl/errors/review.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

void reviewDeclaredName(Review& review, TokenIndex name) {
    const std::string_view text = review.code.text(name);
    if (isReservedEverywhere(text) || (builtInType(text).isKnown() && !isTakenByLaterGlsl(text))) {
        review.addAtToken(error("compile", "'{}' is one of GLSL's own words, so it cannot be a name", text)
                              .withHint("choose another name"),
                          name);
    }
}

void reviewType(Review& review, const TypeSyntax& syntax, Type type) {
    const Code& code = review.code;
    if (!code.semantics.innermost(type).isKnown()) {
        reviewUnknownType(review, syntax.type);
    }
    for (const Dimension& dimension : syntax.dimensions) {
        if (!dimension.length || !code.typeOf(*dimension.length).isKnown()) {
            continue;
        }
        const ExpressionId length = *dimension.length;
        if (!code.meaning(length).isConstant) {
            review.addAtExpression(error("compile", "an array's length must be a constant")
                                       .withHint("use a number, or a variable that is declared 'const int'"),
                                   length);
        } else if (!code.typeOf(length).isIntegral() || code.constantValue(length).value_or(1) < 1) {
            review.addAtExpression(error("compile", "an array's length must be a whole number from 1"), length);
        }
    }
}

void reviewInitialiser(Review& review, const Variable& variable, ExpressionId value) {
    const Code& code = review.code;
    const Type type = code.typeOf(variable);
    const bool hasLaterRules = code.environment.rules.version >= 420;
    if (code.expression(value).kind == ExpressionKind::List && !hasLaterRules) {
        review.addAtExpression(error("compile", "this version of GLSL has no lists in braces")
                                   .withHint("write {}", code.nameOf(type) + "(...)"),
                               value);
    } else if (!review.converts(value, type)) {
        review.addAtExpression(error("compile", "'{}' is {}, so it cannot hold {}", code.text(variable.name),
                                     code.nameOf(type), review.typeName(value))
                                   .withHint(review.conversionHint(value, type)),
                               value);
    } else if (variable.isConst && code.typeOf(value).isKnown() && !code.meaning(value).isConstant &&
               (!hasLaterRules || variable.scope == Scope::Global)) {
        review.addAtExpression(error("compile", "'{}' is const, so its value must be known before the shader runs",
                                     code.text(variable.name))
                                   .withHint("remove the 'const' on line {}", review.lineOf(variable.name)),
                               value);
    }
}

void reviewVariable(Review& review, const Variable& variable) {
    const std::string_view name = review.code.text(variable.name);
    reviewDeclaredName(review, variable.name);
    reviewType(review, variable, review.code.typeOf(variable));
    const bool isLocal = variable.owner != nullptr && variable.scope != Scope::Parameter;
    if (isLocal && variable.storage != Storage::Plain && variable.storage != Storage::Const) {
        review.addAtToken(error("compile", "'{}' cannot be declared like this inside a function", name)
                              .withHint("uniforms, inputs and outputs are declared at the top of the file"),
                          variable.first);
    } else if (variable.initialiser) {
        reviewInitialiser(review, variable, variable.initialiser->value);
    } else if (variable.isConst && variable.scope != Scope::Parameter) {
        review.addAtToken(error("compile", "'{}' is const, so it needs its value here", name), variable.name);
    }
}

bool takesColourAndPixel(const Signature& signature) {
    const std::vector<TypedParameter>& parameters = signature.parameters;
    return parameters.size() == 2 && parameters[0].type == Type::numeric(Component::Float, 4) &&
           parameters[1].type == Type::numeric(Component::Float, 2);
}

void reviewFunction(Review& review, const Function& function) {
    const Code& code = review.code;
    const Signature& signature = *code.semantics.signatureOf.at(&function);
    reviewDeclaredName(review, function.name);
    reviewType(review, function.result, signature.result);
    for (std::size_t index = 0; index < function.parameters.size(); ++index) {
        const Parameter& parameter = function.parameters[index];
        if (!parameter.variable && !signature.parameters[index].type.isKnown()) {
            review.addAtToken(error("compile", "the parameter '{}' needs a type", code.text(parameter.type))
                                  .withHint("write {}", fmt::format("float {}", code.text(parameter.type))),
                              parameter.type);
        }
    }
    const auto isRight = [](const Signature* overload) { return takesColourAndPixel(*overload); };
    if (code.text(function.name) == "mainImage" && code.findFunction("main") == nullptr &&
        std::ranges::none_of(code.semantics.overloads.at("mainImage"), isRight)) {
        review.addAtToken(error("compile", "mainImage takes the colour and the pixel's position")
                              .withHint("write void mainImage(out vec4 fragColor, in vec2 fragCoord)"),
                          function.name);
    }
}

} // namespace

void reviewDeclarations(Review& review) {
    const Code& code = review.code;
    for (const Variable& variable : code.tree.variables) {
        if (!review.isFull()) {
            reviewVariable(review, variable);
        }
    }
    for (const Function& function : code.tree.functions) {
        if (!review.isFull()) {
            reviewFunction(review, function);
        }
    }
    for (const auto [name, earlier] : code.semantics.redeclarations) {
        if (review.isFull()) {
            return;
        }
        const Token& first = code.tokens[earlier];
        const std::string place =
            fmt::format("{}:{}", code.source.files()[first.file].text.path.filename().string(), first.line);
        review.addAtToken(error("compile", "'{}' is already declared, at {}", code.text(name), place)
                              .withHint(code.text(name + 1) == "=" ? "to change its value, leave out the type"
                                                                   : "choose another name"),
                          name);
    }
}

} // namespace noiselab::glsl
