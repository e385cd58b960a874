// Times a pasted shader through the renderer, and the same text given to the driver as it is, in turns.

#include "gl/driver.hpp"
#include "support/draw.hpp"
#include "timing.hpp"

#include <algorithm>

using namespace noiselab;

namespace {

/// Valid both as WebGL 2 and as desktop GLSL, so that the bare side needs only a `#version`.
constexpr std::string_view pasted = R"(
precision highp float;
uniform vec2 u_resolution;
uniform float u_time;
out vec4 colour;
float hash(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}
void cellOf(vec2 p, out vec2 cell, out vec2 weight) {
    cell = floor(p);
    weight = smoothstep(0.0, 1.0, p - cell);
}
float noise(vec2 p) {
    vec2 cell, weight;
    float corners[4];
    cellOf(p, cell, weight);
    for (int i = 0; i < 4; i++) corners[i] = hash(cell + vec2(i & 1, i >> 1));
    return mix(mix(corners[0], corners[1], weight.x), mix(corners[2], corners[3], weight.x), weight.y);
}
void main() {
    vec2 p = gl_FragCoord.xy / u_resolution.y * 4.0 + u_time;
    float sum = 0.0;
    for (int layer = 0; layer < LAYERS; layer++) sum += noise(p * float(layer + 1) + sum) / float(LAYERS);
    colour = vec4(vec3(sum), 1.0);
}
)";

void compare(int layers) {
    FrameInputs inputs{.size = {640, 360}};
    const std::string text = fmt::format("#define LAYERS {}\n{}", layers, pasted);
    const Renderer renderer = test::mustCompile("#version 300 es\n" + text);
    const auto buffers = test::must(Buffers::create(renderer.sketch(), inputs.size));
    const auto bare = test::must(gl::Program::link("#version 330 core\n" + text));
    bare.use();
    bare.set("u_resolution", {640, 360});
    const auto target = test::must(gl::RenderTarget::create(inputs.size));

    // The machine's speed drifts by more than the difference, so each draw is compared with the one beside it.
    std::vector<double> bareTimes;
    std::vector<double> ratios;
    for (int run = 0; run < 200; ++run) {
        inputs.time = run / 60.0;
        const double ours = bench::millisecondsOf([&] {
            renderer.draw(buffers, inputs, {}, target, {.size = inputs.size});
            glFinish();
        });
        bareTimes.push_back(bench::millisecondsOf([&] {
            bare.use();
            bare.set("u_time", {inputs.time});
            bare.drawOverViewport();
            glFinish();
        }));
        ratios.push_back(ours / bareTimes.back());
    }
    fmt::print("{:3} layers: bare {:7.3f} ms, noiselab {:+.1f}%\n", layers, bench::medianOf(bareTimes),
               100 * (bench::medianOf(ratios) - 1));
}

} // namespace

int main() try {
    test::needGl();
    fmt::print("640x360 on {}\n", gl::rendererName());
    for (const int layers : {1, 6, 30}) {
        compare(layers);
    }
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 1;
}
