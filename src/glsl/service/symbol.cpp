#include "glsl/service/symbol.hpp"

#include "glsl/semantics/built_ins.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

using Kind = Symbol::Kind;

Symbol symbolOfType(const Code& code, Type type) {
    type = code.semantics.innermost(type);
    return type.kind == TypeKind::Struct ? Symbol{Kind::Structure, type.index} : Symbol{};
}

Symbol symbolOfGiven(const Reading& reading, std::string_view name) {
    return {reading.findDirectiveUniform(name) != nullptr ? Kind::DirectiveUniform : Kind::Given};
}

Symbol symbolOfExpression(const Reading& reading, ExpressionId id) {
    const Code& code = reading.code;
    const Meaning& meaning = code.meaning(id);
    const Expression& expression = code.expression(id);
    switch (meaning.referent) {
    case Referent::Variable: return {Kind::Variable, meaning.variable.value_or(0)};
    case Referent::GivenVariable: return symbolOfGiven(reading, code.text(expression.token));
    case Referent::Constructor: return symbolOfType(code, meaning.type);
    case Referent::BuiltInFunction: return {Kind::BuiltInFunction};
    case Referent::Function:
        return meaning.signature != nullptr ? Symbol{Kind::Function, meaning.signature->declaration->name}
                                            : Symbol{Kind::AnyOverload};
    case Referent::Nothing: break;
    }
    if (expression.kind == ExpressionKind::TypeName) {
        return symbolOfType(code, meaning.type);
    }
    const bool isSwizzle = expression.kind == ExpressionKind::Member && meaning.type.isKnown();
    return {isSwizzle ? Kind::Swizzle : Kind::Unresolved};
}

bool hasName(ExpressionKind kind) {
    return kind == ExpressionKind::Name || kind == ExpressionKind::Call || kind == ExpressionKind::Member ||
           kind == ExpressionKind::TypeName;
}

const Variable* variableNamed(const Caret& caret, std::string_view name) {
    const Code& code = caret.reading.code;
    for (const Variable* variable : variablesInScope(code, caret.positionInCode())) {
        if (code.text(variable->name) == name) {
            return variable;
        }
    }
    // A macro's body may use a global that is declared below it.
    return code.findGlobal(name);
}

Symbol guessMember(const Code& code, Type owner, std::string_view name) {
    if (owner.kind != TypeKind::Struct && !swizzleOf(name, 4).empty()) {
        return {Kind::Swizzle};
    }
    for (std::size_t index = 0; index < code.tree.structures.size(); ++index) {
        if (owner.isKnown() && (owner.kind != TypeKind::Struct || owner.index != index)) {
            continue;
        }
        for (const std::size_t member : code.tree.structures[index].members) {
            if (code.text(code.tree.variables[member].name) == name) {
                return {Kind::Variable, member};
            }
        }
    }
    return {};
}

/// Empty if the name must be looked up like any other: in a macro's body, or as the name in an `#iUniform`.
std::optional<Symbol> guessInDirective(const Caret& caret, TokenIndex hash, TokenIndex index) {
    const Reading& reading = caret.reading;
    const Token& directive = caret.tokens()[hash + 1];
    const Token& name = caret.tokens()[index];
    if (index == hash + 1) {
        return Symbol{};
    }
    if (directive.is("iUniform") && index == hash + 3) {
        return std::nullopt;
    }
    if (!directive.is("define")) {
        const bool namesMacros = directive.text.starts_with("if") || directive.is("elif") || directive.is("undef");
        return Symbol{namesMacros && reading.findMacro(name.text) != nullptr ? Kind::Macro : Kind::None};
    }
    for (std::size_t number = 0; number < reading.macros.size(); ++number) {
        const WrittenMacro& macro = reading.macros[number];
        const bool isAround = macro.file == caret.file && macro.extent.begin == hash && index != macro.name;
        if (isAround && std::ranges::count(macro.parameters, name.text) != 0) {
            return Symbol{Kind::MacroParameter, number};
        }
    }
    return index == hash + 2 ? std::optional(Symbol{Kind::Macro}) : std::nullopt;
}

Symbol guessByName(const Caret& caret, std::string_view name, bool isCalled) {
    const Code& code = caret.reading.code;
    const bool isFunction = code.semantics.overloads.contains(name);
    const bool isBuiltIn = !builtInOverloads(name).empty();
    const Variable* variable = isCalled && (isFunction || isBuiltIn) ? nullptr : variableNamed(caret, name);
    if (variable != nullptr) {
        return {Kind::Variable, code.tree.indexOf(*variable)};
    }
    if (isFunction || isBuiltIn) {
        return {isFunction ? Kind::AnyOverload : Kind::BuiltInFunction};
    }
    for (std::size_t index = 0; index < code.tree.structures.size(); ++index) {
        if (const auto declared = code.tree.structures[index].name; declared && code.text(*declared) == name) {
            return {Kind::Structure, index};
        }
    }
    const auto& hostTypeOf = code.environment.hostTypeOf;
    if (builtInVariable(name) || (hostTypeOf && !hostTypeOf(name).empty())) {
        return symbolOfGiven(caret.reading, name);
    }
    return {};
}

} // namespace

std::vector<Symbol> symbolsOfCode(const Reading& reading) {
    const Code& code = reading.code;
    std::vector<Symbol> symbols(code.tokens.size());
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        if (hasName(code.expression(id).kind)) {
            symbols[code.expression(id).token] = symbolOfExpression(reading, id);
        }
    }
    for (const Variable& variable : code.tree.variables) {
        symbols[variable.type] = symbolOfType(code, code.typeOf(variable));
        symbols[variable.name] = {Kind::Variable, code.tree.indexOf(variable)};
    }
    for (const auto& [function, signature] : code.semantics.signatureOf) {
        symbols[function->name] = {Kind::Function, signature->declaration->name};
        symbols[function->result.type] = symbolOfType(code, signature->result);
        for (std::size_t index = 0; index < function->parameters.size(); ++index) {
            symbols[function->parameters[index].type] = symbolOfType(code, signature->parameters[index].type);
        }
    }
    for (std::size_t index = 0; index < code.tree.structures.size(); ++index) {
        if (const auto name = code.tree.structures[index].name) {
            symbols[*name] = {Kind::Structure, index};
        }
    }
    return symbols;
}

Symbol guessSymbol(const Caret& caret) {
    const Tokens tokens = caret.tokens();
    const TokenIndex index = caret.nextToken();
    const std::string_view name = tokens[index].text;
    if (const auto hash = directiveAround(tokens, index)) {
        if (const auto symbol = guessInDirective(caret, *hash, index)) {
            return *symbol;
        }
    }
    const bool isCalled = tokenAt(tokens, index + 1).is("(");
    if (const WrittenMacro* macro = caret.reading.findMacro(name, tokens[index])) {
        const bool isInForce =
            caret.reading.isActive(caret.reading.nameOf(*macro).text.data()) && (isCalled || !macro->takesArguments);
        if (isInForce || guessByName(caret, name, isCalled).kind == Kind::None) {
            return {Kind::Macro};
        }
    }
    if (const TokenIndex dot = codeBefore(tokens, index); tokenAt(tokens, dot).is(".")) {
        return guessMember(caret.reading.code, typeBeforeDot(caret, dot), name);
    }
    return guessByName(caret, name, isCalled);
}

Symbol symbolAt(const Caret& caret, TokenIndex written) {
    const std::string_view name = caret.tokens()[written].text;
    const std::vector<Symbol> symbols = symbolsOfCode(caret.reading);
    for (TokenIndex index = 0; index < symbols.size(); ++index) {
        if (caret.reading.code.text(index).data() == name.data() && symbols[index].kind > Kind::Unresolved) {
            return symbols[index];
        }
    }
    return guessSymbol(caret.movedTo(caret.spanOf(name).begin));
}

std::vector<const Variable*> variablesInScope(const Code& code, TokenIndex position) {
    std::vector<const Variable*> found;
    for (std::size_t left = code.tree.variables.size(); left > 0; --left) {
        const Variable& variable = code.tree.variables[left - 1];
        const bool isOpen =
            variable.owner != nullptr ? variable.owner->extent.contains(position) : variable.scope == Scope::Global;
        if (isOpen && variable.end < position) {
            found.push_back(&variable);
        }
    }
    for (const Declaration* global : code.tree.globals) {
        if (global->isInterfaceBlock && global->structure && global->variables.empty() &&
            global->extent.end <= position) {
            for (const std::size_t member : code.tree.structures[*global->structure].members) {
                found.push_back(&code.tree.variables[member]);
            }
        }
    }
    return found;
}

Type typeBeforeDot(const Caret& caret, TokenIndex dot) {
    const Code& code = caret.reading.code;
    const char* written = caret.tokens()[dot].text.data();
    // Operands come first in the tree, so the first that ends at the dot is its owner, and not a sum around that.
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        if (code.text(code.expression(id).extent.end).data() == written && code.typeOf(id).isKnown()) {
            return code.typeOf(id);
        }
    }
    const TokenIndex owner = codeBefore(caret.tokens(), dot);
    const Token& name = tokenAt(caret.tokens(), owner);
    if (!name.isIdentifier() || tokenAt(caret.tokens(), owner - 1).is(".")) {
        return {};
    }
    const Symbol symbol = guessSymbol(caret.movedTo(caret.spanOf(name.text).begin));
    return symbol.kind == Kind::Variable ? code.semantics.variableTypes[symbol.index] : Type{};
}

std::vector<const Signature*> overloadsOf(const Code& code, Symbol symbol, std::string_view name) {
    std::vector<const Signature*> found;
    if (const auto own = code.semantics.overloads.find(name); own != code.semantics.overloads.end()) {
        std::ranges::copy_if(own->second, std::back_inserter(found), [&](const Signature* signature) {
            return symbol.kind == Kind::AnyOverload || symbol == Symbol{Kind::Function, signature->declaration->name};
        });
    }
    return found;
}

const Token* declarationOf(const Reading& reading, Symbol symbol, const Token& use) {
    const Code& code = reading.code;
    switch (symbol.kind) {
    case Kind::Variable: return &code.tokens[code.tree.variables[symbol.index].name];
    case Kind::Structure: return &code.tokens[code.tree.structures[symbol.index].name.value_or(0)];
    case Kind::DirectiveUniform: return &reading.findDirectiveUniform(use.text)->name;
    case Kind::Macro: {
        const WrittenMacro* macro = reading.findMacro(use.text, use);
        return macro != nullptr ? &reading.nameOf(*macro) : nullptr;
    }
    case Kind::MacroParameter: {
        const WrittenMacro& macro = reading.macros[symbol.index];
        return &*std::ranges::find(reading.tokensOf(macro.file).subspan(macro.name + 1), use.text, &Token::text);
    }
    default: break;
    }
    const std::vector<const Signature*> overloads = overloadsOf(code, symbol, use.text);
    if (overloads.empty()) {
        return nullptr;
    }
    const Signature& first = *overloads.front();
    return &code.tokens[(first.definition != nullptr ? first.definition : first.declaration)->name];
}

} // namespace noiselab::glsl::service
