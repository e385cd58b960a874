// Flat colours with hard edges: nearly everything repeats, so the size of the file is all in the matches.
uniform vec2 u_resolution;

void main() {
    vec2 place = fract(gl_FragCoord.xy / u_resolution.y * 5.0) - 0.5;
    float ring = step(0.5, fract(length(place) * 6.0));
    gl_FragColor = vec4(mix(vec3(0.1, 0.2, 0.4), vec3(0.9, 0.8, 0.5), ring), 1.0);
}
