// Shows the slope or the curvature of a noise, where creases that the eye can miss become plain jumps.
#ifndef LESSON_DERIVATIVES
#define LESSON_DERIVATIVES

// A small step up and to the right. Being a power of two, it adds to p without rounding.
const float PROBE = 1.0 / 128.0;

// From samples at p - PROBE, p and p + PROBE: the value (view 0), slope (1) or curvature (2), scaled for a ramp.
float valueOrDerivative(int view, float behind, float here, float ahead) {
    float slope = (ahead - behind) / (2.0 * PROBE);
    float curvature = (ahead - 2.0 * here + behind) / (PROBE * PROBE);
    return view == 0 ? here : 0.5 + (view == 1 ? 0.35 * slope : 0.07 * curvature);
}

#endif
