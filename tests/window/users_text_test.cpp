#include "window/window_test.hpp"

#include <fmt/core.h>

namespace noiselab::test {
namespace {

using UsersText = WindowTest;

TEST_F(UsersText, ChoicesCommentsAndErrorsAreShownWithTheirHashesPercentsAndControlCharacters) {
    // Were any of it syntax, two of these would look the same.
    const std::array texts{"a",
                           "a##b",
                           "a##c",
                           "a###b",
                           "a%",
                           "a%%",
                           "a%s%n",
                           "a\x1b",
                           "a\x1b"
                           "b"};
    const Area help{{960, 112}, {320, 70}};
    const Area error{{360, 520}, {604, 155}};
    std::array<std::set<std::vector<Rgb>>, 3> looks;
    startWith(flatShader("0, 0, 0"));
    desktop.moveTo(place::slider(0, 0.1));
    Rgb green = 0;
    for (const char* text : texts) {
        green += 20;
        home.write("shader.frag", flatShader(fmt::format("0, {}.0 / 255.0, 0", green),
                                             fmt::format("uniform int uMode; // @choice({0}, z) {0}", text)));
        ASSERT_TRUE(shows(green << 8));
        ASSERT_TRUE(eventually([&] { return desktop.screenshot(help).boundsOf(0x1e2430) != Area{}; }));
        looks[0].insert(settled({{1100, 86}, {140, 24}}).pixels);
        looks[1].insert(desktop.screenshot(help).pixels);
    }
    for (const char* text : texts) {
        const Screenshot before = desktop.screenshot(error);
        home.write("shader.frag", fmt::format("void main() {{ oops; }} // {}", text));
        ASSERT_TRUE(eventually([&] { return desktop.screenshot(error) != before; })) << text;
        looks[2].insert(settled(error).pixels);
    }
    EXPECT_THAT(looks, testing::Each(testing::SizeIs(texts.size())));
}

TEST_F(UsersText, FilesWhoseNamesDifferOnlyBeforeThreeHashesAreOpenedApart) {
    home.write("a%n\n###.frag", flatShader("0, 1, 0"));
    home.write("b%s\x1b###.frag", flatShader("0, 0, 1"));
    startWith(flatShader("1, 0, 0"));
    for (const auto& [row, colour] : {std::pair{0, 0x00ff00}, {1, 0x0000ff}}) {
        desktop.press("ctrl+o");
        std::ignore = settled();
        desktop.click({500, 210 + 26 * row});
        ASSERT_TRUE(shows(colour));
    }
    EXPECT_TRUE(eventually([this] { return desktop.title() == "b%s\uFFFD###.frag - noiselab"; })) << desktop.title();
    desktop.click(place::recentFile(1));
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(UsersText, PresetsWhoseNamesDifferOnlyBeforeThreeHashesAreAppliedApart) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel; // @default(0.2)"));
    for (const auto& [name, value] : {std::pair{"a%n###x", "0.4"}, {"b%s###x", "0.8"}}) {
        typeInto(place::field(0), value);
        typeInto(place::presets, name);
    }
    for (const auto& [row, colour] : {std::pair{0, 0x666666}, {1, 0xcccccc}}) {
        desktop.click(place::presets);
        std::ignore = settled();
        desktop.click({1050, 107 + 32 * row});
        EXPECT_TRUE(shows(colour));
    }
}

} // namespace
} // namespace noiselab::test
