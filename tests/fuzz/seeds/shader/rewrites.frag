#version 100
#extension GL_OES_standard_derivatives : enable
precision mediump float;
#include "self.glsl"
#define JOIN(a, b) a##b
#if defined(BUFFER_0) && (1 << 2) / 2 > 1
#elif __VERSION__ >= 300
#endif
const int N = 2;
struct S { float filter; vec2 b[N]; } g, h[2];
uniform S s[N];
layout(std140) uniform B { float m; };
uniform vec3 ink = vec3(0.5); // @color @range(0, 1) @default(1, 0, 0) @choice(a, b) @step(1) @log
uniform sampler2D u_buffer0; // 4x4
varying vec2 vUv;
int abs(int n) { return n; }
void f(out S a, inout float[2] c) { for (S i, j; ; ) if (c[0] < 0.) do float k; while (false); else break; }
void main() { float a[2], JOIN(x, y); switch (1) { case 1: S t; } gl_FragColor = texture2D(u_buffer0, vUv); }
