#include "window/window_test.hpp"

namespace noiselab::test {
namespace {

constexpr Point toCodeDialog{510, 522};
constexpr Point shadertoyTab{590, 226};
constexpr Point hlslTab{857, 226};
constexpr Point copyCode{420, 531};
constexpr Point exportCode{858, 531};

class CodeDialog : public WindowTest {
protected:
    void openAt(Point tab) {
        desktop.send({"key", "ctrl+e"});
        std::ignore = settled();
        desktop.click(toCodeDialog);
        std::ignore = settled();
        desktop.click(tab);
    }

    /// The buttons wake when the code is ready.
    void pressUntilItSays(Point button, std::string_view text) {
        ASSERT_TRUE(eventually([&] {
            desktop.click(button);
            return eventually([&] { return app->output().find(text) != std::string::npos; },
                              std::chrono::milliseconds(500));
        }));
    }
};

TEST_F(CodeDialog, CopiesTheCodeWithTheValuesThatAreShown) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel;\n"));
    typeInto(place::field(0), "0.375");
    ASSERT_TRUE(shows(0x606060));
    openAt(shadertoyTab);
    pressUntilItSays(copyCode, "clipboard");
    EXPECT_THAT(desktop.clipboard(), testing::HasSubstr("const float uLevel = 0.375;"));
}

TEST_F(CodeDialog, WritesTheFileThatTheCommandWrites) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel;\n"), {"--set", "uLevel=0.5"});
    openAt(hlslTab);
    pressUntilItSays(exportCode, "Saved ~/Pictures/noiselab/shader.hlsl");
    ASSERT_EQ(runNoiselab({"export", "shader.frag", "--set", "uLevel=0.5", "--to", "hlsl", "-o", "shader.hlsl"},
                          {home.path()})
                  .status,
              0);
    EXPECT_EQ(home.read("Pictures/noiselab/shader.hlsl"), home.read("shader.hlsl"));
}

} // namespace
} // namespace noiselab::test
