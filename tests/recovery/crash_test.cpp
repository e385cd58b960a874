#include "recovery/app_window.hpp"

#include <fmt/core.h>

#include <thread>

namespace noiselab::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr int aborted = 128 + SIGABRT;
constexpr std::string_view withheld = "has not been run again";
constexpr Rgb green = 0x00ff00;
constexpr Rgb amber = 0xf5b94f;

std::string greenShaderWith(std::string_view uniform) {
    return fmt::format("uniform float {0};\nvoid main() {{ gl_FragColor = vec4(step(1e9, {0}), 1.0, 0.0, 1.0); }}\n",
                       uniform);
}

class Crash : public testing::Test {
protected:
    /// The button is the only amber on the stage.
    void pressRun() {
        Area button;
        ASSERT_TRUE(eventually([&] {
            button = window.desktop->screenshot({{510, 360}, {440, 310}}).boundsOf(amber);
            return button.size.area() > 0;
        }));
        window.desktop->click(button.centre());
    }

    void crashOn(const std::string& file) {
        window.launch({file}, Driver::Faulty);
        ASSERT_EQ(window.end(), aborted) << window.process->output();
    }

    void expectToRunAgain() {
        window.open({"a.frag"});
        EXPECT_TRUE(window.shows(green));
        EXPECT_THAT(window.process->output(), Not(HasSubstr("crashed")));
    }

    Scratch home;
    AppWindow window{home};
};

TEST_F(Crash, TheEditThatCausedItIsShownAgainAndRunsOnlyWhenAsked) {
    const std::string saved = "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }\n";
    window.open({home.write("a.frag", saved)});
    window.desktop->press("F2");
    window.append("/*mine*/ float crashesTheCompiler");
    ASSERT_EQ(window.end(), aborted);

    window.open({});
    ASSERT_TRUE(window.says(withheld));
    window.append(";");
    window.desktop->press("ctrl+s");
    ASSERT_TRUE(eventually([&] { return home.read("a.frag") == saved + "/*mine*/ float crashesTheCompiler;"; }))
        << home.read("a.frag");
    window.quit();

    window.open({"a.frag"}, Driver::Sound);
    ASSERT_TRUE(window.says(withheld));
    pressRun();
    ASSERT_TRUE(window.shows(green));
    window.quit();
    window.open({}, Driver::Sound);
    EXPECT_TRUE(window.shows(green));
}

TEST_F(Crash, InTheFirstDrawIsRememberedEachTimeThatItHappens) {
    crashOn(home.write("a.frag", greenShaderWith("crashesWhenDrawn")));
    window.open({});
    ASSERT_TRUE(window.says(withheld));
    pressRun();
    ASSERT_EQ(window.end(), aborted);

    std::filesystem::create_symlink(home / "a.frag", home / "link.frag");
    window.open({"link.frag"});
    EXPECT_TRUE(window.says(withheld));
}

TEST_F(Crash, AHangThatEndsInAKillCountsButNotForAnotherWindowUntilThen) {
    window.launch({home.write("a.frag", greenShaderWith("hangsWhenDrawn"))}, Driver::Faulty);
    ASSERT_TRUE(window.says("the driver hangs"));
    AppWindow other(home);
    other.open({"a.frag"}, Driver::Sound);
    EXPECT_TRUE(other.shows(green));
    other.quit();

    window.process->stop(SIGKILL);
    window.open({});
    EXPECT_TRUE(window.says(withheld));
}

TEST_F(Crash, IsMentionedWhenAnotherShaderIsOpenedAndThatOneRuns) {
    crashOn(home.write("bad.frag", greenShaderWith("crashesTheCompiler")));
    window.open({home.write("a.frag", greenShaderWith("uLevel"))});
    EXPECT_TRUE(window.shows(green));
    EXPECT_TRUE(window.says("while it ran ~/bad.frag"));
    window.desktop->drop(home / "bad.frag", place::onQuad);
    EXPECT_TRUE(window.says(withheld));
    window.quit();
}

TEST_F(Crash, IsNotSeenInCtrlCAClosedTerminalOrALogoutWhileTheShaderPlays) {
    home.write("a.frag", greenShaderWith("uTime"));
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        expectToRunAgain();
        EXPECT_EQ(window.process->stop(signal), 0);
    }
    expectToRunAgain();
    window.desktop.reset();
    ASSERT_EQ(window.end(), 1);
    window.desktop.emplace();
    expectToRunAgain();
    window.quit();
    EXPECT_THAT(home.names(".local/state/noiselab/windows"), testing::IsEmpty());
}

TEST_F(Crash, WatchingForOneWritesNothingWhileTheWindowRests) {
    home.write("a.frag", greenShaderWith("uLevel"));
    expectToRunAgain();
    const auto lastWrite = [this] {
        auto latest = std::filesystem::file_time_type::min();
        for (std::error_code justRenamed;
             const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
            latest = std::max(latest, entry.last_write_time(justRenamed));
        }
        return latest;
    };
    EXPECT_TRUE(eventually([&] {
        const auto before = lastWrite();
        std::this_thread::sleep_for(std::chrono::seconds(1));
        return lastWrite() == before;
    }));
}

} // namespace
} // namespace noiselab::test
