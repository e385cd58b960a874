// Stands in for three.js's <common> chunk: the same names with the same values.
#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6

#ifndef saturate
#define saturate(x) clamp(x, 0.0, 1.0)
#endif

float pow2(float x) { return x * x; }
vec3 pow2(vec3 x) { return x * x; }
float pow3(float x) { return pow2(x) * x; }
float pow4(float x) { return pow2(pow2(x)); }
float max3(vec3 v) { return max(v.x, max(v.y, v.z)); }
float average(vec3 v) { return (v.x + v.y + v.z) / 3.0; }

// The usual sine hash, with its angle wrapped to half a turn.
float rand(vec2 uv) { return fract(43758.5453 * sin(mod(dot(uv, vec2(12.9898, 78.233)), PI))); }
