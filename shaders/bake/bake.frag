// Texture: noise that repeats without a seam, as grey, packed channels or a normal map.
#version 330 core

#include <noiselab/fractal.glsl>
#include <noiselab/warp.glsl>

out vec4 fragColor;

uniform vec2 uResolution;

uniform int uNoise;        // @choice(Value, Perlin, Simplex, Voronoi) @default(1) @group(Pattern) The noise of the grey picture, of the red channel, or under the normal map
uniform int uCells;        // @range(1, 1024) @log @default(8) @group(Pattern) Cells across the shorter side. The longer side gets as many as keep them nearly square
uniform int uOctaves;      // @range(1, 12) @default(1) @group(Pattern) How many layers are summed, each finer and fainter
uniform int uFractal;      // @choice(fBm, Turbulence, Ridged) @default(0) @group(Pattern) How each layer is folded before the sum
uniform float uLacunarity; // @range(1, 4) @default(2) @group(Pattern) How much finer each octave is than the one before
uniform float uGain;       // @range(0, 1) @default(0.5) @group(Pattern) How strong each octave is beside the one before
uniform float uWarp;       // @range(0, 8) @default(0) @group(Pattern) How far another noise pushes the pattern about, in cells
uniform float uContrast;   // @range(0, 8) @default(1) @group(Pattern) Stretches the values about the middle. Above 1, the extremes may clip
uniform uint uSeed;        // @range(0, 99) @default(0) @group(Pattern) Picks another pattern

uniform int uNormalMap; // @choice(Off, OpenGL, DirectX) @default(0) @group(Normal map) Shows which way the surface faces. Green is up for OpenGL, and down for DirectX
uniform float uBump;    // @range(0, 16) @default(1) @group(Normal map) For a normal map, the height from black to white, in cells

uniform bool uEndless; // @default(false) @group(Endless chunks) Shows one chunk of a pattern that never repeats, in place of a tile
uniform ivec2 uChunk;  // @range(-256, 256) @default(0, 0) @group(Endless chunks) Which chunk of the endless pattern, counted to the right and up
uniform int uEdges;    // @choice(Auto, Shared, Apart) @default(0) @group(Endless chunks) Shared puts the same pixels on both sides of a join, as terrain needs. Auto does so for chunks

uniform int uGreenNoise;   // @choice(None, Value, Perlin, Simplex, Voronoi) @default(0) @group(Green channel) Packs another noise into green
uniform int uGreenCells;   // @range(0, 1024) @default(0) @group(Green channel) 0 is the same as red
uniform int uGreenOctaves; // @range(0, 12) @default(0) @group(Green channel) 0 is the same as red
uniform int uGreenFractal; // @choice(Same, fBm, Turbulence, Ridged) @default(0) @group(Green channel) How green's layers are folded
uniform int uBlueNoise;    // @choice(None, Value, Perlin, Simplex, Voronoi) @default(0) @group(Blue channel) Packs another noise into blue
uniform int uBlueCells;    // @range(0, 1024) @default(0) @group(Blue channel) 0 is the same as red
uniform int uBlueOctaves;  // @range(0, 12) @default(0) @group(Blue channel) 0 is the same as red
uniform int uBlueFractal;  // @choice(Same, fBm, Turbulence, Ridged) @default(0) @group(Blue channel) How blue's layers are folded
uniform int uAlphaNoise;   // @choice(None, Value, Perlin, Simplex, Voronoi) @default(0) @group(Alpha channel) Packs another noise into alpha
uniform int uAlphaCells;   // @range(0, 1024) @default(0) @group(Alpha channel) 0 is the same as red
uniform int uAlphaOctaves; // @range(0, 12) @default(0) @group(Alpha channel) 0 is the same as red
uniform int uAlphaFractal; // @choice(Same, fBm, Turbulence, Ridged) @default(0) @group(Alpha channel) How alpha's layers are folded

const int NORMALS_OFF = 0;
const int NORMALS_DIRECTX = 2;
const int EDGES_AUTO = 0;
const int EDGES_SHARED = 1;
const uint CHANNEL_SEED_STEP = 0x51ED270Bu;

struct Layer {
    int family;
    int cells;
    int octaves;
    int shape;
    uint seed;
};

bool sharesEdges() {
    return uEdges == EDGES_SHARED || (uEdges == EDGES_AUTO && uEndless);
}

// Pixels from one tile or chunk to the next.
vec2 pitch() {
    return max(uResolution - float(sharesEdges()), 1.0);
}

vec2 cellsAcross(int cells) {
    return floor(float(max(cells, 1)) * pitch() / min(pitch().x, pitch().y) + 0.5);
}

// A pixel past the edge is first brought into its own chunk, so both sides of a join compute the very same bits.
vec2 pointAt(vec2 pixel, vec2 cells) {
    vec2 beyond = step(pitch(), pixel) - step(pixel, vec2(-1.0));
    vec2 chunk = uEndless ? vec2(uChunk) + beyond : vec2(0.0);
    return chunk * cells + (pixel - beyond * pitch() + (sharesEdges() ? 0.0 : 0.5)) * (cells / pitch());
}

float heightAt(vec2 pixel, Layer layer) {
    vec2 cells = cellsAcross(layer.cells);
    vec2 p = pointAt(pixel, cells);
    ivec3 period = uEndless ? ivec3(0) : ivec3(cells, 0);
    if (uWarp != 0.0) {
        FractalOptions push = fractalOptions(NOISE_PERLIN, min(layer.octaves, 3), layer.seed);
        push.period = period;
        p += uWarp * warpOffset(p, push);
    }
    FractalOptions options = fractalOptions(layer.family, layer.octaves, layer.seed);
    options.shape = layer.shape;
    options.lacunarity = uLacunarity;
    options.gain = uGain;
    options.period = period;
    float noise = fractalNoise(p, options);
    return 0.5 + uContrast * (layer.shape == FRACTAL_FBM ? 0.5 * noise : noise - 0.5);
}

// A packed channel's choices start one later than red's, and its zeros mean "as red". No noise gives a family of -1.
Layer layerOf(int channel) {
    ivec4 own = channel == 1   ? ivec4(uGreenNoise, uGreenCells, uGreenOctaves, uGreenFractal)
                : channel == 2 ? ivec4(uBlueNoise, uBlueCells, uBlueOctaves, uBlueFractal)
                : channel == 3 ? ivec4(uAlphaNoise, uAlphaCells, uAlphaOctaves, uAlphaFractal)
                               : ivec4(uNoise + 1, 0, 0, 0);
    return Layer(own.x - 1, own.y > 0 ? own.y : uCells, own.z > 0 ? own.z : uOctaves,
                 own.w > 0 ? own.w - 1 : uFractal, uSeed + uint(channel) * CHANNEL_SEED_STEP);
}

void main() {
    // Samples 0 to 3 are the channels, and 4 to 7 are red at the four neighbours. Each bit asks for one.
    bool normals = uNormalMap != NORMALS_OFF;
    int wanted = (normals ? 0xF0 : 1 | int(uGreenNoise > 0) << 1 | int(uBlueNoise > 0) << 2) | int(uAlphaNoise > 0) << 3;
    vec4 channels = vec4(0.0, 0.0, 0.0, uAlphaNoise > 0 ? 0.0 : 1.0);
    vec2 rise = vec2(0.0);
    // One loop takes them all, so that the noise is compiled once.
    int left = wanted;
    do {
        int bit = left & -left;
        vec4 channel = vec4(equal(ivec4(bit), ivec4(1, 2, 4, 8)));
        vec2 neighbour = vec2(equal(ivec2(bit), ivec2(16, 32))) - vec2(equal(ivec2(bit), ivec2(64, 128)));
        float height = heightAt(floor(gl_FragCoord.xy) + neighbour, layerOf(int(dot(channel, vec4(0, 1, 2, 3)))));
        channels += height * channel;
        rise += height * neighbour;
        left -= bit;
    } while (left != 0);

    vec2 slope = uBump * 0.5 * rise * pitch() / cellsAcross(uCells);
    vec3 normal = normalize(vec3(-slope.x, uNormalMap == NORMALS_DIRECTX ? slope.y : -slope.y, 1.0));
    fragColor = vec4(normals ? 0.5 + 0.5 * normal : wanted == 1 ? channels.rrr : channels.rgb, channels.a);
}
