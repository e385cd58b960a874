#include "shaders/checks.hpp"

#include "image/decode.hpp"
#include "shaders/picture_files.hpp"

#include <png.h>

namespace noiselab::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

glm::vec4 firstPixel(const std::string& file) {
    return pixelAt(must(decodeImage(file)), 0, 0);
}

template <typename Sample>
std::vector<Sample> sawtooth(std::size_t count) {
    std::vector<Sample> samples(count);
    for (std::size_t i = 0; i < count; ++i) {
        samples[i] = static_cast<Sample>(i * 37 % 251);
    }
    return samples;
}

TEST(Decode, GivesAPngsOwnNumbersInEveryLayout) {
    const Bytes samples{51, 102, 153, 204};
    EXPECT_TRUE(isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_RGBA, samples.data())), {0.2, 0.4, 0.6, 0.8}));
    EXPECT_TRUE(isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_RGB, samples.data())), {0.2, 0.4, 0.6, 1}));
    EXPECT_TRUE(isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_GA, samples.data())), {0.2, 0.2, 0.2, 0.4}));
    EXPECT_TRUE(isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_GRAY, samples.data())), {0.2, 0.2, 0.2, 1}));
    EXPECT_TRUE(
        isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_RGBA_COLORMAP, Bytes{1}.data(), {0, 0, 0, 0, 51, 102, 153, 204})),
               {0.2, 0.4, 0.6, 0.8}));
}

TEST(Decode, KeepsAllSixteenBits) {
    const std::vector<std::uint16_t> samples{1, 0x1234, 65534};
    EXPECT_TRUE(isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_LINEAR_RGB, samples.data())) * 65535.0F,
                       {1, 0x1234, 65534, 65535}, 0.1F));
    EXPECT_TRUE(
        isNear(firstPixel(pngFile({1, 1}, PNG_FORMAT_LINEAR_Y, samples.data())) * 65535.0F, {1, 1, 1, 65535}, 0.1F));
}

TEST(Decode, TurnsAJpegUprightFromEveryOrientation) {
    // Stored as four flat blocks, 1 2 above 3 4, each 16 wide and 8 high.
    Bytes samples;
    for (int pixel = 0; pixel < 32 * 16; ++pixel) {
        samples.push_back(static_cast<std::uint8_t>(50 * (1 + pixel % 32 / 16 + 2 * (pixel / 32 / 8))));
    }
    const std::array<glm::vec4, 8> seen{{{1, 2, 3, 4},
                                         {2, 1, 4, 3},
                                         {4, 3, 2, 1},
                                         {3, 4, 1, 2},
                                         {1, 3, 2, 4},
                                         {3, 1, 4, 2},
                                         {4, 2, 3, 1},
                                         {2, 4, 1, 3}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const Image image = must(decodeImage(greyJpegFile({32, 16}, samples, orientation, orientation % 2 == 0)));
        EXPECT_EQ(image.size(), (orientation <= 4 ? Size{32, 16} : Size{16, 32}));
        const int right = image.size().width - 1;
        const int top = image.size().height - 1;
        const glm::vec4 corners(pixelAt(image, 0, top).r, pixelAt(image, right, top).r, pixelAt(image, 0, 0).r,
                                pixelAt(image, right, 0).r);
        EXPECT_TRUE(isNear(corners * 255.0F / 50.0F, seen.at(orientation - 1), 0.1F)) << orientation;
    }
}

TEST(Decode, ReadsAnHdrWhoseRowsGoUpwards) {
    std::string file = hdrFile({1, 2}, {1, 1, 1, 8, 2, 0.5});
    EXPECT_TRUE(isNear(firstPixel(file.replace(file.find("-Y"), 2, "+Y")), {1, 1, 1, 1}));
}

TEST(Decode, KeepsHdrAndExrValuesOutsideZeroToOne) {
    const std::vector<float> topThenBottom{1, 1, 1, 8, 2, 0.5};
    EXPECT_TRUE(isNear(firstPixel(hdrFile({1, 2}, topThenBottom)), {8, 2, 0.5, 1}));
    for (const bool half : {false, true}) {
        EXPECT_TRUE(isNear(firstPixel(exrFile({1, 2}, topThenBottom, half)), {8, 2, 0.5, 1}));
        EXPECT_TRUE(isNear(firstPixel(exrFile({1, 1}, {-3, 2, 100, 0.5}, half)), {-3, 2, 100, 0.5}));
        EXPECT_TRUE(isNear(firstPixel(exrFile({1, 1}, {-3}, half)), {-3, -3, -3, 1}));
    }
}

TEST(Decode, NeverGivesAWrongPictureForAFileThatIsCutOff) {
    constexpr Size size{18, 18};
    const Bytes bytes = sawtooth<std::uint8_t>(size.area());
    const auto floats = sawtooth<float>(size.area() * 3);
    // Narrow HDR files and small EXR files are stored without compression.
    for (const std::string& file :
         {pngFile(size, PNG_FORMAT_GRAY, bytes.data()), greyJpegFile(size, bytes), hdrFile(size, floats),
          hdrFile({4, 18}, floats), exrFile(size, floats, true), exrFile({3, 3}, sawtooth<float>(27), false)}) {
        const Image whole = must(decodeImage(file));
        for (std::size_t length = 0; length < file.size(); ++length) {
            const auto cut = decodeImage(file.substr(0, length));
            // A PNG that lacks only its last checksum has all its pixels.
            ASSERT_TRUE(cut ? std::ranges::equal(cut->bytes(), whole.bytes())
                            : length < 8 || cut.firstError().name == "image-damaged")
                << file.substr(1, 3) << " cut to " << length << " of " << file.size();
        }
    }
}

TEST(Decode, RefusesOtherFormatsAndHugeSizesByName) {
    EXPECT_EQ(decodeImage("GIF89a and so on").firstError().name, "image-unknown");
    EXPECT_EQ(decodeImage("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 90000 +X 90000\n").firstError().name,
              "image-too-large");
}

} // namespace
} // namespace noiselab::test
