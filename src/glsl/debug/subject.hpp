#pragma once

#include "glsl/semantics/call_graph.hpp"
#include "glsl/semantics/code.hpp"

#include <string>
#include <vector>

namespace noiselab::glsl {

/// A shader that is being instrumented, and which of its parts are looked into.
class Subject {
public:
    /// `inLibrary` is from `libraryFilesOf`.
    Subject(const Code& parsed, const Function& entry, std::vector<bool> inLibrary, bool entersLibrary);

    const Code& code;
    const Function& entryPoint;

    /// Whether its statements are recorded: it is the user's own, or the library is entered too.
    [[nodiscard]] bool shows(const Function& function) const;
    /// Whether a global's initialiser is recorded.
    [[nodiscard]] bool shows(const Variable& global) const;
    [[nodiscard]] bool runs(const Function& function) const;
    /// Whether the expression calls a function that is shown.
    [[nodiscard]] bool callsShown(ExpressionId id) const;
    /// Whether the expression calls a function of the library that is stepped over.
    [[nodiscard]] bool callsHidden(ExpressionId id) const;

    /// The expressions in `root` that may have hooks, which those of a constant may not. Operands come first.
    [[nodiscard]] std::vector<ExpressionId> partsOf(ExpressionId root) const;
    /// The statement's own expressions and initialisers, without those of the statements inside it.
    [[nodiscard]] std::vector<ExpressionId> rootsOf(const Statement& statement) const;

    /// The token as the user wrote it, before any of our renaming.
    [[nodiscard]] std::string nameAt(TokenIndex index) const;
    /// The same for several tokens, with no spaces between them.
    [[nodiscard]] std::string nameAt(Extent extent) const;
    [[nodiscard]] const std::string& fileAt(TokenIndex index) const;
    [[nodiscard]] Location lineAt(TokenIndex index) const;

private:
    std::vector<bool> inLibrary_;
    bool entersLibrary_;
    Signatures running_;
    std::vector<bool> mustStayConstant_;
};

/// The innermost loop whose body holds the statement. Null if there is none in its function.
[[nodiscard]] const Statement* loopAround(const Statement& statement);

} // namespace noiselab::glsl
