#include "noise/field.hpp"

#include "support/draw.hpp"

namespace noiselab::noise {
namespace {

// The draws come from a generator of the tests' own, so that a flaw in the library cannot hide itself.
constexpr const char* harness = R"(#version 330 core
#include <noiselab/noise.glsl>
out vec4 result;
ivec2 q;
uint drawState;

uint stir(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    return bits ^ (bits >> 16);
}
void restartDraws(int key) { drawState = stir(uint(key)); }
float draw() {
    drawState += 0x9E3779B9u;
    return float(int(stir(drawState) >> 8)) / 16777216.0;
}
int draw(int count) { return min(int(draw() * float(count)), count - 1); }
vec4 drawPoint(float reach) {
    return floor((vec4(draw(), draw(), draw(), draw()) * 2.0 - 1.0) * reach * 1024.0) / 1024.0;
}
)";

} // namespace

Samples Field::channel(int index) const {
    Samples samples;
    samples.reserve(pixels.size());
    for (const glm::vec4& pixel : pixels) {
        samples.push_back(pixel[index]);
    }
    return samples;
}

Field toField(const Image& image) {
    const std::span<const glm::vec4> pixels =
        std::span(reinterpret_cast<const glm::vec4*>(image.bytes().data()), image.bytes().size() / sizeof(glm::vec4));
    return {image.size(), {pixels.begin(), pixels.end()}};
}

Field shade(int edge, const std::string& body, const std::string& declarations) {
    const std::string source = harness + declarations + "\nvec4 shadePixel() {\n" + body + R"(
        }
        void main() {
            q = ivec2(gl_FragCoord.xy);
            restartDraws(q.y * 4096 + q.x);
            result = shadePixel();
        })";
    return toField(test::draw(test::mustCompile(source), {.size = {edge, edge}}));
}

glm::vec4 evaluate(const std::string& expression) {
    return shade(1, "return padded(" + expression + ");", R"(
        vec4 padded(vec3 v) { return vec4(v, 0.0); }
        vec4 padded(vec4 v) { return v; })")
        .at(0, 0);
}

} // namespace noiselab::noise
