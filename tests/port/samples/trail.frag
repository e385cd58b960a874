#iChannel0 "self"
#iChannel1 "builtin:grey-noise-small"

void mainImage(out vec4 colour, vec2 pixel) {
    vec2 uv = pixel / iResolution.xy;
    colour = texelFetch(iChannel0, ivec2(pixel), 0) + vec4(uv, textureLod(iChannel1, 0.1 * uv, 0.0).r, 0) / 100.0;
}
