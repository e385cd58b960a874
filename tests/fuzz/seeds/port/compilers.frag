// A shader, and in its second half what the compilers print for it.

uniform float uLevel; // How bright
// Half of it.
float halved(float x) {
    // No rounding.
    return x / 2.0;
}
void main() { gl_FragColor = vec4(halved(uLevel), 0.25, 0.5, 1.0); }
/*
0:5  Function Definition: halved(f1; ( global float)
0:9    Comma ( temp float)
0:9      Function Call: halved(f1; ( global float)
uniform float uLevel;
#line 7 "a"
float halved(float x)
{
}
*/
