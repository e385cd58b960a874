#include "glsl/syntax/parser.hpp"

#include "glsl/syntax/declaration_parser.hpp"

#include <array>

namespace noiselab::glsl {
namespace {

/// Reads the top level and the statements of functions.
class StatementParser {
public:
    explicit StatementParser(Tokens tokens) : cursor_(tokens) {
        cursor_.tree.expressions.reserve(tokens.size() / 2);
        cursor_.tree.operands.reserve(tokens.size() / 2);
        cursor_.tree.variables.reserve(tokens.size() / 16);
    }

    Tree run() {
        while (!cursor_.atEnd()) {
            readGlobal();
        }
        return std::move(cursor_.tree);
    }

private:
    void readGlobal() {
        if (cursor_.take(";")) {
            return;
        }
        if (!declarations_.atDeclaration(Scope::Global)) {
            cursor_.fail(SyntaxFault::StatementOutsideFunction);
            skipToNextGlobal();
            return;
        }
        cursor_.tree.globals.push_back(&readDeclaration(Scope::Global, nullptr));
    }

    void skipToNextGlobal() {
        bool ended = false;
        while (!ended && !cursor_.atEnd()) {
            ended = cursor_.at(";") || cursor_.at("{");
            cursor_.skip();
            ended = ended || (cursor_.peek().startsLine && declarations_.atDeclaration(Scope::Global));
        }
    }

    const Declaration& readDeclaration(Scope scope, const Statement* owner) {
        Declaration& declaration = declarations_.read(scope, owner);
        Function* function = declaration.function != nullptr ? &cursor_.tree.functions.back() : nullptr;
        if (function == nullptr || !cursor_.at("{")) {
            endStatement();
        } else if (scope == Scope::Global) {
            readBody(*function);
        } else {
            cursor_.tree.errors.push_back({SyntaxFault::FunctionInsideFunction, function->name});
            cursor_.skip();
        }
        declaration.extent.end = cursor_.position();
        if (function != nullptr) {
            function->extent = declaration.extent;
        }
        return declaration;
    }

    void readBody(Function& function) {
        function_ = &function;
        function.body = readStatement(nullptr);
        for (const Parameter& parameter : function.parameters) {
            if (parameter.variable) {
                cursor_.tree.variables[*parameter.variable].owner = function.body;
            }
        }
    }

    /// Where the next token could start a statement, only the semicolon is missing, and nothing is skipped.
    void endStatement() {
        if (cursor_.expect(";") || (cursor_.peek().isIdentifier() && cursor_.peek().startsLine)) {
            return;
        }
        while (!cursor_.atEnd() && !cursor_.at("}") && !cursor_.at("{") && !cursor_.take(";") &&
               !declarations_.atDeclaration(Scope::Local)) {
            cursor_.skip();
        }
    }

    /// Records an error and returns null if no token is left for a statement.
    const Statement* readStatement(Statement* parent) {
        const Cursor::Level level(cursor_);
        if (cursor_.atEnd() || cursor_.at("}")) {
            cursor_.fail(SyntaxFault::MissingToken, ";");
            return nullptr;
        }
        const TokenIndex begin = cursor_.position();
        Statement& statement = cursor_.tree.statements.emplace_back();
        statement.kind = kindAtCursor();
        statement.head = {begin, begin};
        statement.parent = parent;
        statement.function = function_;
        if (parent != nullptr) {
            parent->children.push_back(&statement);
        }
        readParts(statement);
        if (cursor_.position() == begin) {
            cursor_.skip();
        }
        statement.extent = {begin, cursor_.position()};
        if (statement.head.end == begin) {
            statement.head = statement.extent;
        }
        return &statement;
    }

    [[nodiscard]] StatementKind kindAtCursor() const {
        constexpr auto keywords = std::to_array<std::pair<std::string_view, StatementKind>>({
            {"{", StatementKind::Block},
            {"if", StatementKind::If},
            {"for", StatementKind::For},
            {"while", StatementKind::While},
            {"do", StatementKind::Do},
            {"switch", StatementKind::Switch},
            {"default", StatementKind::Label},
            {"return", StatementKind::Return},
            {"break", StatementKind::Break},
            {"continue", StatementKind::Continue},
            {"discard", StatementKind::Discard},
        });
        for (const auto& [keyword, kind] : keywords) {
            if (cursor_.at(keyword)) {
                return kind;
            }
        }
        // GLSL ES 1.00 has no `switch`, and lets a variable be called `case`.
        if (openSwitches_ > 0 && cursor_.at("case")) {
            return StatementKind::Label;
        }
        const bool declares = !cursor_.at("else") && declarations_.atDeclaration(Scope::Local);
        return declares ? StatementKind::Declaration : StatementKind::Expression;
    }

    void readParts(Statement& statement) {
        switch (statement.kind) {
        case StatementKind::Expression: readExpressionStatement(statement); break;
        case StatementKind::Declaration:
            if (statement.standsAlone()) {
                statement.declaration = &readDeclaration(Scope::LoneStatement, &statement);
            } else {
                statement.declaration = &readDeclaration(Scope::Local, statement.parent);
            }
            break;
        case StatementKind::Block: readBlock(statement); break;
        case StatementKind::If: readIf(statement); break;
        case StatementKind::Switch: readSwitch(statement); break;
        case StatementKind::Label: readLabel(statement); break;
        case StatementKind::For: readFor(statement); break;
        case StatementKind::While: readWhile(statement); break;
        case StatementKind::Do: readDo(statement); break;
        case StatementKind::Return:
        case StatementKind::Break:
        case StatementKind::Continue:
        case StatementKind::Discard: readJump(statement); break;
        }
    }

    void readExpressionStatement(Statement& statement) {
        if (cursor_.at("else")) {
            cursor_.fail(SyntaxFault::ElseWithoutIf);
        } else if (!cursor_.take(";")) {
            statement.expression = expressions_.expression();
            endStatement();
        }
    }

    void readJump(Statement& statement) {
        cursor_.advance();
        if (statement.kind == StatementKind::Return && !cursor_.at(";") && !cursor_.at("}")) {
            statement.expression = expressions_.expression();
        }
        endStatement();
    }

    void readBlock(Statement& block) {
        block.head.end = cursor_.advance() + 1;
        while (!cursor_.atEnd() && !cursor_.at("}")) {
            readStatement(&block);
        }
        cursor_.expect("}");
    }

    void readExpressionInBrackets(Statement& statement) {
        cursor_.expect("(");
        statement.expression = expressions_.expression();
        cursor_.close(")");
    }

    void readFirstChild(Statement& statement) {
        statement.head.end = cursor_.position();
        readStatement(&statement);
    }

    void readIf(Statement& statement) {
        cursor_.advance();
        readExpressionInBrackets(statement);
        readFirstChild(statement);
        if (cursor_.take("else")) {
            readStatement(&statement);
        }
    }

    void readSwitch(Statement& statement) {
        cursor_.advance();
        readExpressionInBrackets(statement);
        ++openSwitches_;
        readFirstChild(statement);
        --openSwitches_;
    }

    void readLabel(Statement& label) {
        if (!cursor_.take("default")) {
            cursor_.advance();
            label.expression = expressions_.expression();
        }
        cursor_.expect(":");
    }

    const Declaration* readLoopDeclaration(const Statement& loop) {
        if (!declarations_.atDeclaration(Scope::LoopHead)) {
            return nullptr;
        }
        return &declarations_.read(Scope::LoopHead, &loop);
    }

    void readLoopCondition(Statement& loop) {
        loop.declaredCondition = readLoopDeclaration(loop);
        if (loop.declaredCondition == nullptr) {
            loop.expression = expressions_.expression();
        }
    }

    void readFor(Statement& loop) {
        cursor_.advance();
        cursor_.expect("(");
        loop.declaration = readLoopDeclaration(loop);
        if (loop.declaration == nullptr && !cursor_.at(";")) {
            loop.start = expressions_.expression();
        }
        if (cursor_.expect(";") && !cursor_.at(";")) {
            readLoopCondition(loop);
        }
        if (cursor_.expect(";") && !cursor_.at(")")) {
            loop.step = expressions_.expression();
        }
        cursor_.close(")");
        readFirstChild(loop);
    }

    void readWhile(Statement& loop) {
        cursor_.advance();
        cursor_.expect("(");
        readLoopCondition(loop);
        cursor_.close(")");
        readFirstChild(loop);
    }

    void readDo(Statement& loop) {
        cursor_.advance();
        readFirstChild(loop);
        if (cursor_.expect("while")) {
            readExpressionInBrackets(loop);
            endStatement();
        }
    }

    Cursor cursor_;
    ExpressionParser expressions_{cursor_};
    DeclarationParser declarations_{cursor_, expressions_};
    const Function* function_ = nullptr;
    int openSwitches_ = 0;
};

} // namespace

Tree parse(Tokens tokens) {
    return StatementParser(tokens).run();
}

} // namespace noiselab::glsl
