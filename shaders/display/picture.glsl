// Puts the picture on the screen. The program defines SHOWN: 0 for its colours, 1 for those over a checkerboard, and 2 for
// one channel as grey.
uniform sampler2D uPicture;
uniform vec4 uPlace;   // The corner on the screen, and 1 over the size, in pixels.
uniform vec4 uChannel; // 1 for the channel that is shown, and 0 for the others.
uniform float uSquare; // The checkerboard's squares, in pixels.

out vec4 colour;

void main() {
    vec2 pixel = gl_FragCoord.xy - uPlace.xy;
    vec4 picture = texture(uPicture, pixel * uPlace.zw);
#if SHOWN == 0
    colour = vec4(picture.rgb, 1.0);
#elif SHOWN == 1
    vec2 square = floor(pixel / uSquare);
    float board = mix(0.42, 0.6, mod(square.x + square.y, 2.0));
    colour = vec4(mix(vec3(board), picture.rgb, picture.a), 1.0);
#else
    colour = vec4(vec3(dot(picture, uChannel)), 1.0);
#endif
}
