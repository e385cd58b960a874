// A trace of 20,000 assignments, which with their conditions and iterations are 30,000 steps.
void mainImage(out vec4 colour, vec2 pixel) {
    vec2 p = pixel / iResolution.y;
    float sum = 0.0;
    for (int i = 0; i < 5000; i++) {
        p = fract(p * 1.31 + 0.17);
        float d = length(p - 0.5);
        sum += d;
    }
    colour = vec4(sum / 5000.0);
}
