#include "noise/chapter.hpp"
#include "noise/statistics.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace noiselab::noise {
namespace {

/// The share of pixels that differ visibly between `part` and the area of `whole` that starts at (`left`, `bottom`).
double shareChanged(const Field& whole, const Field& part, int left = 0, int bottom = 0, Size area = {}) {
    area = area.width == 0 ? part.size : area;
    int changed = 0;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            const glm::vec4 gap = whole.at(left + x, bottom + y) - part.at(x, y);
            changed += std::abs(gap.r) + std::abs(gap.g) + std::abs(gap.b) < 0.02 ? 0 : 1;
        }
    }
    return static_cast<double>(changed) / (area.width * area.height);
}

/// Every other choice, the other state of a switch, or both ends of a slider.
std::vector<glsl::Value> otherValues(const glsl::Control& control) {
    std::vector<double> numbers{0, 1};
    if (!control.choices.empty()) {
        numbers.resize(control.choices.size());
        std::iota(numbers.begin(), numbers.end(), 0);
    } else if (control.range) {
        numbers = {control.range->low, control.range->high};
    }
    std::vector<glsl::Value> values;
    for (const double number : numbers) {
        if (number != control.defaultValue[0]) {
            values.emplace_back(control.defaultValue.size(), number);
        }
    }
    return values;
}

class EveryChapter : public testing::TestWithParam<std::string> {};

TEST_P(EveryChapter, OpensWithItsTitleAndIdeaAndExplainsItsControls) {
    const std::string text = chapterText(GetParam());
    EXPECT_THAT(text.substr(0, text.find('\n')), testing::MatchesRegex("// [A-Z][^:]+: [^:]+\\."));
    const Chapter chapter(GetParam());
    std::vector<std::string> names;
    for (const glsl::Control& control : chapter.controls()) {
        names.push_back(control.name);
        EXPECT_FALSE(control.help.empty()) << control.name;
        EXPECT_EQ(control.defaultFrom, glsl::DefaultFrom::Source) << control.name;
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"uScale", "uOffset", "uSeed", "uShowGrid"}));
}

TEST_P(EveryChapter, ChangesWithTimeAndWithEveryControlAndStaysAColour) {
    constexpr double time = 3;
    const Chapter chapter(GetParam());
    const Field usual = chapter.draw({}, time);
    EXPECT_GT(shareChanged(usual, chapter.draw({}, 0)), 0.3);
    for (const glsl::Control& control : chapter.controls()) {
        for (const glsl::Value& value : otherValues(control)) {
            SCOPED_TRACE(control.name + " = " + std::to_string(value[0]));
            const Field changed = chapter.draw({{control.name, value}}, time);
            EXPECT_GT(shareChanged(usual, changed), 0.02);
            for (int channel = 0; channel < 4; channel++) {
                EXPECT_GE(lowest(changed.channel(channel)), channel == 3 ? 1 : 0);
                EXPECT_LE(highest(changed.channel(channel)), 1.0001);
            }
        }
    }
}

TEST_P(EveryChapter, PlacesPixelsByTheSharedRule) {
    const Chapter chapter(GetParam(), "vec4(p, 0.0, 0.0)");
    for (const Size size : {Size{60, 40}, Size{20, 80}}) {
        const Field places = chapter.draw({{"uScale", {5}}, {"uOffset", {-3, 7}}}, 0, size);
        // One step is as long on both axes, so cells are square at any aspect.
        const double step = 5.0 / size.height;
        for (const auto& [x, y] : {std::pair{0, 0}, {size.width - 1, size.height - 1}}) {
            EXPECT_NEAR(places.at(x, y).x, -3 + (x + 0.5 - size.width / 2.0) * step, 1e-4);
            EXPECT_NEAR(places.at(x, y).y, 7 + (y + 0.5 - size.height / 2.0) * step, 1e-4);
        }
    }
}

TEST_P(EveryChapter, OffsetSlidesOnePatternAndAWiderQuadOnlyShowsMoreOfIt) {
    // 32 pixels a cell.
    const Chapter chapter(GetParam());
    const Field wide = chapter.draw({{"uScale", {4}}}, 2, {256, 128});
    const Field slid = chapter.draw({{"uScale", {4}}, {"uOffset", {-1.25, 0.5}}}, 2, {128, 128});
    EXPECT_LT(shareChanged(wide, slid, 64 - 40, 16, {128, 112}), 0.001);
    EXPECT_GT(shareChanged(wide, slid, 64, 16, {128, 112}), 0.5);
}

TEST_P(EveryChapter, OverlayKeepsItsWidthInPixels) {
    // At twice the size lines are twice as long among four times the pixels, so they cover half the share.
    const Chapter chapter(GetParam());
    const auto covered = [&](int height) {
        const Size size{height, height};
        const Parameters view{{"uScale", {3.1}}, {"uOffset", {0.123, 0.217}}, {"uStrength", {0.4}}};
        Parameters overlaid = view;
        overlaid["uShowGrid"] = {1};
        return shareChanged(chapter.draw(view, 0, size), chapter.draw(overlaid, 0, size));
    };
    EXPECT_NEAR(covered(640) / covered(320), 0.5, 0.08);
}

INSTANTIATE_TEST_SUITE_P(Noise, EveryChapter,
                         testing::Values("grid", "bilinear", "smooth", "perlin", "simplex", "voronoi", "fbm", "warp"),
                         [](const auto& info) { return info.param; });

} // namespace
} // namespace noiselab::noise
