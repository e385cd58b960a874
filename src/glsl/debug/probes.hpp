#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// A place in the code at which a watch can record a value. The last probe that a pixel reaches decides the value.
struct Probe {
    enum class When : std::uint8_t {
        Before,
        /// For a jump, this is just before it leaves.
        After,
        /// Between an `if`'s condition and its branches.
        Decided,
    };

    const Statement* statement = nullptr;
    When when = When::Before;
};

/// All the variables that share one name. Where some shadow others, it finds the one that is in scope.
class VariablesOfName {
public:
    VariablesOfName(const Code& code, std::string_view name);

    /// In the order of their declarations.
    [[nodiscard]] const std::vector<const Variable*>& all() const { return variables_; }

    /// Null if none is in scope.
    [[nodiscard]] const Variable* meantAt(const Probe& probe) const;

private:
    std::vector<const Variable*> variables_;
};

/// Returns a probe for each way that a pixel can leave the line, in source order. There are none outside functions.
[[nodiscard]] std::vector<Probe> probesOfLine(const Code& code, std::uint16_t file, int line);

/// Returns a probe after everything that could change a variable called `name`.
[[nodiscard]] std::vector<Probe> probesOfMentions(const Code& code, std::string_view name);

/// Returns the body of the innermost loop around `statement`, which may be `statement` itself. Outside loops, it
/// returns the function's body.
[[nodiscard]] const Statement& repeatedPartAround(const Statement& statement);

} // namespace noiselab::glsl
