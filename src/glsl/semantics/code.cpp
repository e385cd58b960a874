#include "glsl/semantics/code.hpp"

#include "glsl/semantics/constants.hpp"
#include "glsl/syntax/parser.hpp"

namespace noiselab::glsl {

void Code::parseAgain() {
    tree = parse(tokens);
    semantics = analyse(tokens, tree, environment);
}

void Code::erase(TokenIndex from, TokenIndex to) {
    for (TokenIndex index = from; index < to; ++index) {
        tokens[index].text = {};
    }
}

bool Code::rename(std::string_view name, std::string_view newName) {
    bool found = false;
    for (Token& token : tokens) {
        if (token.is(name)) {
            token.text = newName;
            found = true;
        }
    }
    return found;
}

std::string Code::text(Extent extent) const {
    std::string joined;
    for (TokenIndex index = extent.begin; index < extent.end; ++index) {
        joined.append(joined.empty() ? "" : " ").append(text(index));
    }
    return joined;
}

std::string Code::typeText(const TypeSyntax& syntax, TokenIndex name) const {
    std::string type(text(syntax.type));
    for (const Dimension& dimension : syntax.dimensions) {
        if (dimension.extent.begin < name) {
            type.append(" ").append(text(dimension.extent));
        }
    }
    return type;
}

std::set<std::string_view> Code::undeclaredNames() const {
    std::set<std::string_view> names;
    for (ExpressionId id = 0; id < tree.expressions.size(); ++id) {
        if (expression(id).kind == ExpressionKind::Name && !meaning(id).variable) {
            names.insert(text(expression(id).token));
        }
    }
    // What the parser could not read may use any of its words.
    for (const Token& token : tree.errors.empty() ? Tokens() : Tokens(tokens)) {
        if (token.isIdentifier()) {
            names.insert(token.text);
        }
    }
    for (const Function& function : tree.functions) {
        names.erase(text(function.name));
    }
    for (const Variable& variable : tree.variables) {
        if (variable.scope == Scope::Global) {
            names.erase(text(variable.name));
        }
    }
    return names;
}

const Variable* Code::findGlobal(std::string_view name) const {
    for (const Variable& variable : tree.variables) {
        if (variable.scope == Scope::Global && text(variable.name) == name) {
            return &variable;
        }
    }
    return nullptr;
}

const Function* Code::findFunction(std::string_view name) const {
    for (const Function& function : tree.functions) {
        if (function.body != nullptr && text(function.name) == name) {
            return &function;
        }
    }
    return nullptr;
}

const Structure* Code::structureOf(const Variable& variable) const {
    const Type type = semantics.innermost(typeOf(variable));
    return type.kind == TypeKind::Struct ? &tree.structures[type.index] : nullptr;
}

std::string Code::nameOf(Type type) const {
    std::string brackets;
    for (; type.kind == TypeKind::Array; type = semantics.elementOf(type)) {
        const auto length = semantics.lengthOf(type);
        brackets += length ? fmt::format("[{}]", *length) : "[]";
    }
    if (type.kind != TypeKind::Struct) {
        return (type.isKnown() ? nameOfBuiltIn(type) : "?") + brackets;
    }
    const auto name = tree.structures[type.index].name;
    return std::string(name ? text(*name) : "struct") + brackets;
}

std::optional<double> Code::constantValue(ExpressionId id) const {
    return ConstantFolder(tokens, tree, semantics).scalarOf(id);
}

ExpressionId Code::rootOf(ExpressionId id) const {
    for (ExpressionKind kind = expression(id).kind;
         kind == ExpressionKind::Group || kind == ExpressionKind::Member || kind == ExpressionKind::Index;
         kind = expression(id).kind) {
        id = tree.operandsOf(id)[0];
    }
    return id;
}

std::optional<std::string_view> Code::layoutValue(const Variable& variable, std::string_view name) const {
    for (const TokenIndex index : variable.layout) {
        if (text(index) == name) {
            return text(index + 1) == "=" ? text(index + 2) : "";
        }
    }
    return std::nullopt;
}

} // namespace noiselab::glsl
