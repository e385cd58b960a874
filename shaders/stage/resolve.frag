// Averages a pixel's samples, which hold premultiplied colours, and puts the backdrop behind them.
#version 330 core

out vec4 fragColor;

uniform sampler2DMS uSamples;
uniform bool uTransparent;
uniform vec3 uBottom;
uniform vec3 uTop;
uniform vec2 uRows; // The tile's first row, and the height of the whole picture.

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 mean = 0.25 * (texelFetch(uSamples, pixel, 0) + texelFetch(uSamples, pixel, 1) +
                        texelFetch(uSamples, pixel, 2) + texelFetch(uSamples, pixel, 3));
    vec3 backdrop = mix(uBottom, uTop, (gl_FragCoord.y + uRows.x) / uRows.y);
    // Files hold colours that are not premultiplied.
    fragColor = vec4(uTransparent ? mean.rgb / max(mean.a, 1e-6) : mean.rgb + (1.0 - mean.a) * backdrop, mean.a);
}
