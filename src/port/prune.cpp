#include "port/prune.hpp"

#include <algorithm>

namespace noiselab::port {

void pruneLibrary(WorkingCopy& copy) {
    glsl::Code& code = copy.code();
    // The loop runs backwards, because a part can be used only after its declaration.
    for (std::size_t left = copy.library.size(); left > 0; --left) {
        const LibraryPart& part = copy.library[left - 1];
        const auto names = [&](const glsl::Token& token) { return firstWord(token.text) == code.text(part.name); };
        if (std::ranges::none_of(std::span(code.tokens).subspan(part.extent.end), names)) {
            code.erase(part.extent.begin, part.extent.end);
        }
    }
}

} // namespace noiselab::port
