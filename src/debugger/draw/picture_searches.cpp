#include "debugger/draw/picture_searches.hpp"

#include "base/unreached.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

namespace noiselab {
namespace {

constexpr InstrumentQuery summaryQuery{-1};
constexpr std::array faultKinds{glsl::FaultKind::Nan, glsl::FaultKind::Infinity, glsl::FaultKind::Undefined};

/// The pixels in which one check found the first fault of one kind.
struct FaultTally {
    std::size_t pixels = 0;
    /// The one nearest to the middle of the picture, where the user will find it most easily.
    PixelPlace example;
    double distance = 0;

    void add(PixelPlace place, Size size) {
        const double fromMiddle = std::hypot(place.x - size.width / 2, place.y - size.height / 2);
        if (pixels++ == 0 || fromMiddle < distance) {
            example = place;
            distance = fromMiddle;
        }
    }
};

/// By kind and check.
using FaultTallies = std::map<std::pair<glsl::FaultKind, std::size_t>, FaultTally>;

void tallyFaults(std::span<const float> samples, std::size_t checks, FaultReport& report, FaultTallies& tallies) {
    for (; !samples.empty(); samples = samples.subspan(4)) {
        const auto place = std::div(static_cast<int>(report.mask.size()), report.size.width);
        std::uint8_t& bits = report.mask.emplace_back();
        for (const glsl::FaultKind kind : faultKinds) {
            const float number = samples[static_cast<std::size_t>(kind)];
            if (number >= 1 && number <= static_cast<float>(checks)) {
                bits |= faultBit(kind);
                tallies[{kind, static_cast<std::size_t>(number) - 1}].add({place.rem, place.quot}, report.size);
            }
        }
    }
}

/// The largest size of the pass's shape that has at most about `pixels`.
Size sampleOf(Size whole, std::size_t pixels) {
    constexpr std::size_t fewestPixels = 2048;
    const double scale =
        std::sqrt(static_cast<double>(std::max(pixels, fewestPixels)) / static_cast<double>(whole.area()));
    const auto scaled = [&](int edge) { return std::clamp(static_cast<int>(edge * scale), 1, edge); };
    return {scaled(whole.width), scaled(whole.height)};
}

/// The means of four counters over the pixels that ran the shader.
Result<std::array<double, 4>> meanCounters(const InstrumentDrawer& drawer, std::size_t first, Size sample) {
    std::array<double, 4> sums{};
    double covered = 0;
    RETURN_IF_FAILED(drawer.drawAll({static_cast<double>(first)}, sample, [&](std::span<const float> samples) {
        for (; !samples.empty(); samples = samples.subspan(4)) {
            if (samples[0] != unreachedValue) {
                std::ranges::transform(sums, samples, sums.begin(), std::plus());
                ++covered;
            }
        }
    }));
    for (double& sum : sums) {
        sum /= std::max(covered, 1.0);
    }
    return sums;
}

/// Several lines in one draw. It is `pattern` times as large as a thumbnail, and the lines take turns pixel by pixel.
struct PreviewSheet {
    Size pattern;
    std::size_t count = 0;
    gl::RenderTarget target;
};

Result<PreviewSheet> drawSheet(const InstrumentDrawer& drawer, std::span<const double> lines, Size thumbnail) {
    const auto columns = static_cast<int>(std::ceil(std::sqrt(lines.size())));
    const Size pattern{columns, (static_cast<int>(lines.size()) + columns - 1) / columns};
    auto target = floatTarget({thumbnail.width * pattern.width, thumbnail.height * pattern.height});
    RETURN_IF_FAILED(target);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        drawer.set(fmt::format("{}[{}]", glsl::shownLinesUniform, index), lines.subspan(index, 1));
    }
    drawer.draw({static_cast<double>(pattern.width), static_cast<double>(pattern.height)}, *target, target->size(),
                {.size = target->size()});
    return PreviewSheet{pattern, lines.size(), std::move(*target)};
}

void appendThumbnails(const PreviewSheet& sheet, Size size, std::vector<std::shared_ptr<const Image>>& thumbnails) {
    const Image drawn = sheet.target.read();
    const std::size_t pixelBytes = drawn.format().pixelBytes();
    for (std::size_t index = 0; index < sheet.count; ++index) {
        const auto [row, column] = std::pair(index / sheet.pattern.width, index % sheet.pattern.width);
        const auto thumbnail = std::make_shared<Image>(size, drawn.format());
        for (int y = 0; y < size.height; ++y) {
            const std::byte* from = drawn.row(y * sheet.pattern.height + static_cast<int>(row)).data();
            std::byte* to = thumbnail->row(y).data();
            for (int x = 0; x < size.width; ++x) {
                std::memcpy(to + x * pixelBytes,
                            from + (column + static_cast<std::size_t>(x) * sheet.pattern.width) * pixelBytes,
                            pixelBytes);
            }
        }
        thumbnails.push_back(thumbnail);
    }
}

} // namespace

Result<LinePreviews> drawPreviews(const InstrumentDrawer& drawer, const glsl::Legend& legend,
                                  const PreviewRequest& request) {
    LinePreviews result;
    std::vector<double> lines;
    for (const FileLine& wanted : request.lines) {
        const auto line = std::ranges::find_if(legend.previews, [&](const glsl::PreviewLine& each) {
            return each.line == wanted.line && each.file == wanted.file;
        });
        result.previews.emplace_back();
        if (line != legend.previews.end()) {
            result.previews.back() = {*line};
            lines.push_back(static_cast<double>(line - legend.previews.begin()));
        }
    }
    // A mesh's vertices cost as much in a thumbnail as in the picture, so there the lines share a draw. On the quad,
    // each has its own, so that all sample the same places. Nothing is read until all are drawn.
    const std::size_t atOnce = drawer.onMesh() ? glsl::maxShownLines : 1;
    std::vector<PreviewSheet> sheets;
    for (std::size_t first = 0; first < lines.size(); first += atOnce) {
        auto sheet =
            drawSheet(drawer, std::span(lines).subspan(first, std::min(atOnce, lines.size() - first)), request.pixels);
        RETURN_IF_FAILED(sheet);
        sheets.push_back(std::move(*sheet));
    }
    std::vector<std::shared_ptr<const Image>> thumbnails;
    for (const PreviewSheet& sheet : sheets) {
        appendThumbnails(sheet, request.pixels, thumbnails);
    }
    auto thumbnail = thumbnails.begin();
    for (std::optional<LinePreview>& preview : result.previews) {
        if (preview) {
            preview->image = *thumbnail++;
        }
    }
    result.warnings = drawer.takeWarnings();
    return result;
}

Result<FaultReport> findFaults(const InstrumentDrawer& drawer, const glsl::Legend& legend,
                               const FaultRequest& request) {
    const Size whole = drawer.size();
    FaultReport report{.size = request.pixels.value_or(whole)};
    FaultTallies tallies;
    RETURN_IF_FAILED(drawer.drawAll(summaryQuery, report.size, [&](std::span<const float> samples) {
        tallyFaults(samples, legend.checks.size(), report, tallies);
    }));
    for (const auto& [key, tally] : tallies) {
        const auto [kind, check] = key;
        const auto [x, y] = tally.example;
        const auto details = drawer.drawPixel({static_cast<double>(kind)}, report.size, x, y);
        RETURN_IF_FAILED(details);
        const PixelPlace example{static_cast<int>((x + 0.5) * whole.width / report.size.width),
                                 static_cast<int>((y + 0.5) * whole.height / report.size.height)};
        report.faults.push_back({kind, legend.checks[check].location,
                                 describeFault(legend.checks[check], kind, *details), tally.pixels, example});
    }
    std::ranges::stable_sort(report.faults, [](const Fault& one, const Fault& other) {
        return std::pair(one.kind, other.pixels) < std::pair(other.kind, one.pixels);
    });
    report.warnings = drawer.takeWarnings();
    return report;
}

Result<Profile> countWork(const InstrumentDrawer& drawer, const glsl::Legend& legend, const ProfileRequest& request) {
    const std::size_t draws = std::max<std::size_t>((legend.counters + 3) / 4, 1);
    Profile profile{.sample = sampleOf(drawer.size(), request.pixelBudget / draws),
                    .heatSize = request.heatPixels.value_or(drawer.size())};
    std::vector<double> counters;
    while (counters.size() < legend.counters) {
        const auto means = meanCounters(drawer, counters.size(), profile.sample);
        RETURN_IF_FAILED(means);
        counters.insert(counters.end(), means->begin(), means->end());
    }
    sumCosts(legend.terms, counters, profile);
    RETURN_IF_FAILED(drawer.drawAll(summaryQuery, profile.heatSize, [&](std::span<const float> samples) {
        for (; !samples.empty(); samples = samples.subspan(4)) {
            profile.heat.push_back(std::max(samples[0], 0.0F));
        }
    }));
    profile.warnings = drawer.takeWarnings();
    return profile;
}

} // namespace noiselab
