// Chunks that meet: a height map of fine and coarse chunks, laid like a chessboard.
#version 330 core

#include <noiselab/value.glsl>

in vec2 vUv;
out vec4 fragColor;

uniform float uAspect;
uniform float uScale; // @range(1, 8) @log @default(3) Chunks across the height
uniform vec2 uOffset; // @range(-32, 32) @default(0, 0) Travels over the land, in chunks
uniform uint uSeed;   // @range(0, 99) @default(0) Picks another land

// The height at a place in the world. Chunk (2, 3) reaches from (2, 3) to (3, 4).
float land(vec2 place) {
    return valueNoise(1.7 * place, uSeed);
}

// A chunk has 2 or 4 segments a side. Its vertices run from (0, 0) to (segments, segments).
float vertexHeight(ivec2 chunk, ivec2 vertex, int segments) {
    // Counts in quarters of a chunk, and rounds border vertices down and up to the coarse lattice.
    ivec2 quarters = 4 * chunk + vertex * (4 / segments);
    bool onBorder = any(equal(quarters & 3, ivec2(0)));
    ivec2 odd = onBorder ? quarters & 1 : ivec2(0);
    return mix(land(vec2(quarters - odd) / 4.0), land(vec2(quarters + odd) / 4.0), 0.5);
}

void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    ivec2 chunk = ivec2(floor(p));
    int segments = ((chunk.x + chunk.y) & 1) == 0 ? 4 : 2;

    // As on a mesh, only the vertices have heights, and the edges between them are straight.
    vec2 inChunk = fract(p) * float(segments);
    ivec2 corner = min(ivec2(inChunk), segments - 1);
    vec2 weight = inChunk - vec2(corner);
    float n = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 side = ivec2(i % 2, i / 2);
        vec2 share = mix(1.0 - weight, weight, vec2(side));
        n += share.x * share.y * vertexHeight(chunk, corner + side, segments);
    }
    fragColor = vec4(vec3(n), 1.0);
}
