// A sum of octaves crowds round its mean, so it needs stretching before it fills a colour ramp.
#ifndef LESSON_CONTRAST
#define LESSON_CONTRAST

// Maps a signed n to 0..1. The ends bend instead of clipping, so peaks keep their shape.
float withContrast(float n, float contrast) {
    // Some drivers' tanh overflows to NaN on large inputs.
    return 0.5 + 0.5 * tanh(clamp(contrast * n, -8.0, 8.0));
}

#endif
