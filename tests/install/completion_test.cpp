#include "base/text.hpp"
#include "install/installed.hpp"

#include <fmt/core.h>

namespace noiselab::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using Words = std::vector<std::string>;

/// The kind of paths, and then the words.
Words offered(Words line) {
    line.insert(line.begin(), "--complete");
    const Outcome outcome = runNoiselab(line);
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    Words words;
    for (const std::string_view row : split(trim(outcome.output), '\n')) {
        words.emplace_back(row.substr(0, row.find('\t')));
    }
    return words;
}

TEST(Completion, OffersEveryFlagThatEachSubcommandsHelpLists) {
    for (const Words& subcommand :
         {Words{}, {"render"}, {"bake"}, {"check"}, {"inspect"}, {"trace"}, {"profile"}, {"lesson", "show"}}) {
        Words line = subcommand;
        line.emplace_back("--help");
        const std::string help = runNoiselab(line).output;
        line.back() = "-";
        const Words flags = offered(line);
        ASSERT_GT(flags.size(), 4);
        for (const std::string_view row : split(help, '\n')) {
            for (const std::string_view name : split(row.substr(0, row.find_first_of(" {")), ',')) {
                EXPECT_TRUE(!name.starts_with('-') || std::ranges::count(flags, name) == 1) << row;
            }
        }
    }
}

TEST(Completion, OffersSubcommandsAndLessonsOnlyWhereTheyMayStand) {
    EXPECT_THAT(offered({""}), IsSupersetOf({"files", "render", "lesson", "marble"}));
    EXPECT_THAT(offered({"--zen", ""}), Not(Contains("render")));
    EXPECT_THAT(offered({"render", "--size", "64", "--embed-source", "marb"}), ElementsAre("files", "marble"));
    EXPECT_THAT(offered({"render", "marble", ""}), Contains("--output"));
    EXPECT_THAT(offered({"check", "wood", "marb"}), ElementsAre("files", "marble"));
    EXPECT_THAT(offered({"lesson", "s"}), ElementsAre("none", "show", "start", "solution"));
    EXPECT_THAT(offered({"lesson", "verify", "marb"}), ElementsAre("none", "marble"));
    EXPECT_THAT(offered({"lesson", "verify", "marble", ""}), ElementsAre("files"));
}

TEST(Completion, OffersWhatAFlagTakes) {
    EXPECT_THAT(offered({"render", "--channels", ""}), ElementsAre("none", "gray", "rgb", "rgba"));
    EXPECT_THAT(offered({"inspect", "--channel", ""}), ElementsAre("none", "0", "1", "2", "3"));
    EXPECT_THAT(offered({"--lang=z"}), ElementsAre("none", "zh"));
    EXPECT_THAT(offered({"bake", "--normal-map", ""}), ElementsAre("none", "opengl", "directx"));
    EXPECT_THAT(offered({"bake", "--noise", "v"}), ElementsAre("none", "value", "voronoi"));
    EXPECT_THAT(offered({"--mesh", "sp"}), ElementsAre("files", "sphere"));
    EXPECT_THAT(offered({"--wrap", "uMap=m"}), ElementsAre("none", "mirror"));
    EXPECT_THAT(offered({"--texture", ""}), ElementsAre("none"));
    EXPECT_THAT(offered({"--texture", "uMap="}), ElementsAre("files"));
    EXPECT_THAT(offered({"-I", ""}), ElementsAre("folders"));
    EXPECT_THAT(offered({"--size", ""}), ElementsAre("none"));
    EXPECT_THAT(offered({"--nonsense="}), ElementsAre("none"));
}

/// What is typed before Tab, and how the last word then reads.
constexpr std::array<std::pair<const char*, const char*>, 6> typings{{{"rend", "render"},
                                                                      {"render marb", "marble"},
                                                                      {"render --chann", "--channels"},
                                                                      {"bake --channels=gr", "--channels=gray"},
                                                                      {"check own", "own shader.frag"},
                                                                      {"--texture uMap=pic", "uMap=picture.png"}}};

class Shells : public Installed {
protected:
    Shells() {
        home.write("own shader.frag", "");
        home.write("picture.png", "");
        user.environment["SHARE"] = prefix / "share";
        user.environment["TERM"] = "vt100";
    }

    /// Types into `shell` on a terminal, with a Tab on each line, and has it write down each line's last word.
    void expectCompletionIn(const std::string& shell, std::string keys) {
        Words expected;
        keys += "\nlast() { for word; do :; done; echo \"$word\" >>words; }\n";
        for (const auto& [typed, word] : typings) {
            keys += fmt::format("noiselab {}\t\001last \n", typed);
            expected.emplace_back(word);
        }
        home.write("keys", keys + "exit\n");
        const Outcome session = run({"sh", "-c", "script --quiet --command \"$0\" /dev/null <keys", shell});
        EXPECT_EQ(home.read("words"), join(expected, "\n") + '\n') << session.output;
    }
};

TEST_F(Shells, BashCompletes) {
    expectCompletionIn("bash --norc", ". /usr/share/bash-completion/bash_completion; "
                                      ". \"$SHARE/bash-completion/completions/noiselab\"");
}

TEST_F(Shells, ZshCompletes) {
    expectCompletionIn("zsh -f", "bindkey -e; fpath+=(\"$SHARE/zsh/site-functions\"); autoload compinit; compinit -uD");
}

TEST_F(Shells, FishCompletes) {
    for (const auto& [typed, word] : typings) {
        const Outcome outcome = run({"fish", "--no-config", "--command",
                                     "source $SHARE/fish/vendor_completions.d/noiselab.fish; complete -C $argv[1]",
                                     fmt::format("noiselab {}", typed)});
        EXPECT_THAT(outcome.output, testing::StartsWith(word));
        EXPECT_THAT(outcome.output, Not(HasSubstr("(line ")));
    }
}

} // namespace
} // namespace noiselab::test
