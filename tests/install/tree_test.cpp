#include "desktop/place_file.hpp"
#include "install/installed.hpp"
#include "support/draw.hpp"
#include "support/png.hpp"

namespace noiselab::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using MovedTree = Installed;

TEST_F(MovedTree, RendersALessonAsTheBuildDoes) {
    const Outcome moved = run({prefix / "bin/noiselab", "render", "marble", "--size", "32", "-o", "moved.png"});
    ASSERT_EQ(moved.status, 0) << moved.output;
    ASSERT_EQ(run({noiselabProgram(), "render", "marble", "--size", "32", "-o", "built.png"}).status, 0);
    EXPECT_TRUE(home.read("moved.png") == home.read("built.png"));
}

TEST_F(MovedTree, UsesItsOwnLessonsAndLibraryThroughALinkOnThePath) {
    // Only this tree has these, so the checkout's files cannot stand in for its own.
    const fs::path shipped = prefix / "share/noiselab";
    home.write(shipped / "shaders/noiselab/green.glsl", "const vec4 green = vec4(0, 1, 0, 1);\n");
    home.write(shipped / "shaders/chapters/white.frag",
               "#include <noiselab/green.glsl>\nvoid main() { gl_FragColor = green; }\n");
    home.write(shipped / "assets/lessons/white/en.md", "# Moved house\n\n> An idea.\n");

    const Outcome rendered = run({"noiselab", "render", "white", "--size", "4", "-o", "green.png"});
    ASSERT_EQ(rendered.status, 0) << rendered.output;
    EXPECT_EQ(pixelAt(readPng(home / "green.png"), 0, 0), glm::vec4(0, 1, 0, 1));

    const Desktop desktop;
    user.environment["DISPLAY"] = desktop.name();
    const Scratch folder;
    const PlaceFile places(folder / "places", desktop);
    user.environment["NOISELAB_PLACES"] = places.path();
    const Process window({"noiselab", "white"}, user);
    EXPECT_TRUE(eventually([&] { return desktop.title() == "Moved house - noiselab"; })) << window.output();
    EXPECT_TRUE(places.quadShows(0x00ff00, 0));
}

TEST_F(MovedTree, DrawsTheWindowInItsOwnFonts) {
    const auto nameInTopBar = [this] {
        const Desktop desktop;
        user.environment["DISPLAY"] = desktop.name();
        const Scratch folder;
        const PlaceFile places(folder / "places", desktop);
        user.environment["NOISELAB_PLACES"] = places.path();
        const Process window({"noiselab", "white"}, user);
        EXPECT_TRUE(eventually([&] { return desktop.title().ends_with(" - noiselab"); })) << window.output();
        const Area area = places.waitFor("top/noiselab");
        Screenshot name;
        EXPECT_TRUE(eventually([&] { return (name = desktop.screenshot(area)).pixels[0] != 0; }));
        return name;
    };
    const Screenshot before = nameInTopBar();
    fs::rename(prefix / "share/noiselab/fonts/code", prefix / "share/noiselab/fonts/strong");
    EXPECT_FALSE(nameInTopBar() == before);
}

TEST_F(MovedTree, HoldsItsFontsManualAndLicencesAndNoLink) {
    for (const char* name : {"noiselab/fonts/chinese", "doc/noiselab/README.zh.md", "doc/noiselab/docs/window.md",
                             "doc/noiselab/third_party/LICENSES.md", "man/man1/noiselab.1"}) {
        EXPECT_TRUE(fs::is_regular_file(prefix / "share" / name)) << name;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(prefix)) {
        EXPECT_FALSE(entry.is_symlink()) << entry.path();
    }
}

TEST_F(MovedTree, DoesNotNameTheFolderThatItWasBuiltIn) {
    if (IS_RELEASE == 0) {
        GTEST_SKIP() << "a build for debugging keeps its paths";
    }
    const std::string sources = SOURCE_FOLDER "/src";
    const Outcome found = run({"grep", "--recursive", "--files-with-matches", "-F", sources, prefix});
    EXPECT_EQ(found.status, 1) << found.output;
}

TEST_F(MovedTree, HasAValidDesktopEntryWhoseClassAndIconAreTheWindows) {
    const fs::path entry = prefix / "share/applications/noiselab.desktop";
    const Outcome validated = run({"desktop-file-validate", entry});
    EXPECT_EQ(validated.status, 0);
    EXPECT_EQ(validated.output, "");

    const Desktop desktop;
    user.environment["DISPLAY"] = desktop.name();
    const Process window({"noiselab"}, user);
    ASSERT_TRUE(eventually([&] { return desktop.title().ends_with(" - noiselab"); })) << window.output();
    EXPECT_THAT(home.read(entry), HasSubstr("\nStartupWMClass=" + desktop.windowClass() + '\n'));
    EXPECT_THAT(home.read(entry), HasSubstr("\nIcon=noiselab\n"));

    const Image icon = readPng(prefix / "share/icons/hicolor/128x128/apps/noiselab.png");
    const Screenshot shown = desktop.icon();
    ASSERT_EQ(shown.area.size, icon.size());
    for (int i = 16; i < 112; ++i) {
        const glm::uvec4 pixel(pixelAt(icon, i, 127 - i) * 255.0F + 0.5F);
        ASSERT_EQ(shown.at({i, i}), pixel.r << 16 | pixel.g << 8 | pixel.b) << i;
    }
}

} // namespace
} // namespace noiselab::test
