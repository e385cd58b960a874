// A Book of Shaders sketch, with names that later GLSL, HLSL and the hosts took.
#ifdef GL_ES
precision mediump float;
#endif
#define PI 3.14159265

uniform vec2 u_resolution, u_mouse;
uniform float u_time, filter; // @default(0.25)
float scaled = u_time * 0.1 + filter;

float round(float x) { return floor(x + 0.5); }
float max(float a, float b, float c) { return max(a, max(b, c)); }
float luminance(vec3 c) { return dot(c, vec3(0.3)); }
float lerp(float a, float t) { float t = 0.5; return a * t; }

void main() {
    vec2 st = gl_FragCoord.xy / u_resolution;
    float unset, line = 0.2;
    float frac = fract(st.x * 2.0 + 0.01);
    gl_FragColor = vec4(lerp(frac, 0.0) + unset + line, max(st.y, scaled, 0.1) * sin(PI / 2.0), luminance(vec3(round(st.x * 3.0))), 1.0);
}
