// Times opening OBJ files of growing size, each with positions, UVs and normals, and drawing them.

#include "gl/driver.hpp"
#include "mesh/shapes.hpp"
#include "mesh/write_obj.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "output/metadata/shader_sources.hpp"
#include "stopwatch.hpp"
#include "support/draw.hpp"
#include "support/scratch.hpp"

using namespace noiselab;

namespace {

constexpr Size pictureSize{692, 461};
constexpr int sliceRows = 32;

void timeObj(int density) {
    const test::Scratch folder;
    const auto file = folder.write("torus.obj", writeObj({{"torus", makeShape(MeshShape::Torus, density)}}));
    LoadOptions options = Renderer::forThisDriver({.stage = {file.string()}});
    options.glsl.includePaths.library = shippedPath("shaders");
    const auto load = [&](const Sketch* previous) {
        return test::must(loadSketch(shippedShader("perlin"), options, readFile, previous));
    };

    Sketch sketch;
    Renderer renderer;
    const bench::Cost reading = bench::medianCostOf(3, [&](int) { sketch = load(nullptr); });
    const bench::Cost uploading = bench::medianCostOf(3, [&](int) { renderer = test::must(Renderer::create(sketch)); });
    const bench::Cost reloading = bench::medianCostOf(3, [&](int) { load(&sketch); });

    const Buffers buffers = test::must(Buffers::create(sketch, pictureSize));
    const auto target = test::must(gl::RenderTarget::create(pictureSize));
    const auto drawing = [&](bool coarse, Rect tile) {
        const FrameInputs inputs{.size = pictureSize, .coarse = coarse};
        return bench::medianCostOf(5, [&](int) { renderer.draw(buffers, inputs, {}, target, tile); }).wall;
    };
    const bench::Cost opening = bench::costOf([&] {
        test::must(Renderer::create(load(nullptr)))
            .draw(buffers, {.size = pictureSize}, {}, target, {.size = pictureSize});
    });
    const auto triangles = static_cast<double>(sketch.stage->triangleCount());
    fmt::print("| {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.2f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} |\n",
               triangles, static_cast<double>(std::filesystem::file_size(file)) / 1e6, opening.wall, reading.wall,
               1000 * reading.processor / triangles, uploading.wall, reloading.wall,
               drawing(true, {.size = pictureSize}), drawing(false, {.size = pictureSize}),
               drawing(false, {0, pictureSize.height / 2, {pictureSize.width, sliceRows}}));
}

} // namespace

int main() try {
    test::needGl();
    fmt::print("Medians in ms, with frames at {}x{} on {}\n\n", pictureSize.width, pictureSize.height,
               gl::rendererName());
    fmt::print("| triangles | MB | file to full frame | read, on a worker | processor µs a triangle | compile and "
               "upload | reload, on a "
               "worker | coarse frame | full frame | middle {} rows |\n"
               "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n",
               sliceRows);
    for (const int density : {354, 500, 708, 1000, 1414}) {
        timeObj(density);
    }
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
