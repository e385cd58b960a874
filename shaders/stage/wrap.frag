// Puts on a mesh the picture of a shader that reads its own last frame, and so must be drawn flat first.
#version 330 core

in vec2 vUv;
out vec4 fragColor;

uniform sampler2D uStagePicture;

void main() {
#ifdef WATCHING
    ivec2 size = textureSize(uStagePicture, 0);
    fragColor = texelFetch(uStagePicture, clamp(ivec2(vUv * vec2(size)), ivec2(0), size - 1), 0);
#else
    fragColor = vec4(texture(uStagePicture, vUv).rgb, 1.0);
#endif
}
