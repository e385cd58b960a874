//n
// @mesh(sphere) @density(4) @instances(2) @part(LEAF, cone, 3, 4) @backdrop(0, 0, 1) @cutout @turntable(8)
varying vec2 vUv;
varying vec3 vNormal;
uniform float uTime;
const float K = 2.5;
void main() { float n = K * vUv.x + sin(uTime); if (n < 0.1) discard; gl_FragColor = vec4(vNormal * n, 1.0); }
