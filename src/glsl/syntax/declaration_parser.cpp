#include "glsl/syntax/declaration_parser.hpp"

#include "glsl/syntax/basic_type.hpp"
#include "glsl/syntax/qualifiers.hpp"

namespace noiselab::glsl {

bool DeclarationParser::atDeclaration(Scope scope) const {
    const Token& first = cursor_.peek();
    const Token& next = cursor_.peek(1);
    if (!first.isIdentifier()) {
        return false;
    }
    if (next.isIdentifier() || first.is("struct") || atQualifier(cursor_, scope)) {
        return true;
    }
    // The grammar lets the list of names be empty, or start with a comma. A number is a mistyped name.
    if (next.is(";") || next.is(",") || next.kind == TokenKind::Number) {
        return basicType(first.text) || structNames_.contains(first.text);
    }
    TokenIndex after = cursor_.position() + 1;
    while (tokenAt(cursor_.tokens(), after).is("[")) {
        after = afterBrackets(cursor_.tokens(), after);
    }
    return tokenAt(cursor_.tokens(), after).isIdentifier();
}

Declaration& DeclarationParser::read(Scope scope, const Statement* owner) {
    Declaration& declaration = cursor_.tree.declarations.emplace_back();
    Variable shared;
    shared.scope = scope;
    shared.owner = owner;
    shared.first = cursor_.position();
    declaration.extent.begin = shared.first;
    if (!skipNameless()) {
        declaration.qualifiers = readQualifiers(cursor_, scope);
        static_cast<Qualifiers&>(shared) = declaration.qualifiers;
        declaration.isInterfaceBlock = scope == Scope::Global && shared.storage != Storage::Plain &&
                                       !cursor_.at("struct") && cursor_.peek().isIdentifier() &&
                                       cursor_.peek(1).is("{");
        if (declaration.isInterfaceBlock) {
            shared.type = cursor_.advance();
            shared.definedStructure = readStructure(shared.type);
        }
        if (declaration.isInterfaceBlock || (!cursor_.at(";") && readType(shared))) {
            declaration.structure = shared.definedStructure;
            if (cursor_.peek().isIdentifier() && cursor_.peek(1).is("(") && scope != Scope::Member) {
                declaration.function = &readSignature(shared, {shared.first, cursor_.position()});
            } else if (!cursor_.at(";")) {
                readVariables(shared, declaration);
            }
        }
    }
    declaration.extent.end = cursor_.position();
    return declaration;
}

bool DeclarationParser::skipNameless() {
    if (cursor_.take("precision")) {
        std::ignore = readQualifiers(cursor_, Scope::Local);
        TypeSyntax type;
        readType(type);
        return true;
    }
    const bool listFollows = cursor_.peek(1).isIdentifier() && (cursor_.peek(2).is(";") || cursor_.peek(2).is(","));
    if (!listFollows || !(cursor_.take("invariant") || cursor_.take("precise"))) {
        return false;
    }
    while (cursor_.peek().isIdentifier() || cursor_.at(",")) {
        cursor_.advance();
    }
    return true;
}

bool DeclarationParser::readType(TypeSyntax& type) {
    if (!cursor_.peek().isIdentifier()) {
        cursor_.fail(SyntaxFault::MissingType);
        return false;
    }
    const bool isStruct = cursor_.at("struct");
    type.type = cursor_.advance();
    if (isStruct) {
        std::optional<TokenIndex> name;
        if (cursor_.peek().isIdentifier()) {
            structNames_.insert(cursor_.peek().text);
            type.type = cursor_.advance();
            name = type.type;
        }
        type.definedStructure = readStructure(name);
    }
    readDimensions(type.dimensions);
    return true;
}

std::size_t DeclarationParser::readStructure(std::optional<TokenIndex> name) {
    const Cursor::Level level(cursor_);
    Structure structure{name, {cursor_.position(), cursor_.position()}};
    if (cursor_.expect("{")) {
        while (!cursor_.atEnd() && !cursor_.at("}")) {
            const TokenIndex start = cursor_.position();
            const Declaration& members = read(Scope::Member, nullptr);
            structure.members.insert(structure.members.end(), members.variables.begin(), members.variables.end());
            if (!cursor_.expect(";") && cursor_.position() == start) {
                cursor_.skip();
            }
        }
        cursor_.expect("}");
    }
    structure.body.end = cursor_.position();
    cursor_.tree.structures.push_back(std::move(structure));
    return cursor_.tree.structures.size() - 1;
}

void DeclarationParser::readDimensions(std::vector<Dimension>& dimensions) {
    // This is one more than the limit on nested arrays, so that check still fails. The list must stay short, because
    // each name of a declaration gets a copy of it.
    constexpr std::size_t mostDimensions = 33;
    while (cursor_.at("[")) {
        Dimension dimension{{cursor_.advance()}};
        if (!cursor_.at("]")) {
            dimension.length = expressions_.expression();
        }
        cursor_.close("]");
        dimension.extent.end = cursor_.position();
        if (dimensions.size() < mostDimensions) {
            dimensions.push_back(dimension);
        }
    }
}

void DeclarationParser::readVariables(const Variable& shared, Declaration& declaration) {
    std::vector<Variable>& variables = cursor_.tree.variables;
    cursor_.take(",");
    do {
        // After a struct that lacks its semicolon, the next declaration's type looks like a name.
        if (!cursor_.peek().isIdentifier() || (shared.definedStructure && cursor_.peek(1).isIdentifier())) {
            cursor_.fail(cursor_.peek().isIdentifier() ? SyntaxFault::MissingToken : SyntaxFault::MissingName, ";");
            break;
        }
        Variable variable = readVariable(shared);
        // `Variable::end` must be a real token, so a variable at the very end of the code is dropped.
        if (!cursor_.atEnd()) {
            declaration.variables.push_back(variables.size());
            variables.push_back(std::move(variable));
        }
    } while (cursor_.take(","));
    for (const std::size_t index : declaration.variables) {
        variables[index].declarationEnd = std::min(cursor_.position(), cursor_.tokens().size() - 1);
    }
}

Variable DeclarationParser::readVariable(Variable variable) {
    variable.name = cursor_.advance();
    // In `float[2] a[3]`, the length after the name is the outer one.
    std::vector<Dimension> outer;
    readDimensions(outer);
    variable.dimensions.insert(variable.dimensions.begin(), outer.begin(), outer.end());
    if (variable.scope != Scope::Parameter && variable.scope != Scope::Member && cursor_.take("=")) {
        const TokenIndex begin = cursor_.position();
        variable.initialiser = {begin, expressions_.initialiser()};
    }
    variable.end = cursor_.position();
    variable.declarationEnd = variable.end;
    return variable;
}

Function& DeclarationParser::readSignature(const TypeSyntax& result, Extent start) {
    Function& function = cursor_.tree.functions.emplace_back(Function{start, result, cursor_.advance()});
    cursor_.advance();
    if (cursor_.at("void") && cursor_.peek(1).is(")")) {
        cursor_.advance();
    }
    if (!cursor_.at(")")) {
        do {
            if (auto parameter = readParameter()) {
                function.parameters.push_back(std::move(*parameter));
            }
        } while (cursor_.take(","));
    }
    cursor_.close(")");
    return function;
}

std::optional<Parameter> DeclarationParser::readParameter() {
    Variable variable;
    variable.scope = Scope::Parameter;
    variable.first = cursor_.position();
    static_cast<Qualifiers&>(variable) = readQualifiers(cursor_, Scope::Parameter);
    if (!readType(variable)) {
        return std::nullopt;
    }
    const bool hasName = cursor_.peek().isIdentifier();
    if (hasName) {
        variable = readVariable(std::move(variable));
    }
    const TypeSyntax& type = variable;
    const Qualifiers& qualifiers = variable;
    Parameter parameter{type, qualifiers, {variable.first, cursor_.position()}};
    if (hasName && !cursor_.atEnd()) {
        parameter.variable = cursor_.tree.variables.size();
        cursor_.tree.variables.push_back(std::move(variable));
    }
    return parameter;
}

} // namespace noiselab::glsl
