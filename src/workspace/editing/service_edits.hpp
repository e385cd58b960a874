#pragma once

#include "glsl/service/places.hpp"
#include "workspace/text/text_buffer.hpp"

namespace noiselab {

// The language service counts in a file's bytes, and the editor in its shown text.

[[nodiscard]] inline TextSpan shownSpanOf(const TextBuffer& buffer, glsl::service::Span span) {
    return {buffer.shownOffset(span.begin), buffer.shownOffset(span.end)};
}

[[nodiscard]] inline Replacement replacementOf(const TextBuffer& buffer, const glsl::service::TextEdit& edit) {
    return {shownSpanOf(buffer, edit.span), TextBuffer(edit.text).shown()};
}

} // namespace noiselab
