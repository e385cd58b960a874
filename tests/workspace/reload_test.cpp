#include "os/folders.hpp"
#include "os/summary_cache.hpp"
#include "remote/client/preview.hpp"
#include "support/draw.hpp"
#include "support/model.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"
#include "workspace/reload/live_shader.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <random>
#include <thread>

namespace noiselab::test {
namespace {

namespace fs = std::filesystem;

std::string shaderOf(int level) {
    return fmt::format("void main() {{ gl_FragColor = vec4({}.0); }}\n", level);
}

std::string includeOf(int level) {
    return fmt::format("const float level = {}.0;\n", level);
}

constexpr std::string_view includer = "#include \"lib/deep/level.glsl\"\nvoid main() { gl_FragColor = vec4(level); }\n";

class Reload : public testing::Test {
protected:
    void open(const fs::path& name) {
        needGl();
        LoadOptions options;
        options.glsl.includePaths.library = shippedPath("shaders");
        shader.open(folder / name, options);
        // The first look at the files must be over, so that only the watcher can bring the next.
        ASSERT_TRUE(eventually([this] { return wakes > 0; }));
        ASSERT_TRUE(until([this] { return !shader.loading(); }));
    }

    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            shader.update(std::chrono::steady_clock::now());
            processes->update(std::chrono::steady_clock::now());
            return condition();
        });
    }

    [[nodiscard]] float level() const {
        Preview preview;
        const Moment moment{{.size = {1, 1}}, std::make_shared<const Parameters>()};
        const auto isDrawn = [&] {
            must(preview.update(shader.renderer(), moment, {{1, 1}, SampleType::Float32}));
            must(preview.waitBriefly());
            return preview.showsWanted();
        };
        return shader.renderer() && eventually(isDrawn) ? pixelAt(*preview.images().front(), 0, 0).r : -1;
    }

    bool reaches(int wanted) {
        return until([&] { return !shader.broken() && level() == static_cast<float>(wanted); });
    }

    void saveByRename(const fs::path& name, const std::string& text) {
        fs::rename(folder.write("draft~", text), folder / name);
    }

    Scratch folder;
    std::atomic<int> wakes = 0;
    std::unique_ptr<ProcessPool> processes = newProcessPool();
    LiveShader shader{*processes, [this] { ++wakes; }};
};

TEST_F(Reload, FollowsAnObjThatIsSavedAgainWhileItIsBeingRead) {
    const auto fan = [](int triangles) {
        std::string text = "v 0 0 0\nv 1 0 0\n";
        for (int index = 0; index < triangles; ++index) {
            text += fmt::format("v 1 {} 0\nf 1 -2 -1\n", index + 1);
        }
        return text;
    };
    folder.write("m.obj", fan(1));
    open(folder.write("a.frag", "// @mesh(m.obj)\n" + shaderOf(1)));
    const auto triangles = [this] { return shader.renderer()->sketch().stage->triangleCount(); };
    saveByRename("m.obj", fan(2));
    shader.noteEdit();
    shader.update(std::chrono::steady_clock::now());
    EXPECT_EQ(triangles(), 1) << "it was read on this thread";
    saveByRename("m.obj", fan(3));
    ASSERT_TRUE(until([&] { return triangles() == 3; }));
    saveByRename("m.obj", "f 1 2 3\n");
    EXPECT_TRUE(until([this] { return shader.broken(); }));
}

TEST_F(Reload, FollowsSavesInPlaceByRenameAndByDeleteThenCreateAgainAndAgain) {
    open(folder.write("a.frag", shaderOf(0)));
    for (int level = 1; level < 10; level += 3) {
        folder.write("a.frag", shaderOf(level));
        ASSERT_TRUE(reaches(level));
        saveByRename("a.frag", shaderOf(level + 1));
        ASSERT_TRUE(reaches(level + 1));
        fs::remove(folder / "a.frag");
        ASSERT_TRUE(until([this] { return shader.broken(); }));
        folder.write("a.frag", shaderOf(level + 2));
        ASSERT_TRUE(reaches(level + 2));
    }
}

TEST_F(Reload, TheLastOfManyQuickSavesWinsWhateverTheirKind) {
    open(folder.write("a.frag", shaderOf(0)));
    std::mt19937 random(7);
    for (int burst = 0; burst < 8; ++burst) {
        std::jthread editor([&] {
            for (int save = 1; save <= 30; ++save) {
                const auto kind = random() % 3;
                if (kind == 0) {
                    fs::remove(folder / "a.frag");
                }
                kind == 1 ? saveByRename("a.frag", shaderOf(30 * burst + save))
                          : void(folder.write("a.frag", shaderOf(30 * burst + save)));
            }
        });
        ASSERT_TRUE(reaches(30 * burst + 30));
    }
}

TEST_F(Reload, SeesASaveThatKeepsTheSizeAndTheDate) {
    const fs::path file = folder.write("a.frag", shaderOf(1));
    open(file);
    const auto date = fs::last_write_time(file);
    fs::last_write_time(folder.write("a.frag", shaderOf(2)), date);
    EXPECT_TRUE(reaches(2));
}

TEST(SummaryCache, SeesAChangeThatKeepsTheSizeAndTheDateOfAnOldFile) {
    const Scratch folder;
    const std::filesystem::path file = folder.write("rock.obj", "before");
    // Only a file of this age is cached.
    std::this_thread::sleep_for(std::chrono::milliseconds(3100));
    SummaryCache cache;
    const std::uint64_t first = must(cache.summarise(file)).checksum;
    EXPECT_EQ(must(cache.summarise(file)).checksum, first);

    const auto date = std::filesystem::last_write_time(file);
    std::ofstream(file) << "after!";
    std::filesystem::last_write_time(file, date);
    EXPECT_NE(must(cache.summarise(file)).checksum, first);
    std::filesystem::remove(file);
    EXPECT_FALSE(cache.summarise(file));
}

TEST_F(Reload, KeepsLastGoodPictureWhileTheFileIsHalfWritten) {
    open(folder.write("a.frag", shaderOf(1)));
    const std::string next = shaderOf(2);
    std::ofstream file(folder / "a.frag");
    file << next.substr(0, 20) << std::flush;
    ASSERT_TRUE(until([this] { return shader.broken(); }));
    EXPECT_EQ(level(), 1);
    file << next.substr(20) << std::flush;
    EXPECT_TRUE(reaches(2));
}

TEST_F(Reload, AFileThatIsOnlyBrieflyEmptyFlashesNoError) {
    open(folder.write("a.frag", shaderOf(1)));
    const Instant frozen = std::chrono::steady_clock::now();
    folder.write("a.frag", "");
    ASSERT_TRUE(eventually([&] { return shader.update(frozen) || shader.nextDeadline(); }));
    EXPECT_FALSE(shader.broken());
    folder.write("a.frag", shaderOf(2));
    ASSERT_TRUE(eventually([&] { return shader.update(frozen); }));
    EXPECT_EQ(shader.nextDeadline(), std::nullopt);
    EXPECT_EQ(level(), 2);
}

TEST_F(Reload, FollowsBothALinksTargetAndTheLinkItself) {
    folder.write("real/a.frag", shaderOf(1));
    fs::create_directory_symlink("real", folder / "alias");
    fs::create_symlink("alias/a.frag", folder / "link.frag");
    open("link.frag");
    saveByRename("real/a.frag", shaderOf(2));
    ASSERT_TRUE(reaches(2));

    folder.write("other/a.frag", shaderOf(3));
    fs::create_directory_symlink("other", folder / "next");
    fs::rename(folder / "next", folder / "alias");
    ASSERT_TRUE(reaches(3));
    folder.write("other/a.frag", shaderOf(4));
    ASSERT_TRUE(reaches(4));
    saveByRename("link.frag", shaderOf(5));
    EXPECT_TRUE(reaches(5));
}

TEST_F(Reload, FollowsAnIncludeWhoseFoldersAppearLaterOrAreReplaced) {
    open(folder.write("a.frag", includer));
    ASSERT_EQ(shader.problems().at(0).name, "include-missing");
    folder.write("lib/deep/level.glsl", includeOf(1));
    ASSERT_TRUE(reaches(1));

    folder.write("new/deep/level.glsl", includeOf(2));
    fs::rename(folder / "lib", folder / "old");
    fs::rename(folder / "new", folder / "lib");
    ASSERT_TRUE(reaches(2));

    fs::remove_all(folder / "lib");
    folder.write("lib/deep/level.glsl", includeOf(3));
    ASSERT_TRUE(reaches(3));
    folder.write("lib/deep/level.glsl", includeOf(4));
    EXPECT_TRUE(reaches(4));
}

TEST_F(Reload, AnErrorInAnIncludeNamesThatFileAndLine) {
    folder.write("lib/deep/level.glsl", includeOf(1));
    open(folder.write("a.frag", includer));
    const fs::path include = folder.write("lib/deep/level.glsl", "\n\nconst float level = nothing;\n");
    ASSERT_TRUE(until([this] { return shader.broken(); }));
    EXPECT_EQ(shader.problems()[0].location.file, include);
    EXPECT_EQ(shader.problems()[0].location.line, 3);
    EXPECT_EQ(level(), 1);
}

TEST_F(Reload, ChangingOnlyACommentDoesNotRestartTheShader) {
    open(folder.write("a.frag", shaderOf(1)));
    const int generation = shader.generation();
    saveByRename("a.frag", "// a thought\n" + shaderOf(1));
    ASSERT_TRUE(eventually([this] { return shader.update(std::chrono::steady_clock::now()); }));
    EXPECT_EQ(shader.generation(), generation);
}

} // namespace
} // namespace noiselab::test
