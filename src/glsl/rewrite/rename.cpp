#include "glsl/rewrite/rename.hpp"

#include "glsl/syntax/builtin_names.hpp"

#include <algorithm>
#include <unordered_set>

namespace noiselab::glsl {
namespace {

using NameSet = std::unordered_set<std::string_view>;

/// A variable called `texture` leaves the function of that name usable, so calls and other uses are told apart.
struct OwnNames {
    NameSet called;
    NameSet other;
};

OwnNames ownNamesThatClash(const Code& code, std::span<const Control> controls) {
    OwnNames own;
    for (const Control& control : controls) {
        if (isTakenByLaterGlsl(control.name)) {
            own.other.insert(control.name);
        }
    }
    for (const Variable& variable : code.tree.variables) {
        if (isTakenByLaterGlsl(code.text(variable.name))) {
            own.other.insert(code.text(variable.name));
        }
    }
    for (const Structure& structure : code.tree.structures) {
        if (structure.name && isTakenByLaterGlsl(code.text(*structure.name))) {
            own.called.insert(code.text(*structure.name));
            own.other.insert(code.text(*structure.name));
        }
    }
    for (const Function& function : code.tree.functions) {
        if (isTakenByLaterGlsl(code.text(function.name))) {
            own.called.insert(code.text(function.name));
        }
    }
    return own;
}

/// GLSL lets a function leave a parameter that it ignores without a name, but Mesa does not. NVIDIA refuses a
/// prototype that names only some.
void nameEveryParameter(Code& code) {
    for (const Function& function : code.tree.functions) {
        for (const Parameter& parameter : function.parameters) {
            if (!parameter.variable) {
                code.append(parameter.extent.end - 1, fmt::format("{}unnamed{}", ownPrefix, parameter.extent.end));
            }
        }
    }
}

} // namespace

void renameForCoreProfile(Code& code, std::span<const Control> controls) {
    const OwnNames own = ownNamesThatClash(code, controls);
    const bool anyClash = !own.called.empty() || !own.other.empty();
    for (TokenIndex index = 0; index < code.tokens.size(); ++index) {
        Token& token = code.tokens[index];
        if (!token.isIdentifier()) {
            continue;
        }
        const bool called = code.text(index + 1) == "(";
        if (anyClash && (called ? own.called : own.other).contains(token.text)) {
            code.replace(index, fmt::format("{}{}", ownPrefix, token.text));
        } else if (called && token.text.starts_with("texture")) {
            const auto legacy = std::ranges::find(legacyFunctions(), token.text, &LegacyName::old);
            if (legacy != legacyFunctions().end()) {
                token.text = legacy->current;
            }
        }
    }
    nameEveryParameter(code);
}

std::string driverName(std::string_view name) {
    std::string renamed;
    for (const Token& token : lex(name)) {
        renamed += fmt::format("{}{}", isTakenByLaterGlsl(token.text) ? ownPrefix : "", token.text);
    }
    return renamed;
}

} // namespace noiselab::glsl
