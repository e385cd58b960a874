#pragma once

#include "glsl/service/places.hpp"

#include <nlohmann/json.hpp>

namespace noiselab::lsp {

using Json = nlohmann::json;
namespace service = glsl::service;

/// Converts between byte offsets and the protocol's positions, whose columns count UTF-16 code units.
class Positions {
public:
    /// `text` must outlive this. The bytes before `start` are not on the first line, as the editor sees it.
    explicit Positions(std::string_view text, std::size_t start = 0);

    /// A column past the end of its line means that end, and a line past the last means the end of the text.
    [[nodiscard]] std::size_t offsetOf(const Json& position) const;
    [[nodiscard]] Json rangeOf(service::Span span) const;
    [[nodiscard]] Json editOf(const service::TextEdit& edit) const;

private:
    [[nodiscard]] Json positionOf(std::size_t offset) const;

    std::string_view text_;
    std::vector<std::size_t> lineStarts_;
};

} // namespace noiselab::lsp
