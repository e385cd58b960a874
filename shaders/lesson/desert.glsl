// A desert road for the distortion lesson to bend. It is full of straight lines, which show a shift best.
#ifndef LESSON_DESERT
#define LESSON_DESERT

#include "../noiselab/fractal.glsl"

const float HORIZON = 0.42;

// How much of a pixel a shape covers, given how far inside its edge the pixel's centre is.
float covered(float inside, float pixel) {
    return clamp(0.5 + inside / pixel, 0.0, 1.0);
}

vec3 desertSky(vec2 at, float pixel) {
    float up = at.y - HORIZON;
    float toSun = distance(at, vec2(0.0, HORIZON + 0.115));
    vec3 color = mix(vec3(0.06, 0.12, 0.28), vec3(1.0, 0.42, 0.1), exp(-9.0 * up * up - 1.6 * up));
    color += vec3(0.7, 0.3, 0.06) * exp(-7.0 * toSun);
    color = mix(color, vec3(1.0, 0.93, 0.62), covered(0.13 - toSun, pixel));

    // Mesas are noise with its tops cut off. They stand clear of the road.
    float rough = fractalNoise(vec2(22.0 * at.x, 0.3), fractalOptions(NOISE_VALUE, 3, 2u));
    float far = 0.012 + 0.06 * valueNoise(5.0 * at.x, 4u) * smoothstep(0.0, 0.3, abs(at.x)) + 0.007 * rough;
    float rise = valueNoise(6.0 * at.x, 8u) * smoothstep(0.15, 0.4, abs(at.x)) + 0.06 * rough;
    float near = 0.07 * min(rise, 0.6) + 0.085 * smoothstep(0.48, 0.58, rise) + 0.004 * rough;
    color = mix(color, vec3(0.62, 0.2, 0.09), covered(far - up, pixel));
    return mix(color, mix(vec3(0.36, 0.1, 0.05), vec3(0.17, 0.05, 0.05), 7.0 * up), covered(near - up, pixel));
}

vec3 desertGround(vec2 at, float pixel) {
    // Dividing by the drop below the horizon turns the screen into a level plain.
    float drop = max(HORIZON - at.y, 1e-4);
    vec2 ground = vec2(at.x, 1.0) / drop;
    FractalOptions options = fractalOptions(NOISE_PERLIN, 5, 1u);
    options.gain = 0.8;
    options.pixel = pixel / (drop * drop);
    float rough = fractalNoise(2.0 * ground, options);

    vec3 color = vec3(0.34, 0.12, 0.04) * exp(1.5 * rough);
    float aside = abs(at.x);
    float glare = exp(-5.0 * (aside / drop + drop));
    vec3 tarmac = vec3(0.03, 0.024, 0.028) * (1.0 + 0.5 * rough) + vec3(0.3, 0.13, 0.04) * glare;
    color = mix(color, tarmac, covered(drop - aside, pixel));
    color = mix(color, vec3(0.7, 0.55, 0.42), covered(0.02 * drop - abs(aside - 0.9 * drop), pixel));
    float dash = mix(covered(0.28 - abs(fract(0.9 * ground.y) - 0.5), options.pixel), 0.56, min(options.pixel, 1.0));
    color = mix(color, vec3(0.9, 0.5, 0.06), dash * covered(0.022 * drop - aside, pixel));
    return mix(color, vec3(0.85, 0.33, 0.1), 0.8 * exp(-22.0 * drop));
}

// How much of the pixel a row of telegraph poles covers. They stand evenly along the road, so the nth is 1/n as tall.
float desertPoles(vec2 at, float pixel) {
    float nth = clamp(round(0.62 / max(at.x, 1e-3)), 1.0, 14.0);
    vec2 place = vec2(at.x, at.y - HORIZON) * nth - vec2(0.62, 0.0);
    float post = min(0.006 - abs(place.x), 0.31 - abs(place.y - 0.09));
    float bars = min(0.055 - abs(place.x), 0.004 - abs(abs(place.y - 0.345) - 0.02));
    return covered(max(post, bars) / nth, pixel) * exp(-0.08 * (nth - 1.0));
}

// The scene in linear light. `at` is in picture heights, from the middle of the bottom edge; so is `pixel`.
vec3 desert(vec2 at, float pixel) {
    vec3 color = mix(desertGround(at, pixel), desertSky(at, pixel), covered(at.y - HORIZON, pixel));
    return mix(color, vec3(0.035, 0.015, 0.015), desertPoles(at, pixel));
}

#endif
