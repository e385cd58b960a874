#iUniform float gain = 0.75 in { 0.0, 1.0 }
#define R iResolution.xy
#define rot(a) mat2(cos(a), -sin(a), \
                    sin(a), cos(a))
#define JOIN(a, b) a##b
#define iTime (iTime + 2.0)

void mainImage(out vec4 O, vec2 U) {
    vec2 JOIN(u, v) = (U - 0.5 * R) / R.y * rot(iTime);
    O.rg += 0.5 + gain * uv * 0.5;
    O.b = float(iFrame % 7) / 7.0 + 0.2 * asinh(-uv.x);
}
