#include "glsl/service/slider.hpp"
#include "service/marked.hpp"

namespace noiselab::test {
namespace {

/// The text with the slider, or the name of the refusal.
std::string withSlider(const std::string& text, service::SliderKind kind = service::SliderKind::Number) {
    const Marked shader(text);
    const auto slider = sliderAt(shader.analysis, shader.offset, kind);
    return slider ? applyEdits(shader.files.at(Marked::entry), slider->edits) : std::string(slider.firstError().name);
}

} // namespace

TEST(Slider, DeclaresAFittingUniform) {
    EXPECT_EQ(withSlider("uniform float uTime; // now\r\nvoid main() { sin(uTime * $2.5); }"),
              "uniform float uTime; // now\r\nuniform float uSpeed; // @range(0, 5) @default(2.5)\r\nvoid main() { "
              "sin(uTime * uSpeed); }");
    EXPECT_EQ(withSlider("int uCount;\n// Draws.\nvoid main() { for (int i = 0; i < 8$; i++) {} }"),
              "int uCount;\nuniform int uCount2; // @range(0, 20) @default(8)\n// Draws.\nvoid main() { for (int i = "
              "0; i < uCount2; i++) {} }");
    EXPECT_EQ(withSlider("void main() { vec3 sky = vec3(0.1, $0.5, 1); }", service::SliderKind::Colour),
              "uniform vec3 uSky; // @color @default(0.1, 0.5, 1)\nvoid main() { vec3 sky = uSky; }");
    EXPECT_EQ(withSlider("const float GAIN = $0.5; // Loudness\n"),
              "uniform float GAIN; // @range(0, 1) @default(0.5) Loudness\n");
}

TEST(Slider, IsNotNamedAfterABuiltInVariable) {
    EXPECT_THAT(withSlider("void main() { gl_FragColor = vec4($0.5); }"), testing::HasSubstr("vec4(uValue)"));
}

TEST(Slider, KeepsThePicture) {
    const std::string start =
        "#define LIFT 0.25\nprecision highp float;\nconst float K = 3.0;\nfloat f() { return-0.125; }\n"
        "void main() { const float a = 0.75; const float b = a * 2.0;\n gl_FragColor = vec4(LIFT * K, b, -f(), 1); }";
    const auto colourOf = [](const std::string& text) {
        return pixelAt(draw(mustCompile(text), {.size = {2, 2}}), 0, 0);
    };
    for (const std::string number : {"0.25", "3.0", "0.125", "0.75", "2.0", "1)"}) {
        const std::string edited = withSlider(std::string(start).insert(start.find(number), "$"));
        EXPECT_GT(edited.find("uniform float"), edited.find("precision")) << edited;
        EXPECT_EQ(colourOf(edited), colourOf(start)) << edited;
    }
}

TEST(Slider, IsRefusedWhereGlslNeedsAConstant) {
    for (const std::string text :
         {"float a[$3];", "const int N = $3; float a[N];", "void f(int i) { switch (i) { case $1: break; } }",
          "#define N $3\n#if N > 0\n#endif\nint f() { return N; }", "#version 300 es\nfloat g = 2.0 * $3.0;",
          "#version $330", "void main() { for (int i = 0; i < $8; i++) gl_FragColor = vec4(1); }"}) {
        EXPECT_EQ(withSlider(text), "needs-constant") << text;
    }
    EXPECT_EQ(withSlider("float $a; // 1.0"), "no-number");
}

} // namespace noiselab::test
