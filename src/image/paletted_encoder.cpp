#include "image/paletted_encoder.hpp"

#include "image/palette.hpp"

#include <algorithm>
#include <cstring>

namespace noiselab {
namespace {

/// An ordered dither stays still from frame to frame, where error diffusion would crawl.
constexpr std::array<std::array<std::uint8_t, 4>, 4> bayerThresholds{
    {{8, 136, 40, 168}, {200, 72, 232, 104}, {56, 184, 24, 152}, {248, 120, 216, 88}}};

class PalettedEncoder : public Encoder {
public:
    PalettedEncoder(Size size, PixelFormat format) : Encoder(size, format) { pixels_.reserve(size.area()); }

    Bytes append(EncodedRows rows) override {
        const std::size_t before = pixels_.size();
        pixels_.resize(before + rows.bytes.size() / sizeof(PackedColour));
        std::memcpy(&pixels_[before], rows.bytes.data(), rows.bytes.size());
        return {};
    }

    FileEnding finish() override {
        const std::vector<PackedColour> pixels = std::move(pixels_);
        const ColourCounts histogram(pixels);
        const Palette palette(histogram.counts());
        std::vector<Palette::Blend> blends(histogram.counts().size());
        std::ranges::transform(histogram.counts(), blends.begin(),
                               [&](const ColourCount& count) { return palette.blendFor(count.mean()); });

        const std::size_t width = size().width;
        const std::size_t height = size().height;
        const std::size_t rowBytes = palettedRowBytes(size().width);
        Bytes frame(rowBytes * height + 4 * Palette::capacity, 0xFF);
        for (std::size_t y = 0; y < height; ++y) {
            for (std::size_t x = 0; x < width; ++x) {
                const Palette::Blend blend = blends[histogram.indexOf(pixels[y * width + x])];
                frame[y * rowBytes + x] = blend.share > bayerThresholds[y % 4][x % 4] ? blend.other : blend.nearest;
            }
        }
        std::uint8_t* entry = &frame[rowBytes * height];
        for (const glm::u8vec3 colour : palette.colours()) {
            entry = std::ranges::copy(std::array<std::uint8_t, 4>{colour.b, colour.g, colour.r, 0xFF}, entry).out;
        }
        return {std::move(frame)};
    }

private:
    std::vector<PackedColour> pixels_;
};

} // namespace

std::unique_ptr<Encoder> makePalettedEncoder(Size size, PixelFormat format) {
    return std::make_unique<PalettedEncoder>(size, format);
}

} // namespace noiselab
