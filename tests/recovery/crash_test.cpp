#include "recovery/app_window.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <fstream>
#include <thread>

namespace noiselab::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr Rgb green = 0x00ff00;
constexpr Rgb blue = 0x0000ff;
constexpr std::string_view crashed = "the graphics driver crashed";

/// The uniform's name, and its value, tell the faulty driver what to do.
std::string shaderWith(std::string_view uniform, std::string_view colour = "1.0, 0.0", int value = 1) {
    return fmt::format("uniform float {0}; // @default({2})\n"
                       "void main() {{ gl_FragColor = vec4(step(1e9, {0}), {1}, 1.0); }}\n",
                       uniform, colour, value);
}

/// Lowers `ulimit -m` for the programs that are started while it lives.
class MemoryLimit {
public:
    MemoryLimit() {
        getrlimit(RLIMIT_RSS, &before_);
        const rlimit lowered{rlim_t{600} << 20, before_.rlim_max};
        setrlimit(RLIMIT_RSS, &lowered);
    }
    MemoryLimit(const MemoryLimit&) = delete;
    MemoryLimit& operator=(const MemoryLimit&) = delete;
    ~MemoryLimit() { setrlimit(RLIMIT_RSS, &before_); }

private:
    rlimit before_{};
};

class FaultyDriver : public testing::Test {
protected:
    void openGreen() {
        window.open({home.write("a.frag", shaderWith("uLevel"))});
        ASSERT_TRUE(window.shows(green));
    }

    bool hangs() {
        return eventually([this] { return std::filesystem::remove(home / "hanging"); });
    }

    /// The render processes that were started in this test's folder, and have not ended.
    [[nodiscard]] int renderProcesses() const {
        int count = 0;
        for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
            std::error_code gone;
            std::string name;
            std::ifstream(entry.path() / "comm") >> name;
            count += name == "noiselab-render" && std::filesystem::equivalent(entry.path() / "cwd", home.path(), gone);
        }
        return count;
    }

    void mendAndExpectBlue() {
        home.write("a.frag", shaderWith("uLevel", "0.0, 1.0"));
        EXPECT_TRUE(window.shows(blue));
        window.quit();
    }

    Scratch home;
    AppWindow window{home};
};

TEST_F(FaultyDriver, ACrashInTheCompilerIsAnErrorAndTheLastPictureStays) {
    openGreen();
    home.write("a.frag", shaderWith("crashesTheCompiler"));
    ASSERT_TRUE(window.says(crashed));
    EXPECT_TRUE(window.shows(green));
    mendAndExpectBlue();
}

TEST_F(FaultyDriver, ACrashInTheFirstDrawIsAnErrorFromTheStart) {
    window.open({home.write("a.frag", shaderWith("crashesWhenDrawn"))});
    ASSERT_TRUE(window.says(crashed));
    mendAndExpectBlue();
}

TEST_F(FaultyDriver, ACompileThatFillsTheMemoryIsAnError) {
    const MemoryLimit limit;
    openGreen();
    home.write("a.frag", shaderWith("fillsTheMemory"));
    ASSERT_TRUE(window.says("ran out of memory"));
    EXPECT_TRUE(window.shows(green));
    mendAndExpectBlue();

    window.launch({"check", home.write("a.frag", shaderWith("fillsTheMemory"))}, Driver::Faulty);
    EXPECT_EQ(window.end(), 1);
    EXPECT_THAT(window.process->output(), HasSubstr("ran out of memory"));
}

TEST_F(FaultyDriver, WhileACompileHangsThePicturePlaysAndANewerEditOvertakesIt) {
    window.open({home.write("a.frag", "uniform float uTime; void main() { float t = step(0.5, fract(uTime));"
                                      "gl_FragColor = vec4(0.0, t, 1.0 - t, 1.0); }")});
    ASSERT_TRUE(window.shows(green));
    home.write("a.frag", shaderWith("hangsTheCompiler"));
    ASSERT_TRUE(hangs());
    EXPECT_TRUE(window.shows(blue));
    EXPECT_TRUE(window.shows(green));
    home.write("a.frag", "void main() { gl_FragColor = vec4(1.0); }");
    EXPECT_TRUE(window.shows(0xffffff));
}

TEST_F(FaultyDriver, AChangedNumberShowsWithoutWaitingForItsCompile) {
    window.open({home.write("a.frag", shaderWith("slowsTheCompiler", "1.0, 0.0"))});
    ASSERT_TRUE(window.shows(green));
    // The driver hangs on this literal, so only a program that has it as a uniform can show it.
    home.write("a.frag", shaderWith("slowsTheCompiler", "0.0, 0.999876"));
    ASSERT_TRUE(hangs());
    EXPECT_TRUE(window.shows(blue));
    home.write("a.frag", shaderWith("slowsTheCompiler", "0.999876, 0.0"));
    EXPECT_TRUE(window.shows(green));
}

TEST_F(FaultyDriver, HungCompilesThatWereOvertakenDoNotPileUp) {
    openGreen();
    for (int edit = 0; edit < 8; ++edit) {
        home.write("a.frag", shaderWith(fmt::format("hangsTheCompiler{}", edit)));
        ASSERT_TRUE(hangs());
    }
    EXPECT_TRUE(eventually([this] { return renderProcesses() <= 5; })) << renderProcesses();
}

TEST_F(FaultyDriver, WhileACompileHangsTypingIsKeptAndQuittingLeavesNoProcess) {
    openGreen();
    window.append("float hangsTheCompiler;");
    ASSERT_TRUE(hangs());
    window.append(" // and more");
    window.desktop->press("ctrl+s");
    EXPECT_TRUE(eventually([&] { return home.read("a.frag").ends_with("hangsTheCompiler; // and more"); }));
    ASSERT_GT(renderProcesses(), 0);
    window.quit();
    EXPECT_TRUE(eventually([this] { return renderProcesses() == 0; }));
}

TEST_F(FaultyDriver, AKilledWindowTakesItsHungProcessWithIt) {
    window.open({home.write("a.frag", shaderWith("hangsTheCompiler"))});
    ASSERT_TRUE(hangs());
    window.process->stop(SIGKILL);
    EXPECT_TRUE(eventually([this] { return renderProcesses() == 0; }));
}

TEST_F(FaultyDriver, AValueThatHangsOrCrashesTheDrawIsOvertakenByTheNextValue) {
    for (const char* uniform : {"hangsWhenDrawn", "crashesWhenDrawn"}) {
        SCOPED_TRACE(uniform);
        window.open({home.write("a.frag", shaderWith(uniform, "1.0, 0.0", 0)), "--set", fmt::format("{}=1", uniform)});
        ASSERT_TRUE(eventually([this] {
            return std::filesystem::remove(home / "hanging") ||
                   window.process->output().find(crashed) != std::string::npos;
        }));
        window.click(fmt::format("{}/Reset", uniform));
        EXPECT_TRUE(window.shows(green));
        window.quit();
    }
}

TEST_F(FaultyDriver, OneCtrlCStopsARenderInMidCompileAndLeavesNoFile) {
    home.write("a.frag", shaderWith("hangsWhenDrawn"));
    std::filesystem::create_directory(home / "out");
    for (const char* output : {"out/a.png", "out/a_%04d.png", "out/a.mp4"}) {
        window.launch({"render", "a.frag", "--size", "64x64", "--frames", "0:1", "-o", output}, Driver::Faulty);
        ASSERT_TRUE(hangs());
        ASSERT_THAT(home.names("out"), Not(IsEmpty()));
        EXPECT_EQ(window.process->stop(SIGINT), 1);
        EXPECT_THAT(home.names("out"), IsEmpty()) << output;
    }
}

TEST_F(FaultyDriver, ARenderThatCrashesLeavesNoFile) {
    home.write("a.frag", shaderWith("crashesWhenDrawn"));
    std::filesystem::create_directory(home / "out");
    window.launch({"render", "a.frag", "-o", "out/a.png"}, Driver::Faulty);
    EXPECT_EQ(window.end(), 128 + SIGABRT);
    EXPECT_THAT(home.names("out"), IsEmpty());
}

using Ending = FaultyDriver;

TEST_F(Ending, ByCtrlCAClosedTerminalOrALogoutLeavesNoRecordOfTheWindow) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        openGreen();
        EXPECT_EQ(window.process->stop(signal), 0);
    }
    openGreen();
    window.desktop.reset();
    ASSERT_EQ(window.end(), 1);
    window.desktop.emplace();
    openGreen();
    window.quit();
    EXPECT_THAT(home.names(".local/state/noiselab/windows"), IsEmpty());
}

using Resting = FaultyDriver;

TEST_F(Resting, TheWindowWritesNothing) {
    openGreen();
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
