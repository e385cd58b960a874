#include "self"
#iUniform float gain = 1.0
#define TWICE(x) (2.0 * (x))
#define N 3
uniform float uSize; // @range(0, 1)
/// A ray.
struct Ray { vec3 from, to; };
const float K = 0.5;
float f(Ray r, out int n);
#ifdef OTHER
float g() { return K; }
#endif
void main() {
    Ray r = Ray(vec3(0.1, 0.2, 1), vec3(-K));
    for (int i = 0; i < N; i++) r.to.xy += smoothstep(0.2, 0.8, TWICE(r.from.x)) * gain;
}
