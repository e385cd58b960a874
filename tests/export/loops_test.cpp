#include "fixture.hpp"

namespace noiselab::test {
namespace {

/// Its loop ends, but from `uTime` 0.02 on, in one pixel, only after more iterations than any driver is allowed.
const std::string longCount = "float count() { float n = 0.0;"
                              "float to = uTime > 0.02 && gl_FragCoord.x + gl_FragCoord.y < 1.5 ? 2e6 : 9.0;"
                              "while (n < to) n++; return n; }";

using StoppedLoops = InFolder;

TEST_F(StoppedLoops, FailEveryExportAndLeaveNoFile) {
    folder.write("a.frag", shaderOf("count() / 2e6", longCount));
    folder.write("old.png", "precious");
    sh("noiselab render a.frag --size 16x16 -o fine.png");
    for (const std::string line : {"render a.frag --time 1 -o old.png", "render a.frag --time 1 -o a.exr",
                                   "render a.frag --frames 0:4 -o %d.png", "render a.frag --frames 0:4 -o a.mp4",
                                   "render a.frag --time 1 --watch n -o a.png", "inspect a.frag --time 1",
                                   "render a.frag --time 1 --supersample 2 -o a.jpg",
                                   "render a.frag --time 1 --mesh terrain --density 2 -o a.png",
                                   "render a.frag --time 1 --mesh terrain --density 2 -o a.obj"}) {
        expectRefusal(fmt::format("noiselab {} --size 16x16", line), 1, "this shader's loops");
    }
    EXPECT_EQ(folder.read("old.png"), "precious");
}

TEST_F(StoppedLoops, InABufferFailTheExport) {
    folder.write("a.frag", "uniform float uTime; uniform sampler2D u_buffer0;" + longCount +
                               "\nvoid main() {\n#ifdef BUFFER_0\ngl_FragColor = vec4(count());\n#else\n"
                               "gl_FragColor = texture2D(u_buffer0, vec2(0.0));\n#endif\n}\n");
    sh("noiselab render a.frag --size 16x16 -o fine.png");
    expectRefusal("noiselab render a.frag --size 16x16 --time 1 -o a.png", 1, "this shader's loops");
}

TEST_F(StoppedLoops, InAFrameThatIsOnlyReplayedFailTheExport) {
    folder.write("a.frag", "#iChannel0 \"self\"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p);"
                           "while (c.x < (iFrame == 2 ? 2e6 : 9.0)) c.x++; }");
    sh("noiselab render a.frag --size 4 --frame 1 -o fine.png");
    expectRefusal("noiselab render a.frag --size 4 --frame 5 -o a.png", 1, "this shader's loops");
}

TEST_F(StoppedLoops, OnAMeshOrInAnExerciseAreNamed) {
    folder.write(
        "a.frag",
        shaderOf(
            "n",
            "uniform float uTo; float count() { float n = 0.0; while (n < uTo) n++; return n; } float n = count();"));
    sh("noiselab render a.frag --mesh cube --size 16 -o fine.png");
    expectRefusal("noiselab render a.frag --mesh cube --size 16 --set uTo=2e6 -o a.png", 1, "this shader's loops");
    sh("noiselab lesson solution coordinates -o b.frag");
    sh("sed -i 's/void main() *{/& float k = gl_FragCoord.x; while (k < 2e6) k++; if (k == 7.0) return;/' b.frag");
    expectRefusal("noiselab lesson verify coordinates b.frag", 1, "this shader's loops");
}

TEST_F(StoppedLoops, InAVertexShaderFailAMeshExport) {
    folder.write("a.frag", shaderOf("1"));
    folder.write("a.vert", "uniform float uTo; void main() { float n = 0.0; while (n < uTo) n++;\n"
                           "gl_Position = projectionMatrix * modelViewMatrix * vec4(position + n / 2e6, 1.0); }\n");
    sh("noiselab render a.frag --mesh cube --density 1 --set uTo=9 -o fine.obj");
    expectRefusal("noiselab render a.frag --mesh cube --density 1 --set uTo=2e6 -o a.obj", 1, "this shader's loops");
}

} // namespace
} // namespace noiselab::test
