#include "base/text.hpp"
#include "glsl/errors/review.hpp"
#include "glsl/hosts/host_inputs.hpp"
#include "glsl/rewrite/vertex_interface.hpp"
#include "glsl/semantics/built_ins.hpp"
#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// Recognises the HLSL names that people know from Unity and Unreal.
Message hintForHlsl(std::string_view name) {
    constexpr auto names = std::to_array<LegacyName>({{"lerp", "mix"},
                                                      {"frac", "fract"},
                                                      {"fmod", "mod"},
                                                      {"atan2", "atan"},
                                                      {"rsqrt", "inversesqrt"},
                                                      {"ddx", "dFdx"},
                                                      {"ddy", "dFdy"},
                                                      {"tex2D", "texture"},
                                                      {"saturate", "clamp(x, 0.0, 1.0)"},
                                                      {"float2", "vec2"},
                                                      {"float3", "vec3"},
                                                      {"float4", "vec4"},
                                                      {"float2x2", "mat2"},
                                                      {"float3x3", "mat3"}});
    const auto* found = std::ranges::find(names, name, &LegacyName::old);
    return found == names.end() ? "" : Message::format("that is HLSL: in GLSL, write {}", found->current);
}

/// The user's own names come first, and so win a tie for the nearest.
Message hintForMisspelling(const Review& review, std::string_view name, std::vector<std::string> ownNames) {
    if (Message hint = hintForHlsl(name); !hint.empty()) {
        return hint;
    }
    ownNames.insert(ownNames.end(), review.macroNames.begin(), review.macroNames.end());
    for (const auto builtIns : {originalNames(), laterFunctions(), laterReservedWords()}) {
        ownNames.insert(ownNames.end(), builtIns.begin(), builtIns.end());
    }
    ownNames.emplace_back("texture2D");
    if (Message hint = didYouMean(name, ownNames); !hint.empty()) {
        return hint;
    }
    if (const auto nearest = nearestWord(name, review.libraryFunctions)) {
        return Message::format("did you mean '{}', from #include <{}>?", *nearest, libraryInclude);
    }
    return {};
}

std::vector<std::string> structNamesOf(const Code& code) {
    std::vector<std::string> names;
    for (const Structure& structure : code.tree.structures) {
        if (structure.name) {
            names.emplace_back(code.text(*structure.name));
        }
    }
    return names;
}

Diagnostic unknownFunction(const Review& review, std::string_view name) {
    const Code& code = review.code;
    std::vector<std::string> names = structNamesOf(code);
    for (const Function& function : code.tree.functions) {
        if (code.text(function.name) == name) {
            return error("compile", "'{}' is called before it is declared", name)
                .withHint("move the function on line {} above this one", review.lineOf(function.name));
        }
        names.emplace_back(code.text(function.name));
    }
    const Diagnostic unknown = error("compile", "there is no function '{}'", name);
    if (std::ranges::count(review.libraryFunctions, name) != 0) {
        return unknown.withHint("it is in the noise library: add #include <{}>", libraryInclude);
    }
    return unknown.withHint(hintForMisspelling(review, name, std::move(names)));
}

Message hintForWellKnownName(std::string_view name) {
    if (const HostUniform* host = findHostUniform(name)) {
        return Message::format("declare it first: uniform {} {};", host->type, name);
    }
    if (name == "vUv" || name == "v_texcoord") {
        return Message::format("declare it first: in vec2 {};", name);
    }
    if (name == "PI" || name == "M_PI") {
        return Message::format("declare it first: const float {} = 3.14159265;", name);
    }
    return {};
}

/// Explains a name that is declared somewhere else. An earlier declaration in the same function gives the best hint.
std::optional<Diagnostic> outOfScope(const Review& review, TokenIndex use) {
    const Code& code = review.code;
    const std::string_view name = code.text(use);
    std::optional<Diagnostic> found;
    for (const Variable& variable : code.tree.variables) {
        const bool sharesFunction = variable.owner != nullptr && variable.owner->function->extent.contains(use);
        if (code.text(variable.name) != name || (!sharesFunction && variable.scope != Scope::Global)) {
            continue;
        }
        const int line = review.lineOf(variable.name);
        if (variable.end < use) {
            found = error("compile", "'{}' does not exist here", name)
                        .withHint("the one on line {} ends with its braces or its loop: declare it before "
                                  "them",
                                  line);
        } else if (!found) {
            found = error("compile", "'{}' is used before it is declared", name)
                        .withHint("it exists only after its declaration, on line {}", line);
        }
    }
    return found;
}

Diagnostic unknownVariable(const Review& review, TokenIndex use) {
    const Code& code = review.code;
    const std::string_view name = code.text(use);
    if (const auto elsewhere = outOfScope(review, use)) {
        return *elsewhere;
    }
    if (builtInType(name).isKnown()) {
        return error("compile", "'{}' is a type, and a value is needed here", name);
    }
    if (code.semantics.overloads.contains(name) || !builtInOverloads(name).empty()) {
        return error("compile", "'{}' is a function, and a value is needed here", name)
            .withHint("write {}", fmt::format("{}(...)", name));
    }
    std::vector<std::string> inScope;
    inScope.reserve(threeJsAttributes.size() + hostUniforms().size());
    for (const auto& [attribute, type] : threeJsAttributes) {
        inScope.emplace_back(attribute);
    }
    for (const HostUniform& uniform : hostUniforms()) {
        inScope.emplace_back(uniform.name);
    }
    const auto& hostTypeOf = code.environment.hostTypeOf;
    std::erase_if(inScope, [&](const std::string& each) { return !hostTypeOf || hostTypeOf(each).empty(); });
    for (const Variable& variable : code.tree.variables) {
        const bool isInScope =
            variable.owner != nullptr ? variable.owner->extent.contains(use) : variable.scope == Scope::Global;
        if (isInScope) {
            inScope.emplace_back(code.text(variable.name));
        }
    }
    std::ranges::reverse(inScope);
    Message hint = hintForWellKnownName(name);
    if (hint.empty()) {
        hint = hintForMisspelling(review, name, std::move(inScope));
    }
    if (hint.empty() && code.text(use + 1) == "=") {
        hint = Message::format("a new variable needs a type, as in: float {} = 1.0;", name);
    }
    return error("compile", "'{}' is not declared", name).withHint(hint);
}

} // namespace

void reviewUnknownName(Review& review, ExpressionId id) {
    const Expression& expression = review.code.expression(id);
    const std::string_view name = review.code.text(expression.token);
    // Extensions add `gl_` names that we do not know, so only a likely misspelling is reported.
    if (name.starts_with("gl_") && !nearestWord(name, std::array<std::string, 2>{"gl_FragCoord", "gl_FragColor"})) {
        return;
    }
    Mistake& mistake =
        review.addAtToken(expression.kind == ExpressionKind::Call ? unknownFunction(review, name)
                                                                  : unknownVariable(review, expression.token),
                          expression.token);
    mistake.isUnknownName = true;
}

void reviewUnknownType(Review& review, TokenIndex name) {
    const std::string_view text = review.code.text(name);
    const bool isJavaScript = text == "var" || text == "let" || text == "function" || text == "auto";
    Mistake& mistake =
        review.addAtToken(error("compile", "there is no type '{}'", text)
                              .withHint(isJavaScript ? "write the type in its place, such as float, vec2 or void"
                                                     : hintForMisspelling(review, text, structNamesOf(review.code))),
                          name);
    mistake.isUnknownName = true;
}

} // namespace noiselab::glsl
