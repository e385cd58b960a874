#include "workspace/inspect/inspector.hpp"

#include "workspace/inspect/value_display.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noiselab {
namespace {

/// The spectrum is always taken at this size, so that it looks the same whether the picture moves or rests.
constexpr int coarseEdge = 256;
constexpr int histogramBins = 64;

/// The least of 1, 2, 5, 10... that is at least `size`.
double roundUp(double size) {
    const double decade = std::pow(10, std::floor(std::log10(size)));
    for (const double multiple : {1.0, 1.2, 1.5, 2.0, 3.0, 5.0}) {
        if (size <= multiple * decade * (1 + 1e-6)) {
            return multiple * decade;
        }
    }
    return 10 * decade;
}

std::shared_ptr<const Image> pictureOf(const Spectrum& spectrum) {
    const float strongest = std::max(std::ranges::max(spectrum.power), 1e-30F);
    const ColourScale scale{.components = 1};
    auto image = std::make_shared<Image>(Size{spectrum.edge, spectrum.edge}, PixelFormat{.channels = 3});
    for (std::size_t i = 0; i < spectrum.power.size(); ++i) {
        const float level =
            1 + std::log10(spectrum.power[i] / strongest + 1e-30F) / static_cast<float>(spectrumDecades);
        const glm::vec3 colour = scale.colourOf(glm::vec4(level)) * 255.0F;
        for (int channel = 0; channel < 3; ++channel) {
            image->bytes()[3 * i + channel] = static_cast<std::byte>(colour[channel]);
        }
    }
    return image;
}

Size coarseSize(Size size) {
    const double scale = static_cast<double>(coarseEdge) / std::min(size.width, size.height);
    const auto length = [&](int full) {
        return std::min({static_cast<int>(std::lround(full * scale)), full, 4 * coarseEdge});
    };
    return {length(size.width), length(size.height)};
}

} // namespace

glsl::Range roundRangeOf(const Statistics& statistics) {
    double lowest = 0;
    double largest = 0;
    for (const ChannelStatistics& channel :
         statistics.counted > 0 ? statistics.channels : std::vector<ChannelStatistics>()) {
        lowest = std::min(lowest, channel.min);
        largest = std::max({largest, -channel.min, channel.max});
    }
    // Most noise stays under 1 without reaching it, and its scale should hold still.
    const double high = largest == 0 || (largest > 0.2 && largest <= 1) ? 1 : roundUp(largest);
    return {lowest < -1e-4 * high ? -high : 0, high};
}

glm::ivec2 pixelUnder(glm::dvec2 position, Size size) {
    const auto pixel = [](double share, int length) {
        return static_cast<int>(std::clamp(share * length, 0.0, length - 1.0));
    };
    return {pixel(position.x, size.width), pixel(position.y, size.height)};
}

void Inspector::clear() {
    analysing_ = {};
    edition_ = -1;
    renderer_.reset();
    samples_.clear();
    probes_.clear();
    sampling_.reset();
    readings_.reset();
    magnified_.clear();
    pinned_.clear();
    depth_ = Depth::None;
    behind_ = false;
}

Status Inspector::update(const Subject& subject, bool atRest, Instant now) {
    settings.channel = std::min(settings.channel, subject.channels - 1);
    // The readings of the old shader or variable stay until there are new ones.
    if (std::exchange(renderer_, subject.renderer) != subject.renderer) {
        nextSample_ = {};
        analysing_ = {};
        sampling_.reset();
        edition_ = -1;
    }
    const bool changed = std::exchange(edition_, subject.edition) != subject.edition;
    const InspectorSettings before = std::exchange(applied_, settings);
    if (changed || before.channel != settings.channel || before.view != settings.view) {
        depth_ = Depth::None;
    }
    if (before.threshold != settings.threshold || before.sliceFrom != settings.sliceFrom ||
        before.sliceTo != settings.sliceTo) {
        derive();
    }
    behind_ = false;
    RETURN_IF_FAILED(probe(subject));
    RETURN_IF_FAILED(sample(subject, atRest, now));
    behind_ = depth_ != Depth::Whole || probes_.behind();
    return {};
}

Status Inspector::sample(const Subject& subject, bool atRest, Instant now) {
    if (sampling_ && sampling_->depth == Depth::Whole && depth_ == Depth::None) {
        sampling_.reset();
    }
    const bool isDue = depth_ == Depth::None ? atRest || now >= nextSample_ : atRest && depth_ == Depth::Coarse;
    if (!sampling_ && isDue && !analysing_.valid()) {
        sampling_ = Sampling{subject.moment, depth_ == Depth::None ? Depth::Coarse : Depth::Whole, subject.edition};
    }
    if (!sampling_) {
        return {};
    }
    constexpr std::size_t mostPixels = std::size_t{4} << 20;
    const bool coarse = sampling_->depth == Depth::Coarse;
    const Size size = sampling_->moment.inputs.size;
    const PreviewShape shape{.pixels = coarse || size.area() > mostPixels ? coarseSize(size) : size,
                             .type = SampleType::Float32,
                             .sendsRough = coarse};
    RETURN_IF_FAILED(samples_.update(subject.renderer, sampling_->moment, shape, subject.run));
    if (!samples_.showsWanted()) {
        return {};
    }
    analyse(subject, coarse);
    // Analysis takes about as long again as sampling, on a core that the driver may want too.
    constexpr int restPerWork = 50;
    const Seconds rest = std::clamp(samples_.cost() * restPerWork, Seconds(0.2), Seconds(1));
    nextSample_ = now + std::chrono::duration_cast<Instant::duration>(rest);
    depth_ = sampling_->edition == subject.edition ? sampling_->depth : Depth::None;
    sampling_.reset();
    return {};
}

void Inspector::analyse(const Subject& subject, bool withSpectrum) {
    if (!worker_) {
        worker_.emplace();
    }
    const auto samples = samples_.images().front();
    const bool wantsSpectrum = withSpectrum && settings.view == InspectorView::Spectrum;
    const auto read = [samples, channels = subject.channels, channel = settings.channel, wantsSpectrum] {
        Readings readings{samples, statisticsOf(*samples, channels)};
        readings.range = roundRangeOf(readings.statistics);
        readings.histogram = histogramOf(*samples, channel, readings.range.low, readings.range.high, histogramBins);
        if (wantsSpectrum) {
            readings.spectrum = spectrumOf(*samples, channel, coarseEdge);
            readings.spectrumPicture = readings.spectrum->edge > 0 ? pictureOf(*readings.spectrum) : nullptr;
        }
        return readings;
    };
    analysing_ = worker_->submit(read, wake_);
}

bool Inspector::collect() {
    if (!isReady(analysing_)) {
        return false;
    }
    Readings fresh = analysing_.get();
    if (!fresh.spectrum && readings_ && settings.view == InspectorView::Spectrum) {
        fresh.spectrum = std::move(readings_->spectrum);
        fresh.spectrumPicture = readings_->spectrumPicture;
    }
    readings_ = std::move(fresh);
    derive();
    return true;
}

void Inspector::derive() {
    if (!readings_) {
        return;
    }
    constexpr int sliceSamples = 280;
    const Image& samples = *readings_->samples;
    const glm::dvec2 size(samples.size().width, samples.size().height);
    if (settings.view == InspectorView::Histogram) {
        coverage_ = coverageAbove(samples, settings.channel, settings.threshold);
    } else if (settings.view == InspectorView::Slice) {
        slice_ = sliceOf(samples, settings.channel, settings.sliceFrom * size, settings.sliceTo * size, sliceSamples);
    }
}

Status Inspector::probe(const Subject& subject) {
    PreviewShape shape{.pixels = subject.moment.inputs.size, .type = SampleType::Float32};
    const auto addPart = [&](glm::dvec2 position, int edge) {
        const glm::ivec2 first = pixelUnder(position, shape.pixels) - edge / 2;
        shape.parts.push_back({first.x, first.y, {edge, edge}});
    };
    if (settings.pointer) {
        addPart(*settings.pointer, magnifiedPixels);
    }
    for (const glm::dvec2 pin : settings.pins) {
        addPart(pin, 1);
    }
    magnified_.clear();
    pinned_.clear();
    if (settings.view != InspectorView::Value || shape.parts.empty()) {
        probes_.clear();
        return {};
    }
    RETURN_IF_FAILED(probes_.update(subject.renderer, subject.moment, shape, subject.run));
    // The reply may be to an earlier request, with or without the pointer and with other pins.
    for (const auto& image : probes_.images()) {
        const auto values = image->samples<glm::vec4>();
        if (values.size() > 1 && settings.pointer) {
            magnified_.assign(values.begin(), values.end());
        } else if (values.size() == 1 && pinned_.size() < settings.pins.size()) {
            pinned_.push_back(values.front());
        }
    }
    return {};
}

} // namespace noiselab
