#include "shaders/checks.hpp"

#include "shaders/picture_files.hpp"

#include <png.h>

namespace noiselab::test {
namespace {

const glm::vec4 red(1, 0, 0, 1);
const glm::vec4 blue(0, 0, 1, 1);

std::string sampling(float v, std::string_view comment = "") {
    return fmt::format("uniform sampler2D texture; // {}\n", comment) +
           mainDrawing(fmt::format("texture2D(texture, vec2(0.5, {:.3f}))", v));
}

LoadOptions choosing(TextureChoice choice) {
    return {.textures = {{"texture", std::move(choice)}}};
}

TEST(Textures, AreUprightLinearAndRepeatingUnlessChosenOtherwise) {
    const MemoryFiles files{{"a.png", blueAboveRedPng()}};
    EXPECT_TRUE(draws(sampling(0.75), blue, files, choosing({"a.png"})));
    EXPECT_TRUE(draws(sampling(1.25), red, files, choosing({"a.png"})));
    EXPECT_TRUE(isNear(colourOf(mustCompile(sampling(0.5), files, choosing({"a.png"}))), {0.5, 0, 0.5, 1}, 0.01F));
    EXPECT_TRUE(draws(sampling(0.55F), blue, files, choosing({"a.png", Filter::Nearest})));
    EXPECT_TRUE(draws(sampling(1.25), blue, files, choosing({.source = "a.png", .wrap = Wrap::Clamp})));
    EXPECT_TRUE(draws(sampling(-0.75), blue, files, choosing({.source = "a.png", .wrap = Wrap::Mirror})));
}

TEST(Textures, NamedInACommentLieBesideTheDeclaringFileAndYieldToAChoice) {
    const MemoryFiles files{{"lib/a.glsl", sampling(0.75, "my sky.PNG")},
                            {"lib/my sky.PNG", blueAboveRedPng()},
                            {"other.exr", exrFile({1, 1}, {-2, 0.2F, 40}, false)}};
    EXPECT_TRUE(draws("#include \"lib/a.glsl\"", blue, files));
    EXPECT_TRUE(draws("#include \"lib/a.glsl\"", {-2, 0.2, 40, 1}, files, choosing({"other.exr"})));
}

TEST(Textures, ReachTheShaderWithTheirOwnNumbersAndSize) {
    const std::vector<std::uint16_t> samples{0x1234, 0x1234, 0x1234};
    const std::string source =
        "uniform sampler2D u_tex0; // a.png\nuniform vec2 u_tex0Resolution;" +
        mainDrawing("floor(texture2D(u_tex0, vec2(0.5)).r * 65535.0 + 0.5), u_tex0Resolution, 1");
    EXPECT_TRUE(draws(source, {0x1234, 3, 1, 1}, {{"a.png", pngFile({3, 1}, PNG_FORMAT_LINEAR_Y, samples.data())}}));
    EXPECT_TRUE(draws(source, {0x3434, 1, 1, 1},
                      {{"a.png", pngFile({1, 1}, PNG_FORMAT_GRAY, std::vector<std::uint8_t>{0x34}.data())}}));
}

TEST(Textures, ThatAreUnassignedShowTheTestPictureAndSaySo) {
    const Renderer renderer = mustCompile(sampling(0.1F, "the floor"));
    EXPECT_EQ(warningNames(renderer), std::vector<std::string_view>{"no-texture"});
    EXPECT_TRUE(draws(sampling(0.1F, "builtin:test"), colourOf(renderer)));
    EXPECT_GT(colourOf(renderer).r, 0.1);
}

TEST(Textures, ThatCannotBeUsedAreErrorsAtTheirPlace) {
    const MemoryFiles files{{"cut.png", blueAboveRedPng().substr(0, 60)}};
    EXPECT_EQ(summary(errorOf(sampling(0, "gone.png"))), "file-missing shader.frag:1");
    EXPECT_EQ(summary(errorOf(sampling(0), files, choosing({"cut.png"}))), "image-damaged cut.png:0");
    EXPECT_EQ(summary(errorOf(sampling(0, "https://example.org/a.png"))), "not-local shader.frag:1");
    const Status named = checkTextureNames({{"textur", {"a.png"}}}, mustCompile(sampling(0)).sketch());
    EXPECT_EQ(named.firstError().name, "unknown-name");
}

TEST(Textures, AreWatchedAndReloadedOnlyWhenTheirBytesChange) {
    MemoryFiles files{{"shader.frag", sampling(0.75, "a.png")}, {"a.png", blueAboveRedPng()}};
    const auto imageOf = [](const Renderer& renderer) {
        return std::get<Picture>(renderer.sketch().passes[0].bindings.at(0).input).image;
    };
    const Renderer first = mustCompile(files["shader.frag"], files);
    EXPECT_TRUE(first.sketch().files.contains("a.png"));
    EXPECT_EQ(imageOf(must(Renderer::load("shader.frag", {}, readerOf(files), &first))), imageOf(first));
    files["a.png"] = hdrFile({1, 1}, {1, 0, 0});
    EXPECT_TRUE(isNear(colourOf(must(Renderer::load("shader.frag", {}, readerOf(files), &first))), red));
    EXPECT_TRUE(isNear(colourOf(first), blue));
}

TEST(Textures, FollowVsCodesDirectives) {
    const std::string code = mainDrawing("texture(iChannel1, vec2(0.5, 1.45))");
    EXPECT_TRUE(draws("#iChannel1::WrapMode \"Mirror\"\n#iChannel1 \"file://a.png\"\n"
                      "#iChannel1::MagFilter \"Nearest\"\n#iChannel1::MinFilter \"Nearest\"\n" +
                          code,
                      blue, {{"a.png", blueAboveRedPng()}}));
    for (const auto& [directive, name] : {std::pair{"\"https://example.org/a.png\"", "not-local"},
                                          {"\"file://a.mp3\"", "unsupported"},
                                          {"\"file://a.dds\"", "unsupported"},
                                          {"\"file://sky_{}.jpg\"", "unsupported"},
                                          {"\"file://gone.glsl\"", "pass-missing"},
                                          {"::WrapMode \"Round\"", "bad-directive"}}) {
        EXPECT_EQ(summary(errorOf(fmt::format("#iChannel1 {}\n{}", directive, code))),
                  fmt::format("{} shader.frag:1", name));
    }
}

TEST(Textures, AVolumeIsAColumnOfSlicesFromTheTopAndOtherLayoutsAreRefused) {
    const auto atDepth = [](float w) {
        return "uniform sampler3D cloud; // a.png\n" +
               mainDrawing(fmt::format("texture(cloud, vec3(0.5, 0.5, {}))", w));
    };
    EXPECT_TRUE(draws(atDepth(0.25), blue, {{"a.png", blueAboveRedPng()}}));
    EXPECT_TRUE(draws(atDepth(0.75), red, {{"a.png", blueAboveRedPng()}}));
    const std::vector<std::uint8_t> grey(256);
    for (const Size size : {Size{16, 8}, {16, 16}, {8, 12}}) {
        const Diagnostic refusal = errorOf(atDepth(0.5), {{"a.png", pngFile(size, PNG_FORMAT_GRAY, grey.data())}});
        EXPECT_TRUE(contains(refusal.message.text(), "one column of square slices"));
    }
    const std::string cube = "uniform samplerCube sky; // a.png\n" + mainDrawing("texture(sky, vec3(1))");
    EXPECT_EQ(errorOf(cube, {{"a.png", pngFile({16, 8}, PNG_FORMAT_GRAY, grey.data())}}).name, "bad-layout");
}

} // namespace
} // namespace noiselab::test
