#include "debugger/results/trace.hpp"

#include "glsl/debug/instrument.hpp"
#include "glsl/debug/value_words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace noiselab {

void appendSteps(std::span<const float> records, Trace& trace) {
    constexpr std::size_t recordLength = 1 + glsl::wordsInRecord;
    const glsl::ValueLayout noValue;
    std::vector<float> words;
    while (records.size() >= recordLength) {
        if (!(records[0] >= 0 && records[0] < static_cast<float>(trace.table.sites.size()))) {
            return;
        }
        const auto site = static_cast<std::uint32_t>(records[0]);
        const auto layoutIndex = trace.table.sites[site].layout;
        const glsl::ValueLayout& layout = layoutIndex ? trace.table.layouts[*layoutIndex] : noValue;
        words.clear();
        do {
            if (records.size() < recordLength) {
                return;
            }
            words.insert(words.end(), records.begin() + 1, records.begin() + recordLength);
            records = records.subspan(recordLength);
        } while (words.size() < glsl::wordCountOf(layout));
        trace.steps.push_back({site, static_cast<std::uint32_t>(trace.values.size())});
        glsl::appendComponents(words, layout, trace.values);
    }
}

ColourMatch compareColours(std::span<const float> one, std::span<const float> other) {
    constexpr float tolerance = 1.0F / 1024;
    ColourMatch match = ColourMatch::Exact;
    for (std::size_t channel = 0; channel < one.size(); ++channel) {
        if (one[channel] == other[channel] || (std::isnan(one[channel]) && std::isnan(other[channel]))) {
            continue;
        }
        const float size = std::max(1.0F, std::min(std::abs(one[channel]), std::abs(other[channel])));
        if (!(std::abs(one[channel] - other[channel]) <= tolerance * size)) {
            return ColourMatch::Different;
        }
        match = ColourMatch::Close;
    }
    return match;
}

Diagnostics warningsAbout(const Trace& trace) {
    Diagnostics warnings;
    if (trace.end == TraceEnd::Cut) {
        Diagnostic& cut =
            warnings.emplace_back(warning("trace-cut", "this trace is too long to hold, so it stops at this line"));
        if (!trace.steps.empty()) {
            const glsl::Site& last = trace.table.sites[trace.steps.back().site];
            cut.location = {trace.table.files[last.file], last.line};
        }
    }
    if (trace.match == ColourMatch::Different) {
        const auto text = [](const std::array<float, 4>& colour) {
            return fmt::format("({:.6g})", fmt::join(colour, ", "));
        };
        warnings.push_back(
            warning("trace-differs", "the trace ends with the colour {}, but the picture has {}", text(trace.colour),
                    text(trace.pictureColour))
                .withHint("the driver rounds the traced shader differently, and this shader magnifies the difference"));
    }
    return warnings;
}

} // namespace noiselab
