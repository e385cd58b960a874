#version 330 core
struct Lamp { vec3 ink; float reach[2]; };
uniform Lamp uLamps[2];
uniform mat2 uTurn = mat2(0.8, 0.6, -0.6, 0.8);
uniform float uAngle = radians(20.0);
layout(std140) uniform Block { bool uOn; ivec2 uSteps; };
in vec3 vPosition;
layout(location = 1) out vec4 second;
layout(location = 0) out vec3 first;

void main() {
    vec2 p = uTurn * vPosition.xy;
    second = vec4(1.0);
    first = uLamps[1].ink * uLamps[1].reach[1] + vec3(0.3 * p + 0.4, uOn ? uAngle : 0.0) + float(uSteps.y) * 0.02;
}
