// Shadertoy: a mainImage, which also runs on the site as it is.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float rings = 0.5 + 0.5 * sin(12.0 * length(p) - 2.0 * iTime);
    fragColor = vec4(mix(vec3(0.05, 0.1, 0.3), vec3(1.0, 0.8, 0.35), rings), 1.0);
}
