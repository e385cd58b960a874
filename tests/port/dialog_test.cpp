#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

class CodeDialog : public WindowTest {
protected:
    void openAt(std::string_view tab) {
        desktop.send({"key", "ctrl+e"});
        std::ignore = settled();
        click("Export the code…");
        std::ignore = settled();
        click(tab);
    }

    /// The buttons wake when the code is ready.
    void pressUntilItSays(std::string_view button, std::string_view text) {
        ASSERT_TRUE(eventually([&] {
            click(button);
            return eventually([&] { return app->output().find(text) != std::string::npos; },
                              std::chrono::milliseconds(500));
        }));
    }
};

TEST_F(CodeDialog, CopiesTheCodeWithTheValuesThatAreShown) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel;\n"));
    setValue("uLevel", "0.375");
    ASSERT_TRUE(shows(0x606060));
    openAt("export code/Shadertoy");
    pressUntilItSays("Copy the code", "clipboard");
    EXPECT_THAT(desktop.clipboard(), testing::HasSubstr("const float uLevel = 0.375;"));
}

TEST_F(CodeDialog, WritesTheFileThatTheCommandWrites) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel;\n"), {"--set", "uLevel=0.5"});
    openAt("export code/HLSL");
    pressUntilItSays("export code/Export", "Saved ~/Pictures/noiselab/shader.hlsl");
    ASSERT_EQ(runNoiselab({"export", "shader.frag", "--set", "uLevel=0.5", "--to", "hlsl", "-o", "shader.hlsl"},
                          {home.path()})
                  .status,
              0);
    EXPECT_EQ(home.read("Pictures/noiselab/shader.hlsl"), home.read("shader.hlsl"));
}

} // namespace
} // namespace noiselab::test
