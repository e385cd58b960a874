#include "limits/refusal.hpp"

#include "base/json.hpp"
#include "lesson/check_plan.hpp"
#include "mesh/obj_lines.hpp"
#include "mesh/read_obj.hpp"
#include "output/jobs/inspection.hpp"
#include "output/metadata/picture_metadata.hpp"

#include <nlohmann/json.hpp>

#include <numbers>

namespace noiselab::test {
namespace {

std::string nestedLists(std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
}

TEST(Json, IsLimitedInDepthAndSize) {
    EXPECT_EQ(outcomeOf(parseJson(nestedLists(maxJsonDepth))), accepted);
    EXPECT_EQ(outcomeOf(parseJson(nestedLists(maxJsonDepth + 1))), "json-too-deep");
    EXPECT_EQ(outcomeOf(parseJson("[" + repeated("0,", maxJsonValues) + "0]")), "json-too-large");
    EXPECT_EQ(outcomeOf(parseJson("0" + std::string(maxJsonBytes, ' '))), "json-too-large");
}

TEST(Json, ThatIsTooDeepIsRefusedWhereverItIsRead) {
    const std::string deep = R"({"x": )" + nestedLists(100'000) + "}";
    EXPECT_EQ(outcomeOfLoading(deep), "json-too-deep");
    EXPECT_EQ(outcomeOf(loadCheckPlan("a", {}, Language::English, readerOf({{"a", deep}}))), "json-too-deep");
    Bytes png(pngSignature.begin(), pngSignature.end());
    appendPngText(png, {"noiselab", deep});
    const auto memory = readMetadata(std::string(png.begin(), png.end()));
    ASSERT_EQ(outcomeOf(memory), "memory-damaged");
    EXPECT_NE(memory.firstError().message.text().find("nest"), std::string::npos);
}

TEST(Meshes, AreLimitedInLinesAndInTheWorkOfConcaveFaces) {
    const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    EXPECT_EQ(outcomeOf(readObj(triangle + "f" + repeated(" 1", maxObjLineBytes / 2), "a")), "obj-too-large");
    std::string star;
    for (int corner = 0; corner < maxObjFaceCorners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / maxObjFaceCorners;
        star += fmt::format("v {} {} 0\n", (1 + corner % 2) * std::cos(angle), (1 + corner % 2) * std::sin(angle));
    }
    const std::string face = "f" + numbered(" {0}", maxObjFaceCorners) + "\n";
    EXPECT_EQ(outcomeOf(readObj(star + face, "a")), accepted);
    EXPECT_EQ(outcomeOf(readObj(star + repeated(face, 100), "a")), "obj-too-large");
}

TEST(Meshes, AreLimitedInTrianglesBeforeAnyIsRead) {
    // Reading a face would show that its vertices are missing.
    EXPECT_EQ(outcomeOf(readObj(repeated(repeated("f -1 -1 -1\n", 1000), maxObjTriangles / 1000 + 1), "a")),
              "obj-too-large");
}

TEST(Exports, AreLimitedInSideFramesAndPixels) {
    const auto outcomeFor = [](Size size, int frames, int supersample) {
        return outcomeOf(planExport({.output = "%d.png",
                                     .moment = {{.size = size}},
                                     .frames = FrameRange{7, 7 + frames},
                                     .supersample = supersample}));
    };
    EXPECT_EQ(outcomeFor({maxExportEdge, maxExportEdge}, 1, maxSupersample), accepted);
    EXPECT_EQ(outcomeFor({maxExportEdge + 1, 1}, 1, 1), "bad-size");
    EXPECT_EQ(outcomeFor({3840, 2160}, maxFramesDrawn, 1), accepted);
    EXPECT_EQ(outcomeFor({1, 1}, maxFramesDrawn + 1, 1), "export-too-large");
    EXPECT_EQ(outcomeFor({3840, 2160}, maxFramesDrawn, 2), "export-too-large");
}

TEST(Exports, CountTheFramesThatFeedbackReplays) {
    const Moment late{FrameInputs{.size = {2, 2}}.atTime(1e6), std::make_shared<Parameters>()};
    const std::string body = "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }";
    EXPECT_EQ(outcomeOf(inspectFrame(mustCompile(body), readerOf({}), {late}, {})), accepted);
    EXPECT_EQ(outcomeOf(inspectFrame(mustCompile("#iChannel0 \"self\"\n" + body), readerOf({}), {late}, {})),
              "export-too-large");
}

} // namespace
} // namespace noiselab::test
