#pragma once

#include <fmt/format.h>

#include <string>

namespace noiselab::bench {

/// Twenty lines of ordinary shader, with something in them for each rewrite.
inline constexpr std::string_view block = R"(
// Layer {0}: value noise, turned and summed.
#define GAIN_{0} 0.5
uniform float u_scale{0}; // @range(1, 64) @default(6)
struct Cell{0} {{ vec2 corner; float weight; }};
float layer{0}(in vec2 p, out float height) {{
    Cell{0} cell;
    highp vec2 smooth, i = floor(p * u_scale{0});
    vec2 f = fract(p * u_scale{0});
    smooth = f * f * (3.0 - 2.0 * f);
    float sum;
    for (int octave = 0; octave < 4; octave++) {{
        sum += GAIN_{0} * mix(HASH(i), HASH(i + vec2(1.0, 0.0)), smooth.x);
        i = mat2(0.8, 0.6, -0.6, 0.8) * i * 2.02; /* turn */
    }}
#ifdef GL_ES
    height = texture2D(u_tex0, cell.corner + f).r;
#endif
    return sum + cell.weight;
}}
)";

inline std::string shaderOfLines(int lines) {
    std::string text = "precision mediump float; uniform sampler2D u_tex0; // builtin:keyboard\n"
                       "#define HASH(p) fract(sin(dot(p, vec2(12.9, 78.2))) * 43758.5)\n";
    for (int index = 0; index < lines / 20; ++index) {
        text += fmt::format(fmt::runtime(block), index);
    }
    return text + "void main() { float height; gl_FragColor = vec4(layer0(gl_FragCoord.xy, height)); }\n";
}

} // namespace noiselab::bench
