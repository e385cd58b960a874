#include "output/jobs/quantiser.hpp"

#include "base/unreached.hpp"
#include "sketch/mesh_stage.hpp"

#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

/// Outwards to three digits of its length, so that it is short to type and still holds every value.
glsl::Range roundedOutwards(double low, double high) {
    const double unit = std::pow(10, std::floor(std::log10(high > low ? high - low : 1)) - 2);
    return {std::floor(low / unit) * unit + 0.0, std::max(std::ceil(high / unit), std::floor(low / unit) + 1) * unit};
}

} // namespace

std::optional<Quantiser> Quantiser::forExport(const Sketch& sketch, const ExportRequest& request,
                                              const ExportPlan& plan) {
    const bool watches = sketch.showsRawNumbers();
    const bool isRaw = plan.format->kind == FormatKind::Raw16;
    const bool isFlatGrey = plan.stored.channels == 1 && !sketch.stage;
    Quantiser quantiser;
    quantiser.isHeightmap_ = plan.stored.type == SampleType::Uint16 && (isRaw || watches || isFlatGrey);
    if (plan.stored.type == SampleType::Float32 || !(quantiser.isHeightmap_ || watches || request.range)) {
        return std::nullopt;
    }
    // A PNG that is drawn again is meant to be as it was.
    quantiser.clippingIsAsked_ = request.range || (!quantiser.isHeightmap_ && !request.reopenedFrom.empty());
    quantiser.range_ = !request.range && quantiser.isHeightmap_ && watches ? sketch.watched->range : request.range;
    const int components = watches ? sketch.watched->type.rows : 3;
    quantiser.mustBeGrey_ = isRaw && !request.channels && components > 1;
    quantiser.drawnChannels_ = components == 1 || (plan.stored.channels == 1 && !quantiser.mustBeGrey_) ? 1 : 4;
    quantiser.valueChannels_ = std::min(components, plan.stored.channels);
    return quantiser;
}

template <typename Whole, int DrawnChannels, int WholeChannels>
void Quantiser::convertRow(std::span<std::byte> whole, std::span<const std::byte> drawn) {
    constexpr auto largest = static_cast<float>(std::numeric_limits<Whole>::max());
    const glsl::Range range = range_.value_or(glsl::Range{});
    const auto low = static_cast<float>(range.low);
    const auto scale = static_cast<float>(largest / (range.high - range.low));
    const auto* from = reinterpret_cast<const float*>(drawn.data());
    auto* to = reinterpret_cast<Whole*>(whole.data());
    // Copies, since the compiler must assume that writing a sample changes the members.
    float lowest = lowest_;
    float highest = highest_;
    std::size_t notNumbers = 0;
    const int valueChannels = DrawnChannels == 1 || WholeChannels == 1 ? 1 : valueChannels_;
    for (std::size_t left = drawn.size() / sizeof(float) / DrawnChannels; left > 0; --left) {
        const bool reached = from[0] != unreachedValue;
        for (int channel = 0; channel < std::min(DrawnChannels, WholeChannels); ++channel) {
            const float value = from[channel];
            const bool isValue = channel < valueChannels;
            if (reached && isValue) {
                lowest = std::min(lowest, value);
                highest = std::max(highest, value);
                notNumbers += std::isnan(value) ? 1 : 0;
            }
            const float steps = isValue ? (value - low) * scale : value * largest;
            // In this order, NaN becomes 0.
            to[channel] = reached ? static_cast<Whole>(std::min(std::max(0.0F, steps + 0.5F), largest)) : 0;
        }
        if constexpr (DrawnChannels < WholeChannels) {
            to[2] = to[1] = to[0];
            to[3] = reached ? std::numeric_limits<Whole>::max() : 0;
        }
        from += DrawnChannels;
        to += WholeChannels;
    }
    lowest_ = lowest;
    highest_ = highest;
    notNumbers_ += notNumbers;
}

void Quantiser::noteColours(const Image& drawn) {
    constexpr float sameWithin = 1.0F / 1024;
    for (const glm::vec4& pixel : drawn.samples<glm::vec4>()) {
        const bool differs = std::abs(pixel.r - pixel.g) > sameWithin || std::abs(pixel.r - pixel.b) > sameWithin;
        allGrey_ &= !differs || pixel.r == unreachedValue;
        allInRed_ &= pixel.g == 0 && pixel.b == 0;
    }
}

void Quantiser::convertInto(Image& whole, int x, const Image& drawn) {
    if (mustBeGrey_) {
        noteColours(drawn);
    }
    const bool deep = whole.format().type == SampleType::Uint16;
    auto convert = deep ? &Quantiser::convertRow<std::uint16_t, 4, 4> : &Quantiser::convertRow<std::uint8_t, 4, 4>;
    if (mustBeGrey_) {
        convert = &Quantiser::convertRow<std::uint16_t, 4, 1>;
    } else if (drawnChannels_ < whole.format().channels) {
        convert = deep ? &Quantiser::convertRow<std::uint16_t, 1, 4> : &Quantiser::convertRow<std::uint8_t, 1, 4>;
    } else if (drawnChannels_ == 1) {
        convert = deep ? &Quantiser::convertRow<std::uint16_t, 1, 1> : &Quantiser::convertRow<std::uint8_t, 1, 1>;
    }
    for (int y = 0; y < drawn.size().height; ++y) {
        (this->*convert)(whole.row(y).subspan(x * whole.format().pixelBytes()), drawn.row(y));
    }
}

bool Quantiser::clipsUnasked() const {
    const glsl::Range range = range_.value_or(glsl::Range{});
    // A value that rounds to an end loses nothing.
    const double halfStep = (range.high - range.low) / (isHeightmap_ ? 65535 : 255) / 2;
    return !clippingIsAsked_ && (lowest_ < range.low - halfStep || highest_ > range.high + halfStep);
}

Diagnostic Quantiser::clipping() const {
    const glsl::Range range = range_.value_or(glsl::Range{});
    Diagnostic clipped = error("clipped", "the values run from {:.6g} to {:.6g}, and this file holds only {:g} to {:g}",
                               lowest_, highest_, range.low, range.high);
    if (!std::isfinite(highest_ - lowest_)) {
        return clipped.withHint("choose what to keep with --range LOW,HIGH, or write an .exr");
    }
    const glsl::Range needed = roundedOutwards(lowest_, highest_);
    return clipped.withHint("to keep them all, give --range {:.9g},{:.9g}, or write an .exr", needed.low, needed.high);
}

Status Quantiser::checkColours() const {
    if (allGrey_ || allInRed_) {
        return {};
    }
    return error("not-heights", "this picture is in colour, and a heightmap holds one number for each pixel")
        .withHint("name the variable that holds the height with --watch, or take the red with --channels gray");
}

Status Quantiser::checkValues() const {
    if (isHeightmap_ && notNumbers_ > 0) {
        return error("not-numbers", "{} of the heights are NaN, which a heightmap cannot hold", notNumbers_)
            .withHint("the inspector's Faults shows where they are");
    }
    return isHeightmap_ && clipsUnasked() ? clipping() : Status{};
}

Diagnostics Quantiser::warnings() const {
    if (isHeightmap_ || !clipsUnasked()) {
        return {};
    }
    Diagnostic clipped = clipping();
    clipped.severity = Severity::Warning;
    return {clipped};
}

} // namespace noiselab
