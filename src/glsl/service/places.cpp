#include "glsl/service/places.hpp"

namespace noiselab::glsl::service {

std::string applyEdits(std::string_view text, const std::vector<TextEdit>& edits) {
    std::string result;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        result.append(text.substr(copied, edit.span.begin - copied)).append(edit.text);
        copied = edit.span.end;
    }
    return result.append(text.substr(copied));
}

} // namespace noiselab::glsl::service
