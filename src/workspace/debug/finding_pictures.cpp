#include "workspace/debug/finding_pictures.hpp"

#include "analysis/statistics.hpp"
#include "base/unreached.hpp"
#include "workspace/inspect/inspector.hpp"
#include "workspace/inspect/value_display.hpp"

#include <bit>
#include <cstring>
#include <vector>

namespace noiselab {
namespace {

using Pixel = glm::u8vec4;

Pixel opaquePixel(std::uint32_t colour) {
    return {colour >> 16, (colour >> 8) & 255, colour & 255, 255};
}

std::shared_ptr<const Image> imageOfPixels(Size size, const std::vector<Pixel>& pixels) {
    const auto image = std::make_shared<Image>(size, PixelFormat{});
    std::memcpy(image->bytes().data(), pixels.data(), image->bytes().size());
    return image;
}

Pixel colourOfValue(glm::vec4 value, const ColourScale& scale) {
    constexpr std::uint32_t notReached = 0x232a38;
    if (value.x == unreachedValue) {
        return opaquePixel(notReached);
    }
    if (glm::any(glm::isnan(value))) {
        return opaquePixel(faultColours[0]);
    }
    if (glm::any(glm::isinf(value))) {
        return opaquePixel(faultColours[1]);
    }
    return {scale.colourOf(value) * 255.0F + 0.5F, 255};
}

} // namespace

std::shared_ptr<const Image> maskPictureOf(const FaultReport& report) {
    std::vector<Pixel> pixels;
    pixels.reserve(report.mask.size());
    for (const std::uint8_t kinds : report.mask) {
        pixels.push_back(kinds == 0 ? Pixel(0) : opaquePixel(faultColours.at(std::countr_zero(kinds))));
    }
    return imageOfPixels(report.size, pixels);
}

PreviewPicture pictureOf(const LinePreview& preview) {
    const int components = preview.shows.type.rows;
    const ColourScale scale{components, roundRangeOf(statisticsOf(*preview.image, components))};
    std::vector<Pixel> pixels;
    pixels.reserve(preview.image->size().area());
    for (const glm::vec4 value : preview.image->samples<glm::vec4>()) {
        pixels.push_back(colourOfValue(value, scale));
    }
    return {imageOfPixels(preview.image->size(), pixels), scale.range};
}

} // namespace noiselab
