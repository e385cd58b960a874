// Times each shader that is named with its loops limited and without, in turns.

#include "gl/driver.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "support/draw.hpp"
#include "timing.hpp"

#include <algorithm>

using namespace noiselab;

namespace {

void compare(const std::filesystem::path& shader) {
    const FrameInputs inputs{.size = {320, 180}};
    LoadOptions options;
    options.glsl.includePaths.library = shippedPath("shaders");
    const Renderer limited = test::must(Renderer::load(shader, options, readFile));
    const Renderer plain = test::must(Renderer::create(test::must(loadSketch(shader, options, readFile))));
    if (limited.drawsSameAs(plain)) {
        fmt::print("{:28} not rewritten\n", shader.stem().string());
        return;
    }
    auto buffers = test::must(Buffers::create(plain.sketch(), inputs.size));
    const auto target = test::must(gl::RenderTarget::create(inputs.size));
    const auto timeFrame = [&](const Renderer& renderer) {
        return bench::millisecondsOf([&] {
            renderer.advance(buffers, inputs, {});
            renderer.draw(buffers, inputs, {}, target, {.size = inputs.size});
            glFinish();
            if (const Status whole = renderer.checkLoops(buffers); !whole) {
                throw std::runtime_error(describe(whole.errors()));
            }
        });
    };
    double with = 1e9;
    double without = 1e9;
    for (int run = 0; run < 25; ++run) {
        with = std::min(with, timeFrame(limited));
        without = std::min(without, timeFrame(plain));
    }
    const bool same = std::ranges::equal(test::draw(limited, inputs).bytes(), test::draw(plain, inputs).bytes());
    fmt::print("{:28} limited {:7.3f} ms, plain {:7.3f} ms, {:+.1f}%, {} picture\n", shader.stem().string(), with,
               without, 100 * (with / without - 1), same ? "the same" : "another");
}

} // namespace

int main(int count, char** arguments) try {
    test::needGl();
    fmt::print("320x180 on {}\n", gl::rendererName());
    for (const char* shader : std::span(arguments, count).subspan(1)) {
        compare(shader);
    }
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
