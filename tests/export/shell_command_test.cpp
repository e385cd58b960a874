#include "fixture.hpp"

#include "os/folders.hpp"
#include "output/metadata/reopen_picture.hpp"
#include "output/metadata/shell_command.hpp"
#include "output/request/bake.hpp"

namespace noiselab::test {
namespace {

class CopiedCommand : public InFolder {
protected:
    [[nodiscard]] static Renderer load(const std::filesystem::path& entry, LoadOptions options = {}) {
        needGl();
        options.glsl.includePaths.library = shippedPath("shaders");
        return must(Renderer::load(entry, options, readFile));
    }

    /// Exports as the window would, then by the command, which is returned. `file` is what they write.
    std::string expectSameBytes(const std::string& shader, const Renderer& renderer, ExportRequest request,
                                const std::string& file) const {
        must(runJob(renderer, request));
        std::filesystem::rename(folder / file, folder / "by-job");
        request.output = request.output.filename();
        std::string line = shellCommand(shader, renderer, request);
        sh(line);
        EXPECT_TRUE(sameBytes("by-job", file)) << line;
        return line;
    }
};

TEST_F(CopiedCommand, WritesTheSameBytesWhateverTheNamesAndSettings) {
    const std::string name = "-it's $(touch pwned) `a` \"b\";\n*.frag";
    folder.write("in c/tint.glsl", "const float tint = 0.3;");
    folder.write(
        name,
        shaderOf("fract(uTime * uShift.x + tint * GAIN + uMouse.x / 7.0), uShift.y * texture(uT, vUv * 3.0).rg, uFlag",
                 "#include <tint.glsl>\nuniform vec2 uShift, uMouse;\nuniform bool uFlag;\nuniform sampler2D uT;"));
    sh("noiselab bake --size 8 -o 'a&b=.png'");
    ExportRequest request = requestFor("-o $HOME's.png", {33, 21});
    request.load.glsl.includePaths.folders = {folder / "in c"};
    request.load.glsl.defines = {"GAIN=(1.0 > 0.0 ? 2.0 : 3.0)"};
    request.load.textures = {{"uT", {(folder / "a&b=.png").string(), Filter::Nearest, Wrap::Mirror}},
                             {"uGone", {"x.png"}}};
    request.moment.parameters =
        std::make_shared<Parameters>(Parameters{{"uShift", {-0.1F, 1.0 / 3}}, {"uFlag", {1}}, {"uRemoved", {1}}});
    request.moment.inputs.time = -1.0 / 3;
    request.moment.inputs.timeDelta = 0.0171;
    request.moment.inputs.mouse.pointer = {-0.123456789, 0.7};
    request.depth = 16;
    request.channels = Channels::Rgba;
    request.supersample = 2;
    request.embedSource = true;
    expectSameBytes(name, load(folder / name, request.load), request, "-o $HOME's.png");
    EXPECT_FALSE(folder.names().contains("pwned"));
}

TEST_F(CopiedCommand, HasNoKeyForTheTerminalAndMeansTheSameInEveryShell) {
    const std::string name = "a\x15\x1b[201~\r\t\\';touch pwned;'\n\\";
    const std::string word = shellOperand(name);
    EXPECT_EQ(word.find_first_of("\x15\x1b\r\t"), std::string::npos);
    folder.write("script", "printf %s " + word + " > said\n");
    for (const std::string program : {"sh", "bash", "zsh -f", "fish --no-config"}) {
        sh("HOME=$PWD " + program + " script");
        EXPECT_EQ(folder.read("said"), name) << program;
    }
    EXPECT_FALSE(folder.names().contains("pwned"));
}

TEST_F(CopiedCommand, WritesTheSameMotion) {
    const Renderer renderer = load(folder.write("a.frag", feedbackShader()));
    for (const auto& [output, file] : {std::pair{"f%02d.png", "f05.png"}, {"f.mp4", "f.mp4"}}) {
        ExportRequest request = requestFor(output, {16, 16});
        request.moment.inputs = request.moment.inputs.atTime(3.21);
        request.frames = FrameRange{3, 6, 29.97};
        expectSameBytes("a.frag", renderer, request, file);
    }
}

TEST_F(CopiedCommand, OfAChapterAtItsDefaultsIsShort) {
    EXPECT_EQ(expectSameBytes("fbm", load(shippedShader("fbm")), requestFor("a.png", {24, 16}), "a.png"),
              "noiselab render fbm -o a.png --size 24x16");
}

TEST_F(CopiedCommand, OfARecalledPictureUndoesWhatWasResetSince) {
    sh("noiselab render fbm --size 8 --time 4 --depth 16 --supersample 2 --set uScale=9 -o old.png");
    ExportRequest request = requestFor("a.png", {24, 16});
    request.reopenedFrom = folder / "old.png";
    expectSameBytes("old.png", load(must(reopenPicture(folder / "old.png")).entry), request, "a.png");
}

TEST_F(CopiedCommand, OfABakeUsesItsFlags) {
    const Renderer renderer = load(shippedShader(bakeId));
    const auto commandFor = [&](const Parameters& parameters) {
        ExportRequest request = requestFor("a.png", {24, 16});
        request.moment.parameters = std::make_shared<Parameters>(parameters);
        request.channels = must(bakeChannels(parameters));
        return expectSameBytes("bake", renderer, request, "a.png");
    };
    EXPECT_EQ(commandFor({{"uNoise", {3}}, {"uNormalMap", {2}}, {"uAlphaNoise", {1}}, {"uAlphaOctaves", {3}}}),
              "noiselab bake -o a.png --size 24x16 --alpha value,0,3 --noise voronoi --normal-map directx");
    EXPECT_THAT(commandFor({{"uEndless", {1}}, {"uChunk", {-1, 2}}}), HasSubstr("--chunk=-1,2"));
    EXPECT_THAT(commandFor({{"uChunk", {1, 2}}, {"uWarp", {99}}}), HasSubstr("--set uWarp=99"));
}

} // namespace
} // namespace noiselab::test
