#pragma once

#include "glsl/service/analysis.hpp"
#include "glsl/service/description.hpp"

namespace noiselab::glsl::service {

struct OutlineItem {
    std::string name;
    NameKind kind = NameKind::Variable;
    /// The first line of its declaration.
    std::string detail;
    /// The whole declaration, and the name in it.
    Span span;
    Span nameSpan;
    /// A struct's members.
    std::vector<OutlineItem> children;
};

/// The macros, structs, global variables and functions of the edited file, in order.
[[nodiscard]] std::vector<OutlineItem> outlineOf(const Analysis& analysis);

} // namespace noiselab::glsl::service
