#include "ui/panels/inspector_plots.hpp"

#include "base/unreached.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/plot.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

constexpr TextStyle axisLabel{colour::faint, Face::Small};

/// Formats a value with three decimals, or with three significant digits if it is very large or very small.
std::string readout(double value) {
    return std::abs(value) < 1000 && (std::abs(value) >= 0.001 || value == 0) ? fmt::format("{:.3f}", value)
                                                                              : fmt::format("{:.3g}", value);
}

std::string readoutOf(glm::vec4 value, int channels) {
    std::string text;
    for (int channel = 0; channel < channels; ++channel) {
        text += (channel == 0 ? "" : "  ") + readout(value[channel]);
    }
    return value.x == unreachedValue ? "not reached" : text;
}

/// The count that reaches the top of the plot. Up to two bins may exceed it, because a flat background, or a mask's 0
/// and 1, would make the other bins too small to see.
std::size_t fullHeightOf(std::vector<std::size_t> counts) {
    counts.resize(std::max<std::size_t>(counts.size(), 3));
    std::ranges::sort(counts, std::greater());
    return counts[2] > 0 && counts[0] > 3 * counts[2] ? counts[2] * 3 / 2 : std::max<std::size_t>(counts[0], 1);
}

/// The bins to the right of `mark` are brighter. A bin that is too tall has a break near its top.
void drawBins(const Histogram& histogram, Box box, float mark) {
    const std::size_t full = fullHeightOf(histogram.counts);
    const float step = box.width() / static_cast<float>(histogram.counts.size());
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const float left = std::round(box.left + step * static_cast<float>(bin));
        const float share = static_cast<float>(std::min(histogram.counts[bin], full)) / static_cast<float>(full);
        const Box bar{left, box.bottom - std::ceil((box.height() - px(6)) * share), std::round(left + step) - 1,
                      box.bottom};
        fillBox(bar, left + step / 2 > mark ? colour::rgb(0x5f8fc8) : colour::fill, 0);
        if (histogram.counts[bin] > full) {
            fillBox(Box(bar).cutTop(px(9)).cutBottom(px(4)), colour::panel, 0);
        }
    }
}

} // namespace

void drawValueView(Workspace& workspace, Box box, int channels) {
    const Viewer& viewer = workspace.viewer();
    const Inspector& inspector = viewer.inspector;
    constexpr int edge = Inspector::magnifiedPixels;
    const float cell = std::floor(std::min(box.height(), box.width() * 0.4F) / edge);
    const Box lens = box.cutLeft(cell * edge).cutTop(cell * edge);
    box.cutLeft(px(10));
    Places::current().add("lens", lens);
    fillBox(lens, colour::backdrop, 0);
    const auto& pixels = inspector.magnified();
    for (int i = 0; i < std::ssize(pixels); ++i) {
        const int row = i / edge;
        const Box place =
            Box::at({lens.left + cell * static_cast<float>(i % edge), lens.bottom - cell * static_cast<float>(row + 1)},
                    {cell, cell});
        fillBox(place, pixels[i].x == unreachedValue ? colour::field : colour::of(viewer.scale().colourOf(pixels[i])),
                0);
    }
    if (pixels.empty()) {
        drawText(box.cutTop(px(20)), "Point at the picture.", axisLabel);
        drawText(box.cutTop(px(20)), "Click to pin a value.", axisLabel);
    } else {
        const Box middle = lens.inset((edge - 1) * cell / 2, (edge - 1) * cell / 2);
        ImGui::GetWindowDrawList()->AddRect(middle.min(), middle.max(), colour::text, 0, 0, px(1));
        const auto& shown = viewer.player.preview().shown();
        const glm::ivec2 pixel =
            pixelUnder(inspector.settings.pointer.value_or(glm::dvec2()), shown ? shown->inputs.size : Size{1, 1});
        drawText(box.cutTop(px(20)), fmt::format("x {}  y {}", pixel.x, pixel.y), axisLabel);
        drawText(box.cutTop(px(20)), readoutOf(pixels[pixels.size() / 2], channels),
                 {colour::accent, channels > 2 ? Face::Small : Face::Strong});
    }
    const auto& pins = inspector.settings.pins;
    for (std::size_t pin = 0; pin < std::min(pins.size(), inspector.pinned().size()); ++pin) {
        const IdScope scope(pin);
        Box row = box.cutTop(px(20));
        if (iconButton(row.cutRight(px(18)), icon::close, "")) {
            InspectorSettings settings = inspector.settings;
            settings.pins.erase(settings.pins.begin() + static_cast<std::ptrdiff_t>(pin));
            workspace.setInspectorSettings(settings);
        }
        drawText(row.cutLeft(px(14)), std::to_string(pin + 1), axisLabel);
        drawText(row, readoutOf(inspector.pinned()[pin], channels), {.face = Face::Small});
    }
}

void drawHistogramView(Workspace& workspace, const Readings& readings, Box box) {
    const Viewer& viewer = workspace.viewer();
    InspectorSettings settings = viewer.inspector.settings;
    const auto& all = readings.statistics.channels;
    const ChannelStatistics& channel = all.at(std::min<std::size_t>(settings.channel, all.size() - 1));
    Box numbers = box.cutBottom(px(34));
    const float width = numbers.width() / 4;
    for (const auto& [name, value] : {std::pair{"Min", channel.min},
                                      {"Mean", channel.mean},
                                      {"Max", channel.max},
                                      {"Deviation", channel.deviation}}) {
        Box cell = numbers.cutLeft(width);
        drawText(cell.cutTop(px(17)), name, axisLabel);
        drawText(cell, readout(value), {.face = Face::Small});
    }
    const Histogram& histogram = readings.histogram;
    const Box axis = box.cutBottom(px(20));
    hotspot(box, "threshold");
    tooltip("Drag the threshold");
    ViewSettings looking = viewer.settings;
    looking.marksThreshold = ImGui::IsItemActive();
    workspace.setViewSettings(looking);
    if (ImGui::IsItemActive()) {
        const double share = std::clamp((ImGui::GetMousePos().x - box.left) / box.width(), 0.0F, 1.0F);
        settings.threshold = std::lerp(histogram.low, histogram.high, std::round(share * 200) / 200);
        workspace.setInspectorSettings(settings);
    }
    const double along = (settings.threshold - histogram.low) / (histogram.high - histogram.low);
    const float mark = box.left + box.width() * static_cast<float>(std::clamp(along, 0.0, 1.0));
    framePlot(box);
    drawBins(histogram, box, mark);
    fillBox({mark - px(1), box.top, mark + px(1), box.bottom}, colour::accent, 0);
    drawText(axis, fmt::format("{:g}", histogram.low), axisLabel);
    drawText(axis, fmt::format("{:g}", histogram.high), {colour::faint, Face::Small, Align::Right});
    drawText(axis, fmt::format("{:.1f}% above {:.3g}", 100 * viewer.inspector.coverage(), settings.threshold),
             {colour::accent, Face::Small, Align::Centre});
}

void drawSliceView(const Inspector& inspector, Box box) {
    const float height = std::floor((box.height() - px(4)) / 2);
    const auto plot = [&](Box place, std::string_view name, std::span<const double> values, glsl::Range range,
                          ImU32 colour) {
        framePlot(place);
        place = place.inset(px(6), px(3));
        const Box label = place.cutTop(px(15));
        drawCurve(place, values, range, colour);
        drawText(label, name, {colour, Face::Small});
        if (range.low <= range.high) {
            drawText(label, fmt::format("{} … {}", readout(range.low), readout(range.high)),
                     {colour::faint, Face::Small, Align::Right});
        }
    };
    const glsl::Range values = finiteRangeOf(inspector.slice().values);
    const glsl::Range slopes = finiteRangeOf(inspector.slice().slopes);
    // Rounding errors must not be stretched into a curve.
    const bool flat = values.low <= values.high && values.high - values.low <= 1e-6 * std::abs(values.high);
    const double steepest = flat ? 0 : std::max(-slopes.low, slopes.high);
    plot(box.cutTop(height), "Value", inspector.slice().values, flat ? glsl::Range{values.low, values.low} : values,
         colour::accent);
    plot(box.cutBottom(height), "Slope", inspector.slice().slopes, {0 - steepest, steepest}, colour::sky);
}

void drawSpectrumView(const Readings& readings, Box box, Thumbnails& thumbnails) {
    const Spectrum& spectrum = *readings.spectrum;
    if (spectrum.radial.size() < 4) {
        return;
    }
    const float edge = std::min(box.height(), std::floor(box.width() * 0.48F));
    drawTexture(box.cutLeft(edge).cutTop(edge), thumbnails.of(readings.spectrumPicture), 3);
    box.cutLeft(px(6));
    box = box.cutTop(edge);
    framePlot(box);
    box = box.inset(px(6), px(3));
    drawText(box.cutTop(px(16)), "Power, log-log", axisLabel);
    const Box axis = box.cutBottom(px(16));
    drawText(axis, "coarse", axisLabel);
    drawText(axis, "fine", {colour::faint, Face::Small, Align::Right});

    // The vertical span is fixed, so that the ripple of a flat spectrum is not magnified.
    const double strongest = std::max(std::ranges::max(std::span(spectrum.radial).subspan(1)), 1e-30);
    const double octaves = std::log2(static_cast<double>(spectrum.radial.size() - 1));
    for (std::size_t cycles = 1; cycles < spectrum.radial.size(); ++cycles) {
        const double depth = std::min(-std::log10(spectrum.radial[cycles] / strongest + 1e-30) / spectrumDecades, 1.0);
        ImGui::GetWindowDrawList()->PathLineTo(
            {box.left + box.width() * static_cast<float>(std::log2(cycles) / octaves),
             box.top + px(4) + (box.height() - px(4)) * static_cast<float>(depth)});
    }
    ImGui::GetWindowDrawList()->PathStroke(colour::accent, 0, curveWidth());
}

} // namespace noiselab::ui
