#include "course/fixture.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace noiselab::test {
namespace {

class LessonCommandLine : public testing::Test {
protected:
    /// In English, unless `environment` says otherwise.
    [[nodiscard]] Outcome lesson(std::vector<std::string> arguments,
                                 std::map<std::string, std::string> environment = {}) const {
        arguments.insert(arguments.begin(), "lesson");
        environment.insert({{"LC_ALL", ""}, {"LC_MESSAGES", ""}, {"LANGUAGE", ""}, {"LANG", "C"}});
        return runNoiselab(std::move(arguments), {folder.path(), std::move(environment)});
    }

    static void expectOutcome(const Outcome& outcome, int status, std::initializer_list<const char*> phrases) {
        EXPECT_EQ(outcome.status, status) << outcome.output;
        for (const char* phrase : phrases) {
            EXPECT_THAT(outcome.output, testing::HasSubstr(phrase));
        }
    }

    Scratch folder;
};

TEST_F(LessonCommandLine, ListsEveryLessonAsTextOrAsJson) {
    expectOutcome(lesson({"list"}), 0, {"1. From random numbers to noise\n  coordinates", "Smooth noise"});
    const auto list = nlohmann::json::parse(lesson({"list", "--json"}).output);
    EXPECT_EQ(list.size(), must(shippedCourse()).lessons.size());
    EXPECT_EQ(list.at(2).at("id"), "grid");
    EXPECT_EQ(list.at(2).at("title"), "Grid noise");
}

TEST_F(LessonCommandLine, ShowsALessonAndOnlyTheHintsAskedFor) {
    const Outcome plain = lesson({"show", "grid"});
    expectOutcome(plain, 0, {"# Grid noise", "    float gridNoise(", "noiselab grid --set uScale=3", "--hints 1"});
    EXPECT_THAT(plain.output, testing::Not(testing::HasSubstr("### Hint")));
    const Outcome hinted = lesson({"show", "grid", "--hints", "1"});
    expectOutcome(hinted, 0, {"Find the row first", "Hint 2 of 3"});
    EXPECT_THAT(hinted.output, testing::Not(testing::HasSubstr("mod(row")));
}

TEST_F(LessonCommandLine, SpeaksTheLocalesLanguageUnlessTold) {
    expectOutcome(lesson({"list"}, {{"LANG", "zh_CN.UTF-8"}}), 0, {"网格噪声"});
    expectOutcome(lesson({"list"}, {{"LANG", "de_DE.UTF-8"}}), 0, {"Grid noise"});
    expectOutcome(lesson({"list"}, {{"LANG", "de_DE.UTF-8"}, {"LANGUAGE", "de:zh_CN:en"}}), 0, {"网格噪声"});
    expectOutcome(lesson({"list"}, {{"LANG", "zh_CN.UTF-8"}, {"LANGUAGE", "zh"}, {"LC_ALL", "C"}}), 0, {"Grid noise"});
    expectOutcome(lesson({"show", "grid", "--lang", "en"}, {{"LANG", "zh_CN.UTF-8"}}), 0, {"Grid noise"});
}

TEST_F(LessonCommandLine, TheStarterFailsAndTheSolutionPassesInEitherLanguage) {
    expectOutcome(lesson({"start", "bilinear", "-o", "答案.frag", "--lang", "zh"}), 0, {"verify bilinear 答案.frag"});
    EXPECT_THAT(folder.read("答案.frag"), testing::HasSubstr("// 轮到你了"));
    expectOutcome(lesson({"verify", "bilinear", "答案.frag"}), 1, {"答案.frag: error: The value jumps"});
    expectOutcome(lesson({"verify", "bilinear", "答案.frag", "--lang", "zh"}), 1, {"未通过", "数值有跳变"});
    expectOutcome(lesson({"solution", "bilinear", "-o", "right.frag"}), 0, {});
    expectOutcome(lesson({"verify", "bilinear", "right.frag"}), 0, {"right.frag: passed"});
}

TEST_F(LessonCommandLine, NeverOverwritesALearnersFile) {
    folder.write("mine.frag", "precious");
    for (const char* verb : {"start", "solution"}) {
        expectOutcome(lesson({verb, "grid", "-o", "mine.frag"}), 1, {"mine.frag: error: this is already there"});
    }
    EXPECT_EQ(folder.read("mine.frag"), "precious");
    EXPECT_THAT(folder.names(), testing::ElementsAre("mine.frag"));
}

TEST_F(LessonCommandLine, VerifiesAWholeClassPastFilesThatAreBrokenOrMissing) {
    folder.write("a.frag", "void main() { oops }");
    folder.write("c.frag", bytesOf(testAnswer("grid", "other")));
    expectOutcome(lesson({"verify", "grid", "a.frag", "b.frag", "c.frag"}), 1,
                  {"a.frag: failed\na.frag:1", "b.frag: failed\nb.frag: error: no such file", "c.frag: passed"});
}

TEST_F(LessonCommandLine, TellsWrongUsageFromAnUnknownLesson) {
    expectOutcome(lesson({"start", "gird", "-o", "a.frag"}), 1, {"no lesson 'gird'"});
    expectOutcome(lesson({}), 2, {"subcommand"});
    expectOutcome(lesson({"start", "grid"}), 2, {"--output"});
    expectOutcome(lesson({"verify", "grid"}), 2, {"FILE"});
    expectOutcome(lesson({"show", "grid", "--lang", "fr"}), 2, {"en, zh"});
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

} // namespace
} // namespace noiselab::test
