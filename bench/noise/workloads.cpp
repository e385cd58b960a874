#include "workloads.hpp"

namespace noiselab::bench {

std::string octaveShader(const Call& call, bool unknownCount) {
    // Every coordinate differs from pixel to pixel, so no part of a kernel can be worked out once for all.
    return "#version 330 core\n#include <" + call.file + ">\n" + call.declarations + "\n#define OCTAVES " +
           (unknownCount ? "eight" : "8") + R"(
        uniform float uTime;
        uniform uint uSeed;
        uniform int uFour; // @default(4)
        out vec4 benchColor;
        void main() {
            vec4 p = vec4(gl_FragCoord.xy, gl_FragCoord.xy * 0.3 + gl_FragCoord.yx * 0.2) / 96.0;
            // Worked out here, because llvmpipe would fetch a bare uniform again on every turn of the loop.
            uint seed = ~uSeed;
            int eight = 2 * uFour;
            float time = uTime + 0.5;
            float sum = 0.0;
            float amplitude = 0.5;
            for (int octave = 0; octave < OCTAVES; octave++) {
                sum += amplitude * ()" +
           call.expression + R"();
                p = p * 2.03 + 1.7;
                amplitude *= 0.5;
            }
            benchColor = vec4(sum);
        })";
}

std::vector<Call> kernels() {
    return {{"value2", "valueNoise(p.xy)"},      {"perlin2", "perlinNoise(p.xy)"},
            {"perlin3", "perlinNoise(p.xyz)"},   {"simplex2", "simplexNoise(p.xy)"},
            {"simplex3", "simplexNoise(p.xyz)"}, {"voronoi2", "voronoiNoise(p.xy)"}};
}

std::vector<Call> otherFunctions() {
    std::vector<Call> calls{
        {"white2", "whiteNoise(p.xy, seed)"},
        {"lattice2", "latticeHash(ivec2(p.xy), seed)"},
        {"value1", "valueNoise(p.x, seed)"},
        {"value2", "valueNoise(p.xy, seed)"},
        {"value3", "valueNoise(p.xyz, seed)"},
        {"perlin1", "perlinNoise(p.x, seed)"},
        {"perlin2", "perlinNoise(p.xy, seed)"},
        {"perlin3", "perlinNoise(p.xyz, seed)"},
        {"perlin4", "perlinNoise(p, seed)"},
        {"simplex2", "simplexNoise(p.xy, seed)"},
        {"simplex3", "simplexNoise(p.xyz, seed)"},
        {"simplex4", "simplexNoise(p, seed)"},
        {"voronoi2", "voronoiNoise(p.xy, seed)"},
        {"voronoi3", "voronoiNoise(p.xyz, seed)"},
        {"cell2-f2", "voronoiCell(p.xy, voronoiOptions(seed)).f2"},
        {"cell2-edge", "voronoiCell(p.xy, voronoiOptions(seed)).edge"},
        {"cell2-moving", "voronoiCell(p.xy, VoronoiOptions(1.0, time, METRIC_EUCLIDEAN, ivec3(0), seed)).f2"},
        {"cell3-f2", "voronoiCell(p.xyz, voronoiOptions(seed)).f2"},
        {"cell3-edge", "voronoiCell(p.xyz, voronoiOptions(seed)).edge"},
        {"fractal2", "fractalNoise(p.xy, fractalOptions(NOISE_PERLIN, eight, seed))"},
        {"fractal2-any-family", "fractalNoise(p.xy, fractalOptions(eight - 7, eight, seed))"},
        {"warp2", "dot(p.zw, warpOffset(p.xy, fractalOptions(NOISE_PERLIN, eight, seed)))"},
        {"loop", "loopingNoise(p.xy, p.z, eight, fractalOptions(NOISE_PERLIN, eight, seed))"},
        {"ramp-srgb", "dot(p.xyz, linearToSrgb(noiseRamp(fract(p.x))))"},
    };
    for (const auto& [name, type] :
         {std::pair<std::string, std::string>{"value", "VALUE"}, {"perlin", "PERLIN"}, {"simplex", "SIMPLEX"}}) {
        // In 2D, curl is the gradient turned sideways.
        calls.push_back({"gradient3-" + name, "lit(p.xyz, seed)", library,
                         "float lit(vec3 p, uint seed) { vec3 slope; float n = " + name +
                             "Noise(p, seed, slope); return n + dot(slope, p); }"});
        calls.push_back({"curl2-" + name, "dot(p.zw, curlNoise(p.xy, NOISE_" + type + ", seed))"});
        calls.push_back({"curl3-" + name, "dot(p.yzw, curlNoise(p.xyz, NOISE_" + type + ", seed))"});
    }
    for (const auto& [name, type] : {std::pair<std::string, std::string>{"value", "Value"},
                                     {"perlin", "Perlin"},
                                     {"simplex", "Simplex"},
                                     {"voronoi", "Voronoi"}}) {
        calls.push_back({"periodic2-" + name, "periodic" + type + "Noise(p.xy, eight + ivec2(0, 1), seed)"});
        calls.push_back({"periodic3-" + name, "periodic" + type + "Noise(p.xyz, eight + ivec3(0, 1, 2), seed)"});
    }
    return calls;
}

} // namespace noiselab::bench
