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
    std::array<std::set<std::vector<Rgb>>, 3> looks;
    startWith(flatShader("0, 0, 0", "uniform int uMode; // @choice(y, z)"));
    desktop.moveTo(areaOf("uMode/0/label").at(0.1, 0.9));
    Rgb green = 0;
    for (const char* text : texts) {
        green += 20;
        home.write("shader.frag", flatShader(fmt::format("0, {}.0 / 255.0, 0", green),
                                             fmt::format("uniform int uMode; // @choice({0}, z) {0}", text)));
        ASSERT_TRUE(shows(green << 8));
        looks[0].insert(settled("tooltip").pixels);
        looks[1].insert(desktop.screenshot(areaOf("uMode/0/choice/opener")).pixels);
    }
    // Over the picture, an error quotes its line.
    desktop.press("F2");
    ASSERT_TRUE(appears("own shaders"));
    const Area error = settled().area;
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
    for (const auto& [name, colour] : {std::pair{"a%n\uFFFD###.frag", 0x00ff00}, {"b%s\uFFFD###.frag", 0x0000ff}}) {
        desktop.press("ctrl+o");
        click(inBrowser(name));
        ASSERT_TRUE(shows(colour));
    }
    EXPECT_TRUE(eventually([this] { return desktop.title() == "b%s\uFFFD###.frag - noiselab"; })) << desktop.title();
    desktop.press("F2");
    click(inRecentFiles("a%n\uFFFD###.frag"));
    EXPECT_TRUE(shows(0x00ff00));
}

TEST_F(UsersText, PresetsWhoseNamesDifferOnlyBeforeThreeHashesAreAppliedApart) {
    startWith(flatShader("vec3(uLevel)", "uniform float uLevel; // @default(0.2)"));
    for (const auto& [name, value] : {std::pair{"a%n###x", "0.4"}, {"b%s###x", "0.8"}}) {
        setValue("uLevel", value);
        typeInto("Presets", name);
    }
    for (const auto& [row, colour] : {std::pair{"a%n###x/apply", 0x666666}, {"b%s###x/apply", 0xcccccc}}) {
        click("Presets");
        click(row);
        EXPECT_TRUE(shows(colour));
    }
}

} // namespace
} // namespace noiselab::test
