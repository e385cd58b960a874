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

    void scrollToTheEnd() {
        desktop.moveTo({200, 400});
        desktop.send({"click", "--repeat", "60", "--delay", "1", "5"});
        std::ignore = settled(place::leftPanel);
    }
};

TEST_F(Course, TheFirstStartOpensTheFirstLessonAndItsFirstLinkWorks) {
    start({});
    ASSERT_TRUE(titled("Cells and places"));
    desktop.press("space");
    const Screenshot before = settled();
    // The first amber under the lesson's heading.
    const Screenshot text = settled({{0, 215}, {350, 400}});
    const auto link =
        std::ranges::find_if(text.pixels, [](Rgb pixel) { return near(pixel, 0xf5b94f, 20); }) - text.pixels.begin();
    desktop.click({static_cast<int>(link % 350) + 2, 215 + static_cast<int>(link / 350) + 3});
    EXPECT_FALSE(settled() == before);
}

TEST_F(Course, TheContentsHaveThumbnailsAndOpenALessonWhichIsThereAfterARestart) {
    start({});
    desktop.press("space");
    desktop.click(place::contents);
    const Screenshot thumbnail = settled({{18, 220}, {72, 40}});
    EXPECT_GT(std::set(thumbnail.pixels.begin(), thumbnail.pixels.end()).size(), 50);
    desktop.click({200, 240});
    ASSERT_TRUE(titled("White noise"));
    quit();
    start({});
    EXPECT_TRUE(titled("White noise"));
}

TEST_F(Course, AnExerciseShowsWhereAnAnswerIsWrongAndRemembersARightOne) {
    start({"bilinear"});
    desktop.press("space");
    scrollToTheEnd();
    desktop.click({180, 645});
    ASSERT_TRUE(says("exercises/bilinear.frag"));
    const auto reddish = [](Rgb pixel) { return (pixel >> 16) > (pixel & 255) + 60; };
    const Area answer{{520, 130}, {420, 180}};
    ASSERT_TRUE(std::ranges::none_of(settled(answer).pixels, reddish));
    desktop.press("F5");
    EXPECT_TRUE(std::ranges::any_of(settled(answer).pixels, reddish));

    home.write("Documents/noiselab/exercises/bilinear.frag",
               must(readFile(shippedPath("assets/lessons/bilinear/solution.frag"))).bytes);
    const Area target{{answer.corner.x, answer.corner.y + 303}, answer.size};
    ASSERT_TRUE(eventually([&] { return desktop.screenshot(answer).pixels == desktop.screenshot(target).pixels; }));
    desktop.press("F5");
    quit();
    EXPECT_THAT(home.read(".local/state/noiselab/state.json"), testing::HasSubstr("\"solved\": true"));
}

TEST_F(Course, TheLanguageSwitchesLiveForLessonsAndMessagesAndIsRemembered) {
    start({"white"});
    desktop.click(place::language);
    ASSERT_TRUE(titled("白噪声"));
    desktop.drop(home / "nowhere.frag", place::onQuad);
    EXPECT_TRUE(says("文件"));
    quit();
    start({});
    EXPECT_TRUE(titled("白噪声"));
}

} // namespace
} // namespace noiselab::test
