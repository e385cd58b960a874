#pragma once

#include "glsl/service/analysis.hpp"

namespace noiselab::glsl::service {

struct Overload {
    /// Such as `float step(float edge, float x)`.
    std::string text;
    /// Where each parameter is in `text`.
    std::vector<Span> parameters;
};

struct SignatureHelp {
    /// There is at least one.
    std::vector<Overload> overloads;
    /// The overload that best fits the arguments so far.
    std::size_t activeOverload = 0;
    /// It may be past the last parameter.
    std::size_t activeParameter = 0;
    /// As in a Description.
    Message summary;
    std::string comment;
};

/// For the innermost call of a function, a constructor or a macro around `offset`.
[[nodiscard]] std::optional<SignatureHelp> signatureHelpAt(const Analysis& analysis, std::size_t offset);

} // namespace noiselab::glsl::service
