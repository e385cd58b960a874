#include "support/process.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace noiselab::test {

TEST(Neovim, CompletesMakesASliderAndRenamesAcrossFiles) {
    const Scratch scratch;
    scratch.write("my 噪声/part.glsl", "\xef\xbb\xbf"
                                       "const float gain = 0.5;\n");
    const auto shader = scratch.write(
        "my 噪声/main.frag",
        "#include \"part.glsl\"\r\n"
        "void main() { /* 中文 😀 */ gl_FragColor = vec4(perlinN(gl_FragCoord.xy * 2.5) * gain, 0, 0, EXTRA); }\r\n");
    ProcessOptions options{scratch.path(),
                           {{"NOISELAB", noiselabProgram()}, {"SCRIPT", NEOVIM_SCRIPT}, {"DISPLAY", ""}}};
    for (const char* name : {"HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"}) {
        options.environment[name] = scratch.path();
    }
    Process neovim({NEOVIM_PROGRAM, "--headless", "--clean", "-n", shader, "-c", "lua dofile(vim.env.SCRIPT)"},
                   options);
    ASSERT_EQ(neovim.wait(), 0) << neovim.output();
    EXPECT_EQ(scratch.read("my 噪声/part.glsl"), "\xef\xbb\xbf"
                                                 "const float level = 0.5;\n");
    EXPECT_EQ(scratch.read("my 噪声/main.frag"),
              "#include \"part.glsl\"\r\n#include <noiselab/perlin.glsl>\r\n"
              "uniform float uScale; // @range(0, 5) @default(2.5)\r\n"
              "void main() { /* 中文 😀 */ gl_FragColor = vec4(perlinNoise(gl_FragCoord.xy * uScale) * level, 0, 0, "
              "EXTRA); }\r\n");
}

} // namespace noiselab::test
