#include "workspace/editing/write_defaults.hpp"

#include "base/text.hpp"
#include "glsl/syntax/parser.hpp"

#include <algorithm>

namespace noiselab {
namespace {

using glsl::Token;
using glsl::tokenAt;

std::string spliced(std::string_view source, const char* from, const char* to, std::string_view inserted) {
    return fmt::format("{}{}{}", std::string_view(source.data(), from), inserted, std::string_view(to, source.end()));
}

std::string listOf(const glsl::Control& control, const glsl::Value& value) {
    std::vector<std::string> pieces;
    for (const double component : value) {
        const bool isBool = control.type.scalar == glsl::Scalar::Bool;
        pieces.push_back(isBool ? glsl::literalOf({glsl::Scalar::Bool}, {component})
                                : glsl::formatValue(control, {component}));
    }
    return join(pieces, ", ");
}

/// The parts of a uniform's declaration, as tokens that point into the file's text.
struct UniformDeclaration {
    Token type;
    Token name;
    /// The last token of its value, or the name if it has none.
    Token last;
    /// A default is written as `= value`, and not as a hint in the comment.
    bool isDirective = false;
    /// A comment applies to every uniform on its line, so a hint can be added only if this is false.
    bool sharesLine = false;
};

std::optional<UniformDeclaration> findInCode(glsl::Tokens file, std::string_view name) {
    const std::vector<Token> tokens = glsl::withoutCommentsAndDirectives(file);
    const glsl::Tree tree = glsl::parse(tokens);
    const auto isUniform = [](const glsl::Variable& variable) {
        return variable.scope == glsl::Scope::Global && variable.storage == glsl::Storage::Uniform;
    };
    for (const glsl::Variable& variable : tree.variables) {
        if (!isUniform(variable) || !tokens[variable.name].is(name)) {
            continue;
        }
        const auto isBeside = [&](const glsl::Variable& other) {
            return &other != &variable && isUniform(other) && tokens[other.name].line == tokens[variable.name].line;
        };
        return UniformDeclaration{.type = tokens[variable.type],
                                  .name = tokens[variable.name],
                                  .last = tokens[variable.initialiser ? variable.end - 1 : variable.name],
                                  .sharesLine = std::ranges::any_of(tree.variables, isBeside)};
    }
    return std::nullopt;
}

/// Finds `#iUniform TYPE name = value`, which `in` or `step` may follow.
std::optional<UniformDeclaration> findInDirectives(glsl::Tokens file, std::string_view name) {
    const auto endsValue = [](const Token& token) {
        return token.startsLine || token.is(";") || token.is("in") || token.is("step") ||
               token.kind == glsl::TokenKind::Comment;
    };
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (file[index].is("iUniform") && tokenAt(file, index + 2).is(name)) {
            const auto end = std::ranges::find_if(file.subspan(index + 3), endsValue);
            return UniformDeclaration{
                .type = file[index + 1], .name = file[index + 2], .last = *(end - 1), .isDirective = true};
        }
    }
    return std::nullopt;
}

std::string withHint(std::string_view source, const Token& comment, const std::string& list) {
    const std::string hint = fmt::format("@default({})", list);
    const std::size_t old = comment.text.find("@default");
    const std::size_t close = comment.text.find(')', old);
    if (close != std::string_view::npos) {
        return spliced(source, &comment.text[old], &comment.text[close] + 1, hint);
    }
    const char* start = comment.text.data() + std::min(comment.text.find_first_not_of('/', 2), comment.text.size());
    return spliced(source, start, start, " " + hint + (start != comment.text.end() && *start != ' ' ? " " : ""));
}

} // namespace

std::optional<std::string> withDefault(std::string_view source, const glsl::Control& control,
                                       const glsl::Value& value) {
    const std::vector<Token> tokens = glsl::lex(source);
    auto declaration = findInCode(tokens, control.name);
    if (!declaration) {
        declaration = findInDirectives(tokens, control.name);
    }
    if (!declaration) {
        return std::nullopt;
    }
    const char* nameEnd = declaration->name.text.end();
    const char* valueEnd = declaration->last.text.end();
    const glsl::Tokens line = glsl::tokensOnLine(tokens, declaration->name.line);
    const Token* comment = line.back().kind == glsl::TokenKind::Comment ? &line.back() : nullptr;
    const bool hinted = comment != nullptr && comment->text.find("@default") != std::string_view::npos;

    if (declaration->isDirective || (valueEnd != nameEnd && !hinted)) {
        std::string literal = glsl::literalOf(control.type, value);
        if (control.type.components() > 1) {
            // The type stays as the author spelt it, which for VS Code may be `color3`.
            literal.replace(0, literal.find('('), declaration->type.text);
        }
        return spliced(source, nameEnd, valueEnd, " = " + literal);
    }
    if (declaration->sharesLine) {
        return std::nullopt;
    }
    const std::string list = listOf(control, value);
    const char* lineEnd = line.back().text.end();
    return comment != nullptr ? withHint(source, *comment, list)
                              : spliced(source, lineEnd, lineEnd, fmt::format(" // @default({})", list));
}

} // namespace noiselab
