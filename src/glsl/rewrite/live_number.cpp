#include "glsl/rewrite/live_number.hpp"

#include "glsl/rewrite/token_edits.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/constant_contexts.hpp"
#include "glsl/syntax/literals.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace noiselab::glsl {
namespace {

const Token* numberTokenAt(const SourceFile& file, std::size_t offset) {
    const char* wanted = file.text.bytes.data() + std::min(offset, file.text.bytes.size());
    const auto found =
        std::ranges::partition_point(file.tokens, [&](const Token& token) { return token.text.data() < wanted; });
    return found != file.tokens.end() && found->text.data() == wanted && found->kind == TokenKind::Number ? &*found
                                                                                                          : nullptr;
}

/// The literals of the code, by the text that they point at. One that a macro holds may be in many places.
std::multimap<const char*, ExpressionId> literalsOf(const Code& code) {
    std::multimap<const char*, ExpressionId> literals;
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        if (code.expression(id).kind == ExpressionKind::Literal) {
            literals.emplace(code.text(code.expression(id).token).data(), id);
        }
    }
    return literals;
}

void dropKnownInitialisers(const Code& code, std::span<const Control> controls, TokenEdits& edits) {
    for (const Variable& variable : code.tree.variables) {
        if (variable.storage != Storage::Uniform || !variable.initialiser) {
            continue;
        }
        const auto control = std::ranges::find(controls, code.text(variable.name), &Control::name);
        if (control != controls.end() && control->defaultFrom == DefaultFrom::Source) {
            edits.erase({variable.initialiser->begin - 1, variable.end});
        }
    }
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

Result<std::vector<Control>> makeNumbersLive(Code& code, std::span<const LiveNumber> numbers,
                                             std::span<const Control> controls) {
    std::vector<Control> uniforms;
    if (numbers.empty()) {
        return uniforms;
    }
    const auto literals = literalsOf(code);
    const std::vector<bool> mustBeConstant = expressionsThatMustBeConstant(code);
    std::set<std::string_view> names;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto file = std::ranges::find_if(
            code.source.files(), [&](const SourceFile& each) { return each.text.name == numbers[index].file; });
        if (file == code.source.files().end()) {
            continue;
        }
        const Token* literal = numberTokenAt(*file, numbers[index].offset);
        const auto value = literal != nullptr ? literalValue(literal->text) : std::nullopt;
        const Type wanted = value && numbers[index].isOptional ? typeOfLiteral(literal->text) : floatType;
        const auto type = value ? basicTypeOf(wanted) : std::nullopt;
        if (!type && numbers[index].isOptional) {
            continue;
        }
        if (!type) {
            return error("no-number", "no number starts at byte {}", numbers[index].offset).in(file->text.name);
        }
        const Control uniform{
            .name = liveNumberName(index), .type = *type, .defaultValue = {*value}, .defaultFrom = DefaultFrom::Source};
        const std::string_view name = code.source.keep(uniform.name);
        for (auto [place, end] = literals.equal_range(literal->text.data()); place != end; ++place) {
            Token& token = code.tokens[code.expression(place->second).token];
            if (!mustBeConstant[place->second] && uniform.accepts(uniform.defaultValue)) {
                token.text = name;
                token.kind = TokenKind::Identifier;
            } else if (!numbers[index].isOptional) {
                return error("needs-constant", "GLSL needs a constant here").at(code.source.locate(token));
            }
        }
        names.insert(name);
        uniforms.push_back(uniform);
    }
    TokenEdits edits;
    dropConstWhereLive(code, names, edits);
    dropKnownInitialisers(code, controls, edits);
    edits.applyTo(code);
    return uniforms;
}

} // namespace noiselab::glsl
