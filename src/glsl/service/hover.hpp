#pragma once

#include "glsl/service/analysis.hpp"
#include "glsl/service/description.hpp"
#include "glsl/service/graph.hpp"

namespace noiselab::glsl::service {

struct Hover {
    /// The word that it is about.
    Span span;
    Description description;
    std::optional<Graph> graph;
};

[[nodiscard]] std::optional<Hover> hoverAt(const Analysis& analysis, std::size_t offset);

} // namespace noiselab::glsl::service
