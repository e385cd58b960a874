// A ramp under film grain: little repeats, so the compressor finds few matches.
uniform vec2 u_resolution;

void main() {
    vec3 seed = fract(gl_FragCoord.xyx * vec3(0.1571, 0.2339, 0.0877));
    seed += dot(seed, seed.yzx + 41.17);
    vec3 grain = fract((seed.xxy + seed.yzz) * seed.zyx) - 0.5;
    gl_FragColor = vec4(vec3(gl_FragCoord.xy / u_resolution, 0.5) + 0.08 * grain, 1.0);
}
