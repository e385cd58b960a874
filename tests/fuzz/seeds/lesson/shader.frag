// Halves
float f(float x) {
    // [r]
    float y = x;
    // [/r]
    return y;
}
