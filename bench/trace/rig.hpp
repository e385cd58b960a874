#pragma once

#include "output/jobs/reached_frame.hpp"
#include "support/draw.hpp"

#include <filesystem>
#include <functional>

namespace noiselab::bench {

/// A shader at one moment, ready to be looked into. A failure throws.
struct DebugRig {
    /// `replacements` are read in place of the files of their names.
    DebugRig(const std::filesystem::path& shader, Size size, test::MemoryFiles replacements = {});

    /// Draws the plain picture once, and waits for it.
    void drawFrame() const;

    FileReader files;
    Renderer renderer;
    ReachedFrame frame;
    Debugger debugger;
    gl::RenderTarget target;
};

/// The shortest time of several runs, after one to warm up.
[[nodiscard]] double bestMilliseconds(int runs, const std::function<void()>& work);

/// Times the shader with and without the work of its costliest line, and prints that beside the estimate.
void measureRemoval(const std::filesystem::path& shader);

} // namespace noiselab::bench
