#include "shaders/checks.hpp"

#include "shaders/picture_files.hpp"

namespace noiselab::test {
namespace {

std::string inputJson(int channel, std::string_view type, std::string_view id, std::string_view sampler = "") {
    return fmt::format(
        R"({{"channel": {}, "type": "{}", "id": "{}", "filepath": "/media/a/{}.png", "sampler": {{{}}}}})", channel,
        type, id, id, sampler);
}

/// A pass whose output's id is its name.
std::string passJson(std::string_view name, std::string_view colour, std::string_view inputs = "") {
    return fmt::format(R"({{"name": "{0}", "type": "{1}", "inputs": [{2}], "outputs": [{{"id": "{0}"}}],
                           "code": "void mainImage(out vec4 c, vec2 p) {{\n c = vec4({3}); }}"}})",
                       name, name == "Image" ? "image" : "buffer", inputs, colour);
}

std::string exportJson(const std::string& passes) {
    return R"({"info": {}, "renderpass": [)" + passes + "]}";
}

const std::string skyPass = passJson("Image", "0.25, 0.5, 0.75, 0");

TEST(ShadertoyExport, DrawsBuffersInOrderWithCommonBeforeEach) {
    const std::string both = inputJson(0, "buffer", "Buffer A", R"("vflip": "true", "internal": "byte")") + "," +
                             inputJson(1, "buffer", "Buf B");
    const Renderer renderer = mustCompile(
        exportJson(passJson("Image", "AT(0).xy, AT(1).a, 0", both) + "," + passJson("Buf B", "AT(0).x + 1000.", both) +
                   "," + passJson("Buffer A", "AT(0).x + p.y * 20., AT(1).x, 0, 0", both) +
                   R"-(, {"type": "common", "code": "#define AT(n) texelFetch(iChannel##n, ivec2(p), 0)"})-"));
    // A reads B's previous frame, and B reads A's present one.
    EXPECT_TRUE(isNear(colourOf(renderer, FrameInputs{.size = smallSize}.atTime(0.5, 8)), {50, 1040, 1050, 1}));
    EXPECT_EQ(must(renderer.sketch().findPass("a")), 0U);
}

TEST(ShadertoyExport, IsReadAsTheSiteAndTheApiWriteIt) {
    EXPECT_TRUE(draws("\uFEFF\r\n" + exportJson(skyPass)));
    EXPECT_TRUE(draws("[" + exportJson(skyPass) + "]"));
    EXPECT_TRUE(draws(R"({"Shader": {"renderpass": [
        {"type": "buffer", "outputs": [{"id": 257}], "code": "void mainImage(out vec4 c, vec2 p) { c += 0.25; }"},
        {"type": "image", "inputs": [{"channel": 2, "id": 257, "ctype": "buffer", "src": "/buffer00.png"}],
         "code": "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel2, p) * vec4(1, 2, 3, 0); }"}]}})"));
}

TEST(ShadertoyExport, IsReadAfterOtherToolsHaveSavedIt) {
    const std::string saved = R"(// Saved by a script.
        {"renderpass": [
        {"type": "Buffer", "outputs": [{"id": 257}], "code": "void mainImage(out vec4 c, vec2 p) { c += 0.25; }"},
        {"type": "image", "inputs": [{"channel": 1.0, "id": 257.0, "type": "BUFFER "}],
         "code": "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel1, p) * vec4(1, 2, 3, 0); }"}]})";
    needGl();
    EXPECT_TRUE(isNear(colourOf(must(Renderer::load("a.JSON", {}, readerOf({{"a.JSON", saved}})))), sky));
    EXPECT_EQ(errorOf(exportJson(passJson("Image", "0", R"({"channel": null, "type": "keyboard"})"))).name, "bad-json");
}

TEST(ShadertoyExport, NamesThePassAndLineOfAnError) {
    EXPECT_EQ(summary(errorOf(exportJson(skyPass + "," + passJson("Buffer A", "missing")))),
              "compile shader.frag [Buffer A]:2");
    EXPECT_EQ(summary(errorOf(exportJson(skyPass + R"(, {"type": "common", "code": "\n\nfloat a = b;"})"))),
              "compile shader.frag [Common]:3");
}

TEST(ShadertoyExport, UsesAPictureBesideItAsTheSamplerSays) {
    const auto shown = [](std::string_view sampler) {
        return exportJson(passJson("Image", "texture(iChannel0, vec2(0.75))", inputJson(0, "texture", "a", sampler)));
    };
    EXPECT_TRUE(draws(shown(R"("vflip": "true")"), {0, 0, 1, 1}, {{"a.png", blueAboveRedPng()}}));
    EXPECT_TRUE(draws(shown(R"("vflip": "false")"), {1, 0, 0, 1}, {{"a.png", blueAboveRedPng()}}));
    const MemoryFiles grey{{"a.png", greyJpegFile({1, 1}, {128})}};
    EXPECT_NEAR(colourOf(mustCompile(shown(R"("srgb": "false")"), grey)).r, 0.502, 0.01);
    EXPECT_NEAR(colourOf(mustCompile(shown(R"("srgb": "true")"), grey)).r, 0.216, 0.01);
}

TEST(ShadertoyExport, StandsInForStockMediaAndSaysSo) {
    for (const auto& [type, place] : {std::pair{"texture", "p"}, {"cubemap", "p.xyx"}, {"volume", "p.xyx"}}) {
        const Renderer renderer = mustCompile(
            exportJson(passJson("Image", fmt::format("texture(iChannel0, {})", place), inputJson(0, type, "stock"))));
        EXPECT_EQ(warningNames(renderer), std::vector<std::string_view>{"stand-in"});
        EXPECT_GT(colourOf(renderer).r, 0) << type;
    }
}

TEST(ShadertoyExport, StockNoiseKeepsTheShiftThat3dLookupsRelyOn) {
    const std::string both = "texelFetch(iChannel0, ivec2(p), 0).rb - "
                             "texelFetch(iChannel0, (ivec2(p) + ivec2(37, 17)) & 255, 0).ga, "
                             "texelFetch(iChannel0, ivec2(p), 0).r, 0";
    const Image image = draw(
        mustCompile(exportJson(passJson("Image", both, inputJson(0, "texture", "f735bee5", R"("vflip": "false")")))),
        {.size = {256, 256}});
    glm::vec4 sum(0);
    for (int pixel = 0; pixel < 256 * 256; ++pixel) {
        const glm::vec4 value = pixelAt(image, pixel % 256, pixel / 256);
        sum += value * value;
    }
    // The mean square of uniform noise is a third.
    EXPECT_TRUE(isNear(sum / 65536.0F, {0, 0, 1.0 / 3, 1}, 0.005F));
}

TEST(ShadertoyExport, RefusesWhatItCannotPlayOnlyIfThePictureNeedsIt) {
    for (const std::string_view type : {"music", "musicstream", "mic", "video", "webcam"}) {
        const std::string input = inputJson(0, type, "a");
        EXPECT_EQ(errorOf(exportJson(passJson("Image", "texture(iChannel0, p)", input))).name, "unsupported");
        EXPECT_TRUE(draws(exportJson(passJson("Image", "iChannelResolution[1], 0", input)), {0, 0, 0, 1}));
    }
    EXPECT_EQ(errorOf(exportJson(skyPass + R"(, {"type": "cubemap"})")).name, "unsupported");
    EXPECT_EQ(warningNames(mustCompile(exportJson(skyPass + R"(, {"type": "sound"})"))),
              std::vector<std::string_view>{"unsupported"});
}

TEST(ShadertoyExport, ThatIsNotOneIsRefused) {
    const std::string whole = exportJson(skyPass);
    for (const std::string& text : {whole.substr(0, 60), std::string(R"({"Error": "not found"})"), exportJson(""),
                                    exportJson(passJson("Buffer A", "0")), fmt::format("[{0}, {0}]", whole)}) {
        EXPECT_EQ(summary(errorOf(text)), "bad-json shader.frag:0") << text;
    }
}

} // namespace
} // namespace noiselab::test
