#include "rig.hpp"

#include "os/folders.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

namespace noiselab::bench {
namespace {

Renderer loadForRig(const std::filesystem::path& shader, const FileReader& files) {
    test::needGl();
    LoadOptions options;
    options.glsl.includePaths.library = shippedPath("shaders");
    return test::must(Renderer::load(shader, options, files));
}

/// The time is not 0, because many shaders are trivial then. Few frames lead up to it.
Replay replayForRig(Size size) {
    return {{FrameInputs{.size = size}.atTime(1.5, 2), std::make_shared<Parameters>()}};
}

} // namespace

DebugRig::DebugRig(const std::filesystem::path& shader, Size size, test::MemoryFiles replacements)
    : files(test::readerOf(std::move(replacements))), renderer(loadForRig(shader, files)),
      frame(test::must(reachFrame(renderer, replayForRig(size)))), debugger(renderer, files),
      target(test::must(gl::RenderTarget::create(size))) {}

void DebugRig::drawFrame() const {
    renderer.draw(frame.buffers, frame.moment.inputs, {}, target, {.size = target.size()});
    glFinish();
}

double bestMilliseconds(int runs, const std::function<void()>& work) {
    work();
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

} // namespace noiselab::bench
