//length(p) - TWICE(r)@6
#define TWICE(x) (x + x)
struct S { int id; vec2 at[2]; };
S pick(inout S s, out float r) { r = sqrt(s.at[s.id++].x); if (r > 1.0) discard; return s; }
void mainImage(out vec4 c, vec2 p) { S s; float r;
    for (int i = 0; i < 3; i++) { c[i] /= pick(s, r).at[0].y; if (r < 0.5) continue; }
}
