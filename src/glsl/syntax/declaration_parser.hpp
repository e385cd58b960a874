#pragma once

#include "glsl/syntax/expression_parser.hpp"

#include <unordered_set>

namespace noiselab::glsl {

/// Adds declarations to the cursor's tree, with their variables, structs and functions.
class DeclarationParser {
public:
    DeclarationParser(Cursor& cursor, ExpressionParser& expressions) : cursor_(cursor), expressions_(expressions) {}

    /// Whether a declaration starts at the cursor, and not an expression.
    [[nodiscard]] bool atDeclaration(Scope scope) const;

    /// Reads up to the semicolon or the function's body, and leaves that to the caller.
    Declaration& read(Scope scope, const Statement* owner);

private:
    /// Skips a declaration without a new name, such as `precision highp float` or `invariant gl_Position`.
    /// Returns false if none comes next.
    bool skipNameless();
    bool readType(TypeSyntax& type);
    std::size_t readStructure(std::optional<TokenIndex> name);
    void readDimensions(std::vector<Dimension>& dimensions);
    /// `shared` holds the qualifiers and the type, which come before the names.
    void readVariables(const Variable& shared, Declaration& declaration);
    Variable readVariable(Variable variable);
    Function& readSignature(const TypeSyntax& result, Extent start);
    std::optional<Parameter> readParameter();

    Cursor& cursor_;
    ExpressionParser& expressions_;
    std::unordered_set<std::string_view> structNames_;
};

} // namespace noiselab::glsl
