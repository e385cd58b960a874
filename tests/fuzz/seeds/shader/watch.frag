//hit.normal.x@6#1
struct Hit { vec3 normal; float w[2]; };
float f(float x) { float y = x * 0.5; return y; }
void main() {
    Hit hit;
    for (int i = 0; i < 3; i++) { hit.normal = vec3(0.1, 0.2, f(1.0)); if (i > 1) break; }
    gl_FragColor = vec4(hit.normal, -1.0);
}
