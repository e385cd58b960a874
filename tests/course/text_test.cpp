#include "course/fixture.hpp"
#include "lesson/cost.hpp"
#include "lesson/excerpt.hpp"
#include "lesson/terminal_text.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace noiselab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* gridText = "lessons/grid/en.md";

/// The lesson `grid` with another body, which starts on line 5.
Result<Lesson> gridWithBody(const std::string& body) {
    const std::string text = "# Title\n\n> Idea.\n\n" + body + "\n\n## Exercise\n\nTask.\n";
    const Course course = must(shippedCourse(Language::English, {{gridText, text}}));
    const auto lesson = loadLesson(course, "grid");
    const Status followed = lesson ? checkLinks(course, *lesson) : lesson.errors();
    return followed ? lesson : followed.errors();
}

template <typename T>
std::string faultOf(const Result<T>& result) {
    return result ? "no fault" : describe(result.errors());
}

RichText firstParagraph(const std::string& body) {
    return std::get<block::Paragraph>(must(gridWithBody(body)).body.at(0)).text;
}

TEST(LessonText, KeepsEmphasisCodeAndLinksApart) {
    const RichText runs = firstParagraph("a < b & *c* **d** [e `f`](try:reset)");
    EXPECT_EQ(plainText(runs), "a < b & c d e f");
    ASSERT_EQ(runs.size(), 7);
    EXPECT_TRUE(runs[1].emphasis && !runs[1].strong);
    EXPECT_TRUE(runs[3].strong && !runs[3].emphasis);
    EXPECT_FALSE(runs[4].link);
    EXPECT_TRUE(runs[5].link == 0 && !runs[5].code);
    EXPECT_TRUE(runs[6].link == 0 && runs[6].code);
}

TEST(LessonText, ALineBreakIsASpaceInEnglishAndNothingInChinese) {
    EXPECT_EQ(plainText(firstParagraph("one\ntwo")), "one two");
    EXPECT_EQ(plainText(firstParagraph("噪\n声，\n`p`")), "噪声，p");
    const RichText runs = firstParagraph("one\n[two](try:reset)");
    EXPECT_EQ(runs.at(1).text, "two");
}

TEST(LessonText, HasListsTablesAndCodeOfItsOwn) {
    const TextBlocks body =
        must(gridWithBody("3. a\n\n4. b\n   c\n\n| x | y |\n| --- | --- |\n| 1 |\n\n```glsl\n  f();\n```")).body;
    ASSERT_EQ(body.size(), 3);
    const auto& list = std::get<block::List>(body[0]);
    EXPECT_EQ(list.start, 3);
    EXPECT_EQ(plainText(list.items.at(1)), "b c");
    const auto& rows = std::get<block::Table>(body[1]).rows;
    EXPECT_EQ(plainText(rows.at(0).at(1)), "y");
    EXPECT_EQ(plainText(rows.at(1).at(1)), "");
    EXPECT_EQ(std::get<block::Code>(body[2]).text, "  f();\n");
}

TEST(LessonText, ALinkHoldsItsStepsInOrder) {
    const auto steps = must(parseLink("try:reset;uOffset=-3,0.5;time=2;play;watch=n;inspect=slice;overlay=contours;"
                                      "repeat;mesh=sphere;terrain"))
                           .steps;
    ASSERT_EQ(steps.size(), std::variant_size_v<LinkStep>);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        EXPECT_EQ(steps[i].index(), i);
    }
    EXPECT_EQ(std::get<step::SetControl>(steps[1]).assignment, "uOffset=-3,0.5");
    EXPECT_EQ(std::get<step::GoToTime>(steps[2]).seconds, 2);
    EXPECT_EQ(std::get<step::Inspect>(steps[5]), step::Inspect::Slice);
    EXPECT_EQ(std::get<step::ShowMesh>(steps[8]).name, "sphere");
}

TEST(LessonText, ATeachersMistakeIsNamedWithItsLine) {
    const std::pair<const char*, const char*> mistakes[]{
        {"[a](try:uScal=2)", "did you mean 'uScale'"},
        {"[a](try:uScale=900)", "runs only from 1 to 64"},
        {"[a](try:uSeed=0.5)", "whole number"},
        {"[a](try:watch=nothing)", "no variable 'nothing'"},
        {"[a](try:inspect=spektrum)", "did you mean 'spectrum'"},
        {"[a](try:time=soon)", "'soon' is not a number"},
        {"[a](try:)", "does nothing"},
        {"[a](lesson:whyte)", "did you mean 'white'"},
        {"[a](cost:smooth;uOctaves=2)", "no control 'uOctaves'"},
        {"[a](page.html)", "no kind of link"},
        {"a ![b](c.png)", "a picture"},
        {"- a\n  - b", "a list inside a list"},
        {"```glsl function=gridNoize\n```", "did you mean 'gridNoise'"},
        {"```glsl region=gone\n```", "no region 'gone'"},
        {"```glsl function=main\nold();\n```", "an empty block"},
        {"```glsl function=main file=gone.glsl\n```", "in the shader gone.glsl"},
    };
    for (const auto& [body, cause] : mistakes) {
        EXPECT_THAT(faultOf(gridWithBody(body)), testing::AllOf(HasSubstr("en.md:5: error"), HasSubstr(cause))) << body;
    }
}

TEST(LessonText, ABrokenLessonIsStillListedAndLeavesTheOthersAlone) {
    for (const char* text : {"", "No title.", "# Title\n\n> Idea.\n\nNo exercise.", "\xff\xfe#"}) {
        const Course course = must(shippedCourse(Language::English, {{gridText, text}}));
        EXPECT_TRUE(course.find("grid"));
        EXPECT_THAT(faultOf(loadLesson(course, "grid")), HasSubstr("grid/en.md: error"));
        EXPECT_TRUE(loadLesson(course, "smooth"));
    }
}

TEST(Excerpts, AreTheShadersOwnLines) {
    const std::string shader = "#define OPEN {\nfloat f(float x);\n\n// Doubles.\nfloat f(float x) {\n    // [twice]\n"
                               "    x *= 2.0; // }\n    // [/twice]\n    return x;\n}\n// [open]\n";
    const ShaderExcerpt function = must(excerptFunction(shader, "f"));
    EXPECT_EQ(function.text, "// Doubles.\nfloat f(float x) {\n    x *= 2.0; // }\n    return x;\n}\n");
    EXPECT_EQ(function.firstLine, 4);
    EXPECT_EQ(must(excerptRegion(shader, "twice")).text, "x *= 2.0; // }\n");
    EXPECT_EQ(excerptRegion(shader, "open").firstError().name, "open-region");
}

TEST(Excerpts, FollowAChangeToTheShaderAndTranslateItsComments) {
    const Course course = must(shippedCourse(
        Language::Chinese, {{"../shaders/chapters/grid.frag", "float gridNoise(vec2 p) { return 0.25; } // Flat\n"},
                            {"lessons/grid/zh.tsv", "Flat\t平\nScale\t大小\n"}}));
    const Lesson lesson = must(loadLesson(course, "grid"));
    const auto code = std::ranges::find_if(lesson.body, [](auto& b) { return std::holds_alternative<block::Code>(b); });
    ASSERT_NE(code, lesson.body.end());
    EXPECT_EQ(std::get<block::Code>(*code).text, "float gridNoise(vec2 p) { return 0.25; } // 平\n");
    EXPECT_EQ(lesson.glossary.translate("Scale"), "大小");
    EXPECT_EQ(lesson.glossary.translate("Seed"), "种子");
    EXPECT_EQ(lesson.glossary.translate("Unheard of"), "Unheard of");
}

TEST(CourseList, SkipsAnIdWithoutFilesAndKeepsTheOrder) {
    const Course course = must(shippedCourse(Language::English, {{"course.txt", "# A\nsmooth\nlater\n\n# B\ngrid\n"}}));
    EXPECT_THAT(course.parts, ElementsAre("A", "B"));
    EXPECT_THAT(course.unwritten, ElementsAre("later"));
    ASSERT_EQ(course.lessons.size(), 2);
    EXPECT_EQ(course.lessons[0].title, "Smooth noise");
    EXPECT_EQ(course.lessons[1].part, 1);
}

TEST(CourseList, NamesTheLineThatIsWrong) {
    const auto faultWith = [](const char* file, const char* text) {
        return faultOf(shippedCourse(Language::Chinese, {{file, text}}));
    };
    EXPECT_THAT(faultWith("course.txt", "grid\n"), HasSubstr("course.txt:1: error: a line such as"));
    EXPECT_THAT(faultWith("course.txt", "# A\ngrid\ngrid\n"), HasSubstr("course.txt:3: error: this lesson is listed"));
    EXPECT_THAT(faultWith("course.txt", "# A\n../grid\n"), HasSubstr("course.txt:2: error: a lesson's id"));
    EXPECT_THAT(faultWith("lessons/zh.tsv", "\nScale 缩放\n"), HasSubstr("zh.tsv:2: error: this line needs a tab"));
}

TEST(CourseList, TellsALessonsIdFromAFile) {
    const Course course = must(shippedCourse());
    EXPECT_EQ(must(course.shaderFor("white")), course.source.shaders / "chapters/white.frag");
    EXPECT_EQ(must(course.shaderFor("white.frag")), "white.frag");
    EXPECT_THAT(faultOf(course.shaderFor("whyte")), HasSubstr("the lessons are coordinates, white"));
    const LessonEntry own = entryOfShader("a", "a.frag", readerOf({{"a.frag", "// Rings: one sine.\r\n"}}));
    EXPECT_EQ(own.title + '|' + own.idea, "Rings|one sine.");
}

TEST(CourseList, ALessonWithoutATranslationIsInEnglish) {
    CourseSource source = must(shippedCourse()).source;
    source.files = [disk = source.files](const std::filesystem::path& path) {
        return disk(path.filename() == "zh.md" ? "/nowhere/zh.md" : path);
    };
    EXPECT_EQ(must(loadLesson(must(loadCourse(source, Language::Chinese)), "grid")).entry.title, "Grid noise");
}

TEST(CourseFiles, SavedOnWindowsGiveTheSameLesson) {
    needGl();
    const Course clean = must(shippedCourse(Language::Chinese));
    CourseSource source = clean.source;
    source.files = [disk = source.files](const std::filesystem::path& path) {
        auto file = disk(path);
        if (file) {
            file->bytes = "\xef\xbb\xbf" + std::regex_replace(file->bytes, std::regex("\n"), "\r\n");
        }
        return file;
    };
    const auto allOf = [](const Course& course) {
        const Lesson lesson = must(loadLesson(course, "bilinear"));
        const auto starter = Renderer::load(lesson.entry.starter(), course.source.loadOptions(), course.source.files);
        const auto failure = must(must(Exercise::load(course, lesson.entry)).check(must(starter)));
        return contentsAsText(course) + lessonAsText(lesson, 9, {}) + (failure ? failure->message : "") +
               must(readExerciseFile(course, lesson.entry, lesson.entry.starter()));
    };
    EXPECT_EQ(allOf(must(loadCourse(source, Language::Chinese))), allOf(clean));
}

TEST(Cost, IsShownToTwoFigures) {
    EXPECT_EQ(describeCost(FrameCost(3.24)), "3.2 ms");
    EXPECT_EQ(describeCost(FrameCost(0.0456)), "0.046 ms");
    EXPECT_EQ(describeCost(FrameCost(128.4)), "128 ms");
}

TEST(Cost, TakesThePlaceOfItsLinksText) {
    needGl();
    const Lesson lesson = must(gridWithBody("It takes [](cost:smooth;uEase=Quintic)."));
    const LessonLink& link = lesson.links.at(0);
    const std::string cost = describeCost(must(measureCost(must(shippedCourse()), link)));
    EXPECT_THAT(cost, testing::MatchesRegex("[0-9.]*[1-9][0-9.]* ms"));
    EXPECT_THAT(lessonAsText(lesson, 0, {{link.target, cost}}), HasSubstr("It takes " + cost + ".\n"));
}

TEST(Glossaries, AnEmptyPhraseChangesNoCode) {
    Glossary glossary;
    must(glossary.add("a.tsv", readerOf({{"a.tsv", "\"\"\t空"}})));
    EXPECT_EQ(glossary.translateComments("float a; //\n"), "float a; //\n");
}

TEST(Glossaries, ReadTheSameAsASpreadsheetSavesThem) {
    for (const std::string line :
         {"say \"a\" now\t说", "\"say \"\"a\"\" now\"\t\"说\"", "say\u00A0\"a\" now\t\t说\tchecked"}) {
        Glossary glossary;
        must(glossary.add("a.tsv", readerOf({{"a.tsv", line}})));
        EXPECT_EQ(glossary.translate("say \"a\" now"), "说") << line;
    }
    Glossary glossary;
    must(glossary.add("a.tsv", readerOf({{"a.tsv", "\"a\" or \"b\"\t或"}})));
    EXPECT_TRUE(glossary.has("\"a\" or \"b\""));
}

} // namespace
} // namespace noiselab::test
