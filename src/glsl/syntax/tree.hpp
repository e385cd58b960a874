#pragma once

#include "glsl/preprocess/lexer.hpp"

#include <deque>
#include <optional>

namespace noiselab::glsl {

/// An index into the tokens that were parsed.
using TokenIndex = std::size_t;

/// The tokens from `begin` up to, but not including, `end`.
struct Extent {
    TokenIndex begin = 0;
    TokenIndex end = 0;

    [[nodiscard]] bool contains(TokenIndex index) const { return index >= begin && index < end; }
};

/// An index into `Tree::expressions`.
using ExpressionId = std::uint32_t;

/// Each comment gives an example. `a`, `b` and `c` are the operands, in order.
enum class ExpressionKind : std::uint8_t {
    /// The parser needed an expression here and found none.
    Missing,
    /// `1.0`, `true`
    Literal,
    /// `name`
    Name,
    /// `(a)`
    Group,
    /// `-a`, `++a`
    Prefix,
    /// `a++`
    Postfix,
    /// `a + b`, and also `a, b`
    Binary,
    /// `a = b`, `a += b`
    Assignment,
    /// `a ? b : c`
    Conditional,
    /// `name(a, b)`: a function, or a constructor that is not of an array
    Call,
    /// `a[b]`
    Index,
    /// `a.name`: a member or a swizzle
    Member,
    /// `a.length()`
    Length,
    /// The `float` of `float[2](0.0, 1.0)`
    TypeName,
    /// `a[b]` or `a[]`, where `a` is a TypeName or an ArrayType
    ArrayType,
    /// `a(b, c)`, where `a` is an ArrayType
    ArrayConstructor,
    /// `{a, b}`, as an initialiser
    List,
};

struct Expression {
    ExpressionKind kind = ExpressionKind::Missing;
    /// Its operator, its name, its literal or its opening bracket.
    TokenIndex token = 0;
    Extent extent;
    /// A run of `Tree::operands`.
    std::uint32_t firstOperand = 0;
    std::uint32_t operandCount = 0;
};

struct Dimension {
    /// The extent includes the brackets.
    Extent extent;
    /// Empty for `[]`.
    std::optional<ExpressionId> length;
};

/// A type as it is written.
struct TypeSyntax {
    /// The type's name, or the word `struct` for a struct without a name.
    TokenIndex type = 0;
    /// An index into `Tree::structures`, if the struct is defined right here.
    std::optional<std::size_t> definedStructure;
    /// Outermost first.
    std::vector<Dimension> dimensions;
};

enum class Scope : std::uint8_t {
    Global,
    Local,
    /// In the brackets after `for` or `while`.
    LoopHead,
    /// The declaration is the whole body of an `if` or a loop without braces, so nothing can use the variable.
    LoneStatement,
    Parameter,
    Member,
};

enum class Storage : std::uint8_t { Plain, Const, Uniform, Buffer, In, Out, InOut };

struct Qualifiers {
    Storage storage = Storage::Plain;
    /// True also for a `const in` parameter, whose storage is `In`.
    bool isConst = false;
    /// Each name in `layout(...)`. A name's value, if it has one, starts two tokens later.
    std::vector<TokenIndex> layout;
};

struct Initialiser {
    /// The first token after `=`.
    TokenIndex begin = 0;
    ExpressionId value = 0;
};

struct Statement;

/// One declared name. `float a, b;` has two.
struct Variable : TypeSyntax, Qualifiers {
    Scope scope = Scope::Global;
    /// Where the declaration starts, with its qualifiers.
    TokenIndex first = 0;
    TokenIndex name = 0;
    /// The `,`, `;` or `)` after this variable.
    TokenIndex end = 0;
    /// The token that ends the whole declaration.
    TokenIndex declarationEnd = 0;
    std::optional<Initialiser> initialiser;
    /// The statement at whose end it goes out of scope. Null for a global, a member and a prototype's parameter.
    const Statement* owner = nullptr;
};

/// A struct, or the members of an interface block.
struct Structure {
    std::optional<TokenIndex> name;
    /// From `{` to `}`.
    Extent body;
    /// Indices into `Tree::variables`.
    std::vector<std::size_t> members;
};

struct Parameter : TypeSyntax, Qualifiers {
    Extent extent;
    /// An index into `Tree::variables`. Empty if the parameter has no name.
    std::optional<std::size_t> variable;
};

struct Function {
    /// From its result's qualifiers to the end of its body, or to a prototype's semicolon.
    Extent extent;
    TypeSyntax result;
    TokenIndex name = 0;
    std::vector<Parameter> parameters;
    /// Null for a prototype.
    const Statement* body = nullptr;
};

/// Declares variables, a struct, both, an interface block or a function.
struct Declaration {
    Extent extent;
    Qualifiers qualifiers;
    std::optional<std::size_t> structure;
    /// If true, `structure` has the block's members, and `variables` has its instance, if there is one.
    bool isInterfaceBlock = false;
    /// Indices into `Tree::variables`.
    std::vector<std::size_t> variables;
    const Function* function = nullptr;
};

enum class StatementKind : std::uint8_t {
    /// Also a lone semicolon, and tokens that could not be parsed.
    Expression,
    Declaration,
    Block,
    If,
    Switch,
    /// `case 1:` or `default:`.
    Label,
    For,
    While,
    Do,
    Return,
    Break,
    Continue,
    Discard,
};

struct Statement {
    StatementKind kind = StatementKind::Expression;
    /// The extent includes the statements inside it.
    Extent extent;
    /// The tokens before its first child: a keyword with its brackets, a block's `{`, or all of a simple statement.
    Extent head;
    /// Null for a function's body.
    const Statement* parent = nullptr;
    /// The children are in source order. The children of an `if` are its branches.
    std::vector<const Statement*> children;
    const Function* function = nullptr;

    /// What it declares. For a `for`, this is its first clause.
    const Declaration* declaration = nullptr;
    /// The first clause of a `for`, if that is an expression.
    std::optional<ExpressionId> start;
    /// Its expression, condition, selector, label or returned value.
    std::optional<ExpressionId> expression;
    /// A loop's condition that declares a variable, as in `while (bool more = next())`.
    const Declaration* declaredCondition = nullptr;
    std::optional<ExpressionId> step;

    [[nodiscard]] bool isLoop() const { return kind >= StatementKind::For && kind <= StatementKind::Do; }
    [[nodiscard]] bool isJump() const { return kind >= StatementKind::Return; }
    /// Whether it stands where only one statement may, so that adding another needs braces.
    [[nodiscard]] bool standsAlone() const { return parent == nullptr || parent->kind != StatementKind::Block; }
};

enum class SyntaxFault : std::uint8_t {
    /// `SyntaxError::expected` says which token is missing.
    MissingToken,
    MissingExpression,
    MissingName,
    MissingType,
    StatementOutsideFunction,
    FunctionInsideFunction,
    ElseWithoutIf,
    TooDeep,
};

struct SyntaxError {
    SyntaxFault fault = SyntaxFault::MissingToken;
    /// The token that did not fit. It may be one past the last.
    TokenIndex token = 0;
    std::string_view expected;
};

/// The syntax of a whole shader. Its parts point at each other, so it can be moved but not copied.
struct Tree {
    Tree() = default;
    Tree(Tree&&) = default;
    Tree& operator=(Tree&&) = default;
    ~Tree() = default;

    /// The top level, in order.
    std::vector<const Declaration*> globals;
    std::deque<Declaration> declarations;
    /// In the order of their names.
    std::vector<Variable> variables;
    std::vector<Structure> structures;
    std::deque<Function> functions;
    /// Each comes before the statements inside it.
    std::deque<Statement> statements;
    /// Each comes after its operands, so a plain loop visits them from the leaves up.
    std::vector<Expression> expressions;
    std::vector<ExpressionId> operands;
    std::vector<SyntaxError> errors;

    [[nodiscard]] std::span<const ExpressionId> operandsOf(ExpressionId id) const {
        return std::span(operands).subspan(expressions[id].firstOperand, expressions[id].operandCount);
    }
    [[nodiscard]] ExpressionId withoutBrackets(ExpressionId id) const {
        while (expressions[id].kind == ExpressionKind::Group) {
            id = operandsOf(id)[0];
        }
        return id;
    }
    [[nodiscard]] std::size_t indexOf(const Variable& variable) const {
        return static_cast<std::size_t>(&variable - variables.data());
    }
};

} // namespace noiselab::glsl
