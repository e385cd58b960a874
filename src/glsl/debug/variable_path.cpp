#include "glsl/debug/variable_path.hpp"

#include "base/text.hpp"
#include "glsl/preprocess/integer_expression.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

/// Follows a path one step at a time.
class PathWalker {
public:
    PathWalker(std::string_view root, Type type, const Code& code) : code_(code), walked_(root), type_(type) {}

    Status step(std::int64_t index) {
        // Only the driver knows some arrays' lengths.
        const std::int64_t length =
            code_.semantics.lengthOf(type_).value_or(type_.kind == TypeKind::Array ? index + 1 : 0);
        if (index >= length) {
            return error("not-watchable", "'{}' has no element {}", walked_, index);
        }
        type_ = code_.semantics.elementOf(type_);
        walked_ += fmt::format("[{}]", index);
        return {};
    }

    Status step(std::string_view name) {
        const std::vector<std::string> names = memberNames();
        if (const auto member = std::ranges::find(names, name); member != names.end()) {
            type_ = code_.semantics.variableTypes[members()[member - names.begin()]];
        } else if (type_.isVector() && !swizzleOf(name, type_.rows).empty()) {
            type_ = Type::numeric(type_.component, static_cast<int>(name.size()));
        } else {
            return error("not-watchable", "'{}' has no member '{}'", walked_, name)
                .withHint(names.empty() ? "" : Message::format("it has {}", join(names, ", ")));
        }
        walked_ += fmt::format(".{}", name);
        return {};
    }

    [[nodiscard]] Result<BasicType> finish() const {
        const auto refusal = [&](const Message& kind, std::string_view part) {
            return error("not-watchable", "'{}' is {}: only numbers, bools and vectors can be watched", walked_, kind)
                .withHint(part.empty() ? "" : Message::format("watch a part of it, such as {}{}", walked_, part));
        };
        if (type_.kind == TypeKind::Array) {
            return refusal("an array", "[0]");
        }
        if (!members().empty()) {
            return refusal("a struct", "." + memberNames().front());
        }
        if (type_.isMatrix()) {
            return refusal("a matrix", "[0]");
        }
        if (const auto basic = basicTypeOf(type_)) {
            return *basic;
        }
        return refusal(Message::format("of type {}", code_.nameOf(type_)), "");
    }

private:
    [[nodiscard]] std::span<const std::size_t> members() const {
        if (type_.kind != TypeKind::Struct) {
            return {};
        }
        return code_.tree.structures[type_.index].members;
    }

    [[nodiscard]] std::vector<std::string> memberNames() const {
        std::vector<std::string> names;
        for (const std::size_t member : members()) {
            names.emplace_back(code_.text(code_.tree.variables[member].name));
        }
        return names;
    }

    const Code& code_;
    std::string walked_;
    Type type_;
};

} // namespace

std::optional<VariablePath> parseVariablePath(std::string_view text) {
    const std::vector<Token> tokens = lex(text);
    if (!tokenAt(tokens, 0).isIdentifier()) {
        return std::nullopt;
    }
    VariablePath path{tokens[0].text};
    for (std::size_t i = 1; i < tokens.size();) {
        const Token& next = tokenAt(tokens, i + 1);
        const auto index = next.kind == TokenKind::Number ? integerLiteral(next.text) : std::nullopt;
        if (tokens[i].is(".") && next.isIdentifier()) {
            path.steps.emplace_back(next.text);
            i += 2;
        } else if (tokens[i].is("[") && index && *index >= 0 && tokenAt(tokens, i + 2).is("]")) {
            path.steps.emplace_back(*index);
            i += 3;
        } else {
            return std::nullopt;
        }
    }
    return path;
}

Result<BasicType> typeAtEndOf(const VariablePath& path, Type type, const Code& code) {
    PathWalker walker(path.root, type, code);
    for (const auto& step : path.steps) {
        RETURN_IF_FAILED(std::visit([&](auto part) { return walker.step(part); }, step));
    }
    return walker.finish();
}

} // namespace noiselab::glsl
