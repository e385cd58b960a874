// Colour: ways to look at a number. Mix in linear light, and encode to sRGB once, at the end.
#ifndef NOISELAB_COLOR
#define NOISELAB_COLOR

precision highp float;

/// Decodes sRGB, as colour pickers and image files hold it, to linear light.
/// Range: [0, 1].
/// Continuity: value.
/// Limits: clamps its input to [0, 1].
/// Cost: one power a channel.
vec3 srgbToLinear(vec3 srgb) {
    srgb = clamp(srgb, 0.0, 1.0);
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), greaterThan(srgb, vec3(0.04045)));
}

/// Encodes linear light as sRGB, for the screen or a file.
/// Range: [0, 1].
/// Continuity: value.
/// Limits: clamps its input to [0, 1].
/// Cost: one power a channel.
vec3 linearToSrgb(vec3 light) {
    light = clamp(light, 0.0, 1.0);
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, greaterThan(light, vec3(0.0031308)));
}

/// Hue, saturation and brightness to sRGB. Hue is in turns: 0 is red, 1/3 green, 2/3 blue.
/// Range: [0, 1].
/// Continuity: value, also where the hue wraps.
/// Limits: any hue; saturation and brightness in [0, 1].
/// Cost: a few operations.
vec3 hsbToRgb(vec3 hsb) {
    // A channel is full within a sixth of a turn of its own hue, and gone two sixths away.
    vec3 turnsAway = abs(fract(hsb.x - vec3(0.0, 1.0, 2.0) / 3.0 + 0.5) - 0.5);
    return hsb.z * (1.0 - hsb.y * clamp(6.0 * turnsAway - 1.0, 0.0, 1.0));
}

/// The inverse of `hsbToRgb`. Grey has hue 0.
/// Range: [0, 1].
/// Continuity: the hue jumps at red and at grey.
/// Limits: channels in [0, 1].
/// Cost: two divisions.
vec3 rgbToHsb(vec3 rgb) {
    float brightness = max(max(rgb.r, rgb.g), rgb.b);
    float chroma = brightness - min(min(rgb.r, rgb.g), rgb.b);
    vec3 sixths = vec3(0.0, 2.0, 4.0) + (rgb.gbr - rgb.brg) / max(chroma, 1e-10);
    float hue = brightness == rgb.r ? sixths.r : brightness == rgb.g ? sixths.g : sixths.b;
    return vec3(fract(hue / 6.0), chroma / max(brightness, 1e-10), brightness);
}

/// One stop of a ramp: `below` until t reaches `from`, then blending to `above` at `to`. Chain it for bands.
/// Range: between the two colours.
/// Continuity: value and slope.
/// Limits: `from` less than `to`.
/// Cost: one smoothstep.
vec3 rampStop(vec3 below, vec3 above, float from, float to, float t) {
    return mix(below, above, smoothstep(from, to, t));
}

/// A curve through colour space from `first` to `last`, drawn towards the two colours between.
/// Range: within the four colours.
/// Continuity: smooth, so it adds no crease of its own to a picture.
/// Limits: clamps t to [0, 1].
/// Cost: a cubic a channel.
vec3 colorRamp(vec3 first, vec3 second, vec3 third, vec3 last, float t) {
    t = clamp(t, 0.0, 1.0);
    float s = 1.0 - t;
    return s * s * (s * first + 3.0 * t * second) + t * t * (3.0 * s * third + t * last);
}

/// The lessons' ramp, from dark blue at 0 to warm yellow at 1, in linear light.
/// Range: [0, 1], growing brighter all the way.
/// Continuity: smooth.
/// Limits: clamps n to [0, 1].
/// Cost: one `colorRamp`.
vec3 noiseRamp(float n) {
    // The eye is keenest in the dark, so the ramp starts slowly.
    n = clamp(n, 0.0, 1.0);
    return colorRamp(vec3(0.002, 0.005, 0.035), vec3(0.0, 0.04, 0.4), vec3(0.0, 0.56, 0.42), vec3(1.0, 0.7, 0.14),
                     n * (0.7 + 0.3 * n));
}

#endif
