// Draws the mesh three times, moving, and hands each copy's fragments a different kind of coordinate.
#version 330 core

in vec3 position;
in vec3 normal;
in vec2 uv;

flat out int vSpace;
out vec2 vUv;
out vec3 vPosition;
out vec3 vWorldPosition;
out vec3 vWorldNormal;

uniform mat4 modelMatrix;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform float uTime;

uniform float uTravel; // @range(0, 1) @default(0.4) How far the objects rise and fall
uniform float uSpin;   // @range(0, 2) @default(0.5) How fast they turn, in radians a second

mat2 rotation(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// Spins about the object's own axis, then tips that axis towards the camera and rocks it.
vec3 turned(vec3 v) {
    v.xz = rotation(uSpin * uTime) * v.xz;
    v.yz = rotation(0.95) * v.yz;
    v.xy = rotation(0.4 * cos(uSpin * uTime)) * v.xy;
    return v;
}

void main() {
    vSpace = gl_InstanceID;
    vUv = uv;
    vPosition = position;

    float x = 2.1 * float(gl_InstanceID - 1);
    vec3 centre = vec3(x, uTravel * sin(0.8 * uTime + x), 0.0);
    vWorldPosition = (modelMatrix * vec4(centre + turned(position), 1.0)).xyz;
    vWorldNormal = mat3(modelMatrix) * turned(normal);
    gl_Position = projectionMatrix * (viewMatrix * vec4(vWorldPosition, 1.0));
}
