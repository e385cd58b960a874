// The icon: the nine cells of the window's logo, which blend into value noise towards the top right.
// noiselab render packaging/icon.frag --size 128 --channels rgba --supersample 4 -o assets/icon.png
#version 330 core

in vec2 vUv;
out vec4 fragColor;

const float levels[9] = float[](0.4, 1.0, 0.75, 0.75, 0.2, 0.0, 0.0, 1.0, 0.4);

float levelAt(vec2 cell) {
    ivec2 inside = clamp(ivec2(cell), 0, 2);
    return levels[3 * inside.y + inside.x];
}

vec3 ramp(float level) {
    vec3 color = mix(vec3(0.21, 0.29, 0.43), vec3(0.37, 0.56, 0.66), smoothstep(0.0, 0.4, level));
    color = mix(color, vec3(0.91, 0.86, 0.63), smoothstep(0.4, 0.75, level));
    return mix(color, vec3(0.96, 0.73, 0.31), smoothstep(0.75, 1.0, level));
}

bool inRoundedSquare(vec2 p, float halfEdge, float radius) {
    return length(max(abs(p) - halfEdge + radius, 0.0)) < radius;
}

void main() {
    vec2 p = (vUv - 0.5) * 4.0 + 1.5;
    float melt = smoothstep(2.2, 4.6, p.x + p.y);

    vec2 cell = floor(p - 0.5);
    vec2 weight = smoothstep(0.49 - 0.49 * melt, 0.51 + 0.49 * melt, p - 0.5 - cell);
    float level = mix(mix(levelAt(cell), levelAt(cell + vec2(1, 0)), weight.x),
                      mix(levelAt(cell + vec2(0, 1)), levelAt(cell + 1.0), weight.x), weight.y);

    float closed = min(3.0 * melt, 1.0);
    bool onCell = inRoundedSquare(p - 1.5, 1.45, 0.12) &&
                  inRoundedSquare(fract(p) - 0.5, mix(0.45, 0.56, closed), 0.12);
    fragColor = vec4(onCell ? ramp(level) : vec3(0.086, 0.102, 0.137), inRoundedSquare(vUv - 0.5, 0.47, 0.13));
}
