#include "recovery/app_window.hpp"
#include "support/draw.hpp"
#include "workspace/state/state_file.hpp"

namespace noiselab::test {
namespace {

using testing::EndsWith;

constexpr std::string_view twoControls = "uniform float uRed = 0.0;\nuniform float uGreen = 0.0;\n"
                                         "void main() { gl_FragColor = vec4(uRed, uGreen, 0.0, 1.0); }\n";
constexpr std::string_view statePath = ".local/state/noiselab/state.json";

class TwoWindows : public testing::Test {
protected:
    [[nodiscard]] SavedState stored() const { return must(StateFile(home / statePath).load()); }

    static void setToOne(const AppWindow& window, const std::string& uniform) {
        window.click(uniform + "/0/number");
        window.desktop->type("1\n");
    }

    [[nodiscard]] bool hasDraftEnding(const std::string& end) const {
        const std::filesystem::path drafts = ".local/state/noiselab/drafts";
        return eventually([&] {
            return std::ranges::any_of(home.names(drafts), [&](const std::string& name) {
                return !name.starts_with('.') && home.read(drafts / name).ends_with(end);
            });
        });
    }

    Scratch home;
    AppWindow one{home};
    AppWindow other{home};
};

TEST_F(TwoWindows, KeepTheValuesAndTheUnsavedTextOfBoth) {
    const std::string file = home.write("a.frag", twoControls);
    one.open({file});
    other.open({file});
    setToOne(one, "uRed");
    setToOne(other, "uGreen");
    for (const auto& [window, text] : {std::pair{&one, "// one"}, {&other, "// other"}}) {
        window->append(text);
        ASSERT_TRUE(hasDraftEnding(text));
    }
    one.quit();
    other.quit();

    one.open({});
    EXPECT_TRUE(one.shows(0xffff00));
    ASSERT_TRUE(one.says("kept as ~/Documents/noiselab/unsaved/a.frag"));
    EXPECT_THAT(home.read("Documents/noiselab/unsaved/a.frag"), EndsWith("}\n// one"));
    one.desktop->press("ctrl+s");
    EXPECT_TRUE(eventually([&] { return home.read("a.frag").ends_with("}\n// other"); }));
}

TEST_F(TwoWindows, OpeningALessonKeepsWhatTheOtherSolvedAndATerminalChangesNothing) {
    const std::filesystem::path answer = home.write("Documents/noiselab/exercises/grid.frag", "");
    std::filesystem::remove(answer);
    const ProcessOptions terminal = asDesktopUser(home.path(), "");
    ASSERT_EQ(runNoiselab({"lesson", "solution", "grid", "-o", answer}, terminal).status, 0);
    other.open({home.write("a.frag", twoControls)});
    one.open({answer});
    one.desktop->press("F5");
    EXPECT_EQ(runNoiselab({"lesson", "verify", "grid", answer}, terminal).status, 0);
    ASSERT_TRUE(eventually([this] { return stored().progress["grid"].solved; }));
    one.quit();

    other.desktop->drop(answer, other.places().onQuad());
    ASSERT_TRUE(eventually([this] { return !other.desktop->title().starts_with("a.frag"); }));
    other.quit();
    EXPECT_TRUE(stored().progress["grid"].solved);
}

TEST_F(TwoWindows, StateThatIsDamagedUnderAnOpenWindowIsSetAsideAndWrittenAnew) {
    const std::string file = home.write("a.frag", twoControls);
    one.open({file});
    setToOne(one, "uRed");
    ASSERT_TRUE(eventually([&] { return !stored().shaders[file].values.empty(); }));
    const std::string half = home.read(statePath).substr(0, 100);
    home.write(statePath, half);
    setToOne(one, "uGreen");
    ASSERT_TRUE(one.says("set aside"));
    EXPECT_EQ(home.read(".local/state/noiselab/state-damaged.json"), half);
    other.open({});
    EXPECT_TRUE(other.shows(0xffff00));
}

} // namespace
} // namespace noiselab::test
