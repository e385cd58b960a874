#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "support/draw.hpp"
#include "window/window_test.hpp"

#include <algorithm>

namespace noiselab::test {
namespace {

class Course : public WindowTest {
protected:
    bool titled(std::string_view title) {
        return eventually([&] { return desktop.title().starts_with(title); });
    }

    void scrollToTheEnd(std::string_view page) {
        desktop.moveTo(middleOf(page));
        desktop.send({"click", "--repeat", "60", "--delay", "1", "5"});
        std::ignore = settled(page);
    }
};

TEST_F(Course, TheFirstStartOpensTheFirstLessonAndItsFirstLinkWorks) {
    start({});
    ASSERT_TRUE(titled("Cells and places"));
    desktop.press("space");
    const Screenshot before = settled();
    click("link 1");
    EXPECT_FALSE(settled() == before);
}

TEST_F(Course, TheContentsHaveThumbnailsAndOpenALessonWhichIsThereAfterARestart) {
    start({});
    desktop.press("space");
    click("Contents");
    const Area row = areaOf("contents/white");
    const Screenshot thumbnail = settled(Area{row.corner, {row.size.height, row.size.height}}.inset(6));
    EXPECT_GT(std::set(thumbnail.pixels.begin(), thumbnail.pixels.end()).size(), 50);
    click("contents/white");
    ASSERT_TRUE(titled("White noise"));
    quit();
    start({});
    EXPECT_TRUE(titled("White noise"));
}

TEST_F(Course, AnExerciseShowsWhereAnAnswerIsWrongAndRemembersARightOne) {
    start({"bilinear"});
    desktop.press("space");
    scrollToTheEnd("lesson bilinear");
    click("Do the exercise");
    ASSERT_TRUE(says("exercises/bilinear.frag"));
    const auto reddish = [](Rgb pixel) { return (pixel >> 16) > (pixel & 255) + 60; };
    // Notices lie above this band, and captions below it.
    const auto middleBand = [this](std::string_view name) { return settled(name).area.band(0.45, 0.8); };
    const Area target = middleBand("target");
    const Area answer = middleBand("quad");
    ASSERT_TRUE(std::ranges::none_of(settled(answer).pixels, reddish));
    desktop.press("F5");
    EXPECT_TRUE(std::ranges::any_of(settled(answer).pixels, reddish));

    home.write("Documents/noiselab/exercises/bilinear.frag",
               must(readFile(shippedPath("assets/lessons/bilinear/solution.frag"))).bytes);
    ASSERT_TRUE(eventually([&] { return desktop.screenshot(answer).pixels == desktop.screenshot(target).pixels; }));
    desktop.press("F5");
    quit();
    EXPECT_THAT(home.read(".local/state/noiselab/state.json"), testing::HasSubstr("\"solved\": true"));
}

TEST_F(Course, TheLanguageSwitchesLiveForLessonsAndMessagesAndIsRemembered) {
    start({"white"});
    click("中文");
    ASSERT_TRUE(titled("白噪声"));
    desktop.drop(home / "nowhere.frag", onQuad());
    EXPECT_TRUE(says("文件"));
    quit();
    start({});
    EXPECT_TRUE(titled("白噪声"));
}

} // namespace
} // namespace noiselab::test
