#pragma once

#include "render/renderer.hpp"

#include <glm/vec4.hpp>

namespace noiselab::test {

/// Files that exist only in memory, by path. Any other path is read from the disk.
using MemoryFiles = std::map<std::filesystem::path, std::string>;

[[nodiscard]] FileReader readerOf(MemoryFiles files);

/// Makes the process's one headless context, the first time. Throws if there can be none.
void needGl();

/// Compiles `source` as the file `shader.frag`, which can include the library and `others`.
[[nodiscard]] Result<Renderer> compile(const std::string& source, MemoryFiles others = {}, LoadOptions options = {});

/// The same, but a failure throws with the diagnostics.
[[nodiscard]] Renderer mustCompile(const std::string& source, MemoryFiles others = {}, LoadOptions options = {});

/// Draws one frame to unclamped float RGBA, replaying feedback from frame 0.
[[nodiscard]] Image draw(const Renderer& renderer, const FrameInputs& inputs, const Parameters& parameters = {});

/// Counted from the bottom left. Whole-number samples are scaled to 0..1.
[[nodiscard]] glm::vec4 pixelAt(const Image& image, int x, int y);

/// The value, or an exception with the diagnostics, which fails the test.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(describe(result.errors()));
    }
    return std::move(*result);
}

} // namespace noiselab::test
