// Fractals: octaves of any family, each finer and fainter than the last, summed as fBm, turbulence or ridges.
#ifndef NOISELAB_FRACTAL
#define NOISELAB_FRACTAL

#include "value.glsl"
#include "perlin.glsl"
#include "simplex.glsl"
#include "voronoi.glsl"

const int FRACTAL_FBM = 0;
const int FRACTAL_TURBULENCE = 1;
const int FRACTAL_RIDGED = 2;

// Each octave adds these to its point and its seed, so that no two share their lattice lines or their values.
const vec3 OCTAVE_SHIFT = vec3(0.3828125, 0.6171875, 0.2734375);
const uint OCTAVE_SEED_STEP = 0x9E3779B9u;

/// What to sum. Every member may change at run time. Start from `fractalOptions(family, octaves, seed)`.
/// Each octave is first brought to [-1, 1]: value noise as 2n - 1, and Voronoi as 2 min(n, 1) - 1.
struct FractalOptions {
    int family;       // NOISE_VALUE, NOISE_PERLIN, NOISE_SIMPLEX or NOISE_VORONOI.
    int shape;        // FRACTAL_FBM sums n, FRACTAL_TURBULENCE sums |n|, FRACTAL_RIDGED sums (1 - |n|)^2.
    int octaves;      // Fewer than 1 counts as 1.
    float lacunarity; // Each octave's frequency over that of the one before.
    float gain;       // Each octave's amplitude over that of the one before; 0 or more.
    ivec3 period;     // Cells after which the pattern repeats; 0 for never. 2D ignores z.
    float pixel;      // A pixel's width in the units of p, such as length(dFdx(p)); 0 keeps every octave.
    uint seed;
};

/// The usual options: fBm with lacunarity 2 and gain 0.5, never repeating, with no octave faded.
FractalOptions fractalOptions(int family, int octaves, uint seed) {
    return FractalOptions(family, FRACTAL_FBM, octaves, 2.0, 0.5, ivec3(0), 0.0, seed);
}

// A sum in progress. The first three members say where to sample the next octave.
struct NlOctaves {
    vec3 p;
    ivec3 period;
    uint seed;

    vec3 start;
    float mean;
    int index;
    float frequency;
    float amplitude;
    float sum;
    float total;
};

// `means` holds the mean of one octave: for each shape, that of value, Perlin, simplex and Voronoi noise.
NlOctaves nlFirstOctave(vec3 p, FractalOptions options, mat3x4 means) {
    p = nlFirstPeriod(p, options.period);
    float mean = means[clamp(options.shape, 0, 2)][clamp(options.family, 0, 3)];
    return NlOctaves(p, options.period, options.seed, p, mean, 0, 1.0, 1.0, 0.0, 0.0);
}

// Adds one sample in [-1, 1] and moves on to the next octave. False once the sum is complete.
bool nlAddOctave(inout NlOctaves sum, float noise, FractalOptions options) {
    float ridge = 1.0 - abs(noise);
    float folded = options.shape == FRACTAL_TURBULENCE ? abs(noise) : ridge * ridge;
    float shaped = options.shape == FRACTAL_FBM ? noise : folded;
    // From four pixels a cell down to two, an octave gives way to its mean, so the brightness holds.
    sum.sum += sum.amplitude * mix(shaped, sum.mean, smoothstep(0.25, 0.5, options.pixel * sum.frequency));
    sum.total += sum.amplitude;

    sum.amplitude *= options.gain;
    sum.frequency *= options.lacunarity;
    // A repeating axis must hold a whole number of cells, so its frequency is rounded to fit.
    vec3 period = vec3(options.period);
    vec3 cells = max(floor(period * sum.frequency + 0.5), min(period, 1.0));
    vec3 frequency = mix(vec3(sum.frequency), cells * (1.0 / max(period, 1.0)), bvec3(options.period));
    sum.p = sum.start * frequency + float(++sum.index) * OCTAVE_SHIFT;
    sum.period = ivec3(cells);
    sum.seed += OCTAVE_SEED_STEP;
    return sum.index < options.octaves;
}

float nlSignedDistance(float nearest) {
    return 2.0 * min(nearest, 1.0) - 1.0;
}

/// Sums octaves and divides by the sum of their amplitudes. One octave of fBm is the family's own noise.
/// With a `period` it tiles at full contrast, at any lacunarity: each octave's frequency is rounded to fit.
/// With a `pixel`, an octave fades to its mean as its cells shrink from four pixels to two, so nothing shimmers.
/// Range: [-1, 1] for fBm; [0, 1] for turbulence and ridges.
/// Continuity: fBm has that of its family, across a period's seam too. Turbulence and ridges have creases.
/// Limits: p, or the period, times the last octave's frequency must be within the family's limits.
/// Cost: one noise an octave. A `period` that is not a constant 0 makes those periodic noises.
float fractalNoise(vec2 p, FractalOptions options) {
    const mat3x4 means = mat3x4(0.0, 0.0, 0.0, -0.141, 0.357, 0.269, 0.391, 0.333, 0.470, 0.571, 0.423, 0.499);
    NlOctaves sum = nlFirstOctave(vec3(p, 0.0), options, means);
    // The family is chosen outside the loops. A software renderer runs every side of a branch, and this way it
    // pays for the other families once, not once an octave.
    if (options.family == NOISE_VALUE) {
        while (nlAddOctave(sum, 2.0 * periodicValueNoise(sum.p.xy, sum.period.xy, sum.seed) - 1.0, options)) {}
    } else if (options.family == NOISE_PERLIN) {
        while (nlAddOctave(sum, periodicPerlinNoise(sum.p.xy, sum.period.xy, sum.seed), options)) {}
    } else if (options.family == NOISE_VORONOI) {
        while (nlAddOctave(sum, nlSignedDistance(periodicVoronoiNoise(sum.p.xy, sum.period.xy, sum.seed)), options)) {}
    } else if (options.period.xy == ivec2(0)) {
        while (nlAddOctave(sum, simplexNoise(sum.p.xy, sum.seed), options)) {}
    } else {
        while (nlAddOctave(sum, periodicSimplexNoise(sum.p.xy, sum.period.xy, sum.seed), options)) {}
    }
    return sum.sum / sum.total;
}
float fractalNoise(vec3 p, FractalOptions options) {
    const mat3x4 means = mat3x4(0.0, 0.0, 0.0, 0.041, 0.303, 0.212, 0.314, 0.283, 0.531, 0.643, 0.526, 0.555);
    NlOctaves sum = nlFirstOctave(p, options, means);
    if (options.family == NOISE_VALUE) {
        while (nlAddOctave(sum, 2.0 * periodicValueNoise(sum.p, sum.period, sum.seed) - 1.0, options)) {}
    } else if (options.family == NOISE_PERLIN) {
        while (nlAddOctave(sum, periodicPerlinNoise(sum.p, sum.period, sum.seed), options)) {}
    } else if (options.family == NOISE_VORONOI) {
        while (nlAddOctave(sum, nlSignedDistance(periodicVoronoiNoise(sum.p, sum.period, sum.seed)), options)) {}
    } else if (options.period == ivec3(0)) {
        while (nlAddOctave(sum, simplexNoise(sum.p, sum.seed), options)) {}
    } else {
        while (nlAddOctave(sum, periodicSimplexNoise(sum.p, sum.period, sum.seed), options)) {}
    }
    return sum.sum / sum.total;
}

/// A 2D fractal that churns as `phase` grows, and is back where it began at every whole number.
/// `cells` is how far one loop travels through a third axis: more cells, more change. With a `period` it tiles too.
/// Range: as `fractalNoise`.
/// Continuity: as `fractalNoise`, from the end of one loop into the next too.
/// Limits: `cells` of 1 or more.
/// Cost: one periodic 3D noise an octave.
float loopingNoise(vec2 p, float phase, int cells, FractalOptions options) {
    options.period.z = cells;
    return fractalNoise(vec3(p, fract(phase) * float(cells)), options);
}

#endif
