#include "glsl/service/signature_help.hpp"

#include "base/text.hpp"
#include "glsl/semantics/signature_text.hpp"
#include "glsl/service/library_index.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

Overload overloadOf(std::string head, std::span<const std::string> parameters) {
    Overload overload{std::move(head) + '('};
    for (const std::string& parameter : parameters) {
        overload.text += overload.parameters.empty() ? "" : ", ";
        overload.parameters.push_back({overload.text.size(), overload.text.size() + parameter.size()});
        overload.text += parameter;
    }
    overload.text += ')';
    return overload;
}

/// The usual ways to make a vector.
std::vector<Signature> constructorsOf(Type vector) {
    constexpr std::string_view letters = "xyzw";
    const std::string_view all = letters.substr(0, vector.rows);
    std::vector<Signature> signatures;
    for (std::size_t firstLength = 1; firstLength < all.size(); ++firstLength) {
        Signature& signature = signatures.emplace_back(Signature{vector});
        signature.parameters.push_back(
            {Type::numeric(vector.component, static_cast<int>(firstLength)), Storage::In, all.substr(0, firstLength)});
        for (std::size_t index = firstLength; index < all.size(); ++index) {
            signature.parameters.push_back({Type::numeric(vector.component), Storage::In, all.substr(index, 1)});
        }
    }
    signatures.push_back({vector, {{Type::numeric(vector.component), Storage::In, "all"}}});
    return signatures;
}

std::vector<Signature> signaturesOf(const Code& code, Symbol symbol, std::string_view name) {
    if (symbol.kind == Symbol::Kind::Structure) {
        Signature constructor{{.kind = TypeKind::Struct, .index = static_cast<std::uint32_t>(symbol.index)}};
        for (const std::size_t member : code.tree.structures[symbol.index].members) {
            constructor.parameters.push_back(
                {code.semantics.variableTypes[member], Storage::In, code.text(code.tree.variables[member].name)});
        }
        return {constructor};
    }
    if (const Type type = builtInType(name); type.isVector()) {
        return constructorsOf(type);
    }
    std::vector<Signature> signatures;
    for (const auto& group : {overloadsOf(code, {Symbol::Kind::AnyOverload}, name), usualOverloadsOf(name, code)}) {
        for (const Signature* signature : group) {
            signatures.push_back(*signature);
        }
    }
    return signatures;
}

std::vector<Type> argumentTypesOf(const Code& code, const Token& name) {
    std::vector<Type> types;
    if (const std::vector<ExpressionId> calls = expressionsAt(code, name); !calls.empty()) {
        for (const ExpressionId argument : code.tree.operandsOf(calls.front())) {
            types.push_back(code.typeOf(argument));
        }
    }
    return types;
}

/// An overload fits better the fewer of the arguments it refuses, and then the fewer it lacks.
int misfitOf(const Signature& signature, std::span<const Type> arguments, std::size_t active, TypeRules rules) {
    constexpr int refused = 1000;
    const std::size_t count = std::max(arguments.size(), active + 1);
    int misfit =
        signature.parameters.size() < count ? 10 * refused : static_cast<int>(signature.parameters.size() - count);
    for (std::size_t index = 0; index < std::min(arguments.size(), signature.parameters.size()); ++index) {
        const auto cost = costOfPassing(arguments[index], signature.parameters[index], rules);
        misfit += cost ? 10 * *cost : refused;
    }
    return misfit;
}

void addOverloads(SignatureHelp& help, const Code& code, Symbol symbol, std::string_view name,
                  std::span<const Type> arguments) {
    std::optional<int> best;
    for (const Signature& signature : signaturesOf(code, symbol, name)) {
        const int misfit = misfitOf(signature, arguments, help.activeParameter, code.environment.rules);
        if (!best || misfit < *best) {
            best = misfit;
            help.activeOverload = help.overloads.size();
        }
        std::vector<std::string> parameters;
        parameters.reserve(signature.parameters.size());
        for (const TypedParameter& parameter : signature.parameters) {
            parameters.push_back(describeParameter(code, parameter));
        }
        const std::string result = code.nameOf(signature.result);
        help.overloads.push_back(overloadOf(result == name ? result : fmt::format("{} {}", result, name), parameters));
    }
}

} // namespace

std::optional<SignatureHelp> signatureHelpAt(const Analysis& analysis, std::size_t offset) {
    const auto caret = analysis.caretAt(offset);
    const auto call = caret ? callOpenAt(caret->tokens(), caret->nextToken()) : std::nullopt;
    if (!caret || !call) {
        return std::nullopt;
    }
    const Token& name = caret->tokens()[call->name];
    const Reading* reading = &caret->reading;
    // A macro's call that is not closed yet stays in the code, where it looks like an unknown function.
    Symbol symbol = symbolAt(*caret, call->name);
    if (const auto& library = analysis.request.library;
        symbol.kind == Symbol::Kind::None && library && std::ranges::count(library->functionNames, name.text) != 0) {
        reading = library->reading.get();
        symbol = {Symbol::Kind::AnyOverload};
    }
    Description description = describeSymbol(*reading, symbol, name);
    SignatureHelp help{.activeParameter = call->argument,
                       .summary = std::move(description.summary),
                       .comment = std::move(description.comment)};
    const WrittenMacro* macro = symbol.kind == Symbol::Kind::Macro ? reading->findMacro(name.text, name) : nullptr;
    if (macro != nullptr && macro->takesArguments) {
        help.overloads.push_back(overloadOf(
            std::string(name.text), std::vector<std::string>(macro->parameters.begin(), macro->parameters.end())));
    } else {
        addOverloads(help, reading->code, symbol, name.text, argumentTypesOf(caret->reading.code, name));
    }
    return help.overloads.empty() ? std::nullopt : std::optional(std::move(help));
}

} // namespace noiselab::glsl::service
