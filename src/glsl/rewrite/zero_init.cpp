#include "glsl/rewrite/zero_init.hpp"

#include "glsl/syntax/basic_type.hpp"

#include <algorithm>
#include <utility>

namespace noiselab::glsl {
namespace {

/// Appends statements that zero `place`, which is declared like `variable`. The loops use `length()`, so they work
/// for an array whose size is any constant expression.
void appendZeroing(const Code& code, const Variable& variable, std::string place, int depth, std::string& statements) {
    // Nested structs can make the text grow exponentially. Drivers refuse far smaller structs than these limits allow.
    constexpr std::size_t maxLength = 1 << 20;
    constexpr int maxDepth = 64;
    if (statements.size() > maxLength || depth > maxDepth) {
        return;
    }
    for (std::size_t dimension = 0; dimension < variable.dimensions.size(); ++dimension) {
        const std::string counter = fmt::format("{}i{}", ownPrefix, ++depth);
        statements += fmt::format("for (int {0} = 0; {0} < {1}.length(); ++{0}) ", counter, place);
        place += fmt::format("[{}]", counter);
    }
    statements += '{';
    if (const Structure* structure = code.structureOf(variable)) {
        for (const std::size_t index : structure->members) {
            const Variable& member = code.tree.variables[index];
            appendZeroing(code, member, fmt::format("{}.{}", place, code.text(member.name)), depth + 1, statements);
        }
    } else if (basicType(code.text(variable.type))) {
        statements += fmt::format("{} = {}(0);", place, code.text(variable.type));
    }
    statements += '}';
}

std::string zeroing(const Code& code, const Variable& variable) {
    std::string statements;
    appendZeroing(code, variable, std::string(code.text(variable.name)), 0, statements);
    return statements;
}

bool needsZeroing(const Code& code, const Variable& variable) {
    const auto unsized = [](const Dimension& dimension) { return !dimension.length; };
    const bool lacksSemicolon = code.tokens[variable.declarationEnd].kind != TokenKind::Punctuation;
    if (variable.initialiser || lacksSemicolon || variable.scope == Scope::Member ||
        variable.scope == Scope::LoneStatement || std::ranges::any_of(variable.dimensions, unsized)) {
        return false;
    }
    return variable.storage == Storage::Out ||
           (variable.storage == Storage::Plain && variable.scope != Scope::Parameter);
}

struct Edit {
    TokenIndex index;
    std::string before;
    std::string after;
    bool replaces = false;
};

/// `float a[2], b = a[0];` becomes `float a[2]; ZERO float b = a[0];`.
Edit zeroAggregate(const Code& code, const Variable& variable) {
    std::string zero = zeroing(code, variable);
    if (variable.scope == Scope::Global) {
        // The initialisers of later globals may read this one, and only another initialiser can run before them.
        zero = fmt::format("bool {0}zero{1}() {{ {2} return true; }} bool {0}zeroed{1} = {0}zero{1}(); ", ownPrefix,
                           variable.name, zero);
    }
    const bool splits = variable.end != variable.declarationEnd && code.text(variable.type) != "struct";
    if (splits) {
        return {variable.end, "; " + zero + code.typeText(variable), "", true};
    }
    return {variable.declarationEnd, "", zero};
}

/// `for (DECLARATION; ...) BODY` becomes `{ DECLARATION; for (; ...) BODY }`, which has room for statements.
void hoistLoopDeclaration(const Variable& variable, std::vector<Edit>& edits) {
    const TokenIndex keyword = variable.owner->extent.begin;
    edits.push_back({keyword, "{", "", true});
    edits.push_back({keyword + 1, "", "", true});
    edits.push_back({variable.declarationEnd, "", "for (;"});
    edits.push_back({variable.owner->extent.end - 1, "", "}"});
}

} // namespace

std::string startVariablesAtZero(Code& code) {
    // Edits wait until all are known, because finding them reads the tokens.
    std::vector<Edit> edits;
    std::vector<Edit> hoists;
    std::optional<TokenIndex> lastHoisted;
    std::string beforeMain;
    for (const Variable& variable : code.tree.variables) {
        if (!needsZeroing(code, variable)) {
            continue;
        }
        const bool aggregate = code.structureOf(variable) != nullptr || !variable.dimensions.empty();
        if (variable.scope == Scope::Parameter) {
            if (variable.owner != nullptr) {
                edits.push_back({variable.owner->extent.begin, "", zeroing(code, variable)});
            }
        } else if (variable.scope == Scope::Global && variable.storage == Storage::Out) {
            beforeMain += zeroing(code, variable);
        } else if (aggregate) {
            edits.push_back(zeroAggregate(code, variable));
            if (variable.scope == Scope::LoopHead && lastHoisted != variable.first) {
                lastHoisted = variable.first;
                hoistLoopDeclaration(variable, hoists);
            }
        } else if (basicType(code.text(variable.type))) {
            edits.push_back({variable.name, "", fmt::format("= {}(0)", code.text(variable.type))});
        }
    }
    edits.insert(edits.end(), hoists.begin(), hoists.end());
    for (const Edit& edit : edits) {
        const std::string_view kept = edit.replaces ? "" : code.text(edit.index);
        code.replace(edit.index, fmt::format("{}{} {}", edit.before, kept, edit.after));
    }
    return beforeMain;
}

} // namespace noiselab::glsl
