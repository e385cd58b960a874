#include "glsl/rewrite/live_number.hpp"

#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/syntax/literals.hpp"

#include <algorithm>
#include <set>

namespace noiselab::glsl {
namespace {

const Token* numberTokenAt(const SourceFile& file, std::size_t offset) {
    const auto found = std::ranges::find_if(file.tokens, [&](const Token& token) {
        return static_cast<std::size_t>(token.text.data() - file.text.bytes.data()) == offset;
    });
    return found != file.tokens.end() && found->kind == TokenKind::Number ? &*found : nullptr;
}

/// One pass is enough, since a constant can only use earlier ones.
void dropConstWhereLive(const Code& code, const std::set<std::string_view>& liveNumbers, TokenEdits& edits) {
    std::set<std::size_t> liveVariables;
    for (const Declaration& declaration : code.tree.declarations) {
        if (declaration.qualifiers.storage != Storage::Const || declaration.variables.empty()) {
            continue;
        }
        bool isLive = false;
        const ExpressionRange range = expressionsIn(code.tree, declaration.extent);
        for (ExpressionId id = range.begin; id < range.end; ++id) {
            const auto variable = code.meaning(id).variable;
            isLive |= liveNumbers.contains(code.text(code.expression(id).token)) ||
                      (variable && liveVariables.contains(*variable));
        }
        if (isLive) {
            // The names of one declaration share its `const`.
            liveVariables.insert(declaration.variables.begin(), declaration.variables.end());
            const Variable& first = code.tree.variables[declaration.variables[0]];
            edits.erase({first.first, first.type});
        }
    }
}

} // namespace

std::string liveNumberName(std::size_t index) {
    return fmt::format("{}live{}", ownPrefix, index);
}

Result<std::vector<Control>> makeNumbersLive(Code& code, std::span<const LiveNumber> numbers) {
    std::vector<Control> uniforms;
    std::set<std::string_view> names;
    TokenEdits edits;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto file = std::ranges::find_if(
            code.source.files(), [&](const SourceFile& each) { return each.text.name == numbers[index].file; });
        if (file == code.source.files().end()) {
            continue;
        }
        const Token* literal = numberTokenAt(*file, numbers[index].offset);
        const auto value = literal != nullptr ? literalValue(literal->text) : std::nullopt;
        if (literal == nullptr || !value) {
            return error("no-number", "no number starts at byte {}", numbers[index].offset).in(file->text.name);
        }
        const std::string_view name = code.source.keep(liveNumberName(index));
        // A token that came out of a macro still points at the text of the definition.
        for (Token& token : code.tokens) {
            if (token.text.data() == literal->text.data()) {
                token.text = name;
                token.kind = TokenKind::Identifier;
            }
        }
        names.insert(name);
        uniforms.push_back({.name = std::string(name), .defaultValue = {*value}, .defaultFrom = DefaultFrom::Source});
    }
    if (!names.empty()) {
        dropConstWhereLive(code, names, edits);
        edits.applyTo(code);
    }
    return uniforms;
}

} // namespace noiselab::glsl
