#include "lesson/flaws.hpp"

#include "analysis/histogram.hpp"
#include "analysis/seam.hpp"
#include "analysis/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace noiselab {
namespace {

using MaybeFlaw = std::optional<PictureFlaw>;

PixelValues forEachPixel(Size size, const auto& valueAt) {
    PixelValues result{size};
    result.values.reserve(size.area());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            result.values.push_back(static_cast<float>(valueAt(x, y)));
        }
    }
    return result;
}

float sampleOf(const Image& picture, int x, int y, int channel) {
    return picture.samples<float>()[(static_cast<std::size_t>(y) * picture.size().width + x) * 4 + channel];
}

double shareAbove(const PixelValues& plane, double level) {
    const auto count = std::ranges::count_if(plane.values, [level](float value) { return value > level; });
    return static_cast<double>(count) / static_cast<double>(plane.values.size());
}

double meanOver(std::span<const float> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covarianceOf(std::span<const float> first, std::span<const float> second) {
    const double firstMean = meanOver(first);
    const double secondMean = meanOver(second);
    const auto product = [&](float a, float b) { return (a - firstMean) * (b - secondMean); };
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0, std::plus<>(), product) /
           static_cast<double>(first.size());
}

PixelValues beyond(PixelValues plane, double tolerance) {
    std::ranges::replace_if(
        plane.values, [tolerance](float value) { return value <= tolerance; }, 0.0F);
    return plane;
}

MaybeFlaw findDifference(const PlannedCheck& check, const Image& picture, const Image& reference) {
    const PixelValues gaps = forEachPixel(picture.size(), [&](int x, int y) {
        float widest = 0;
        for (const int channel : check.channels) {
            const float gap = std::abs(sampleOf(picture, x, y, channel) - sampleOf(reference, x, y, channel));
            widest = std::max(widest, std::isnan(gap) ? INFINITY : gap);
        }
        return widest;
    });
    const double share = shareAbove(gaps, check.tolerance);
    if (check.kind == CheckKind::Differs) {
        return share < check.share ? MaybeFlaw({"unchanged", share * 100}) : std::nullopt;
    }
    if (share <= check.outliers) {
        return std::nullopt;
    }
    return PictureFlaw{check.kind == CheckKind::Same ? "changed" : "unlike-target", std::ranges::max(gaps.values),
                       share * 100, beyond(gaps, check.tolerance)};
}

/// The jump in a derivative at the middle of a line of samples, which `sample` gives by their distance from there.
/// A jump shows in the next difference up, spread over `order + 1` pixels. Their sum is set against the sums on
/// either side: on a smooth stretch, and at a jump of a higher derivative, it lies between them.
double jumpAlong(const auto& sample, int order) {
    const auto derivative = [&](int from) {
        return order == 0   ? sample(from)
               : order == 1 ? sample(from + 1) - sample(from)
                            : sample(from + 1) - 2 * sample(from) + sample(from - 1);
    };
    const int width = order + 1;
    const auto rise = [&](int from) { return derivative(from + width) - derivative(from); };
    const int start = order == 0 ? 0 : -1;
    const double before = rise(start - width);
    const double after = rise(start + width);
    const double here = rise(start);
    const double excess = std::max({0.0, here - std::max(before, after), std::min(before, after) - here});
    // A peak of the next derivative stands out too, but only by a few times what its flanks go on falling.
    const double flanks =
        std::max(std::abs(before - rise(start - 2 * width)), std::abs(after - rise(start + 2 * width)));
    return excess > 3 * flanks ? excess : 0;
}

MaybeFlaw findJumps(const PlannedCheck& check, const PixelValues& plane, double pixelsPerCell) {
    const int reach = 3 * check.order + 3;
    const auto fits = [reach](int place, int length) { return place >= reach && place + reach < length; };
    const double perCell = std::pow(pixelsPerCell, check.order);
    const PixelValues jumps = forEachPixel(plane.size, [&](int x, int y) {
        const auto across = [&](int step) -> double { return plane.at(x + step, y); };
        const auto upwards = [&](int step) -> double { return plane.at(x, y + step); };
        return perCell * std::max(fits(x, plane.size.width) ? jumpAlong(across, check.order) : 0,
                                  fits(y, plane.size.height) ? jumpAlong(upwards, check.order) : 0);
    });
    const double worst = std::ranges::max(jumps.values);
    if (worst <= check.tolerance) {
        return std::nullopt;
    }
    constexpr std::array<std::string_view, 3> names{"jumps", "slope-jumps", "curvature-jumps"};
    return PictureFlaw{names.at(check.order), worst, 0, beyond(jumps, check.tolerance)};
}

MaybeFlaw findRangeFlaw(const PlannedCheck& check, const PixelValues& plane) {
    const auto [lowest, highest] = std::ranges::minmax(plane.values);
    const double width = check.high - check.low;
    const double rounding = 1e-4 * width;
    if (lowest < check.low - rounding || highest > check.high + rounding) {
        const auto excess = [&](int x, int y) {
            return std::max(check.low - plane.at(x, y), plane.at(x, y) - check.high);
        };
        return PictureFlaw{"out-of-range", lowest, highest, beyond(forEachPixel(plane.size, excess), rounding)};
    }
    return highest - lowest < check.span * width ? MaybeFlaw({"narrow-range", lowest, highest}) : std::nullopt;
}

MaybeFlaw findSeam(const PixelValues& plane) {
    Image picture(plane.size, {1, SampleType::Float32});
    std::memcpy(picture.bytes().data(), plane.values.data(), picture.bytes().size());
    const SeamScore score = seamScore(picture);
    if (score.seamless()) {
        return std::nullopt;
    }
    const bool sideways = score.leftRight >= score.topBottom;
    const int right = plane.size.width - 1;
    const int top = plane.size.height - 1;
    const PixelValues steps = forEachPixel(plane.size, [&](int x, int y) {
        return sideways ? (x % right == 0 ? std::abs(plane.at(0, y) - plane.at(right, y)) : 0)
                        : (y % top == 0 ? std::abs(plane.at(x, 0) - plane.at(x, top)) : 0);
    });
    return PictureFlaw{sideways ? "seam-sideways" : "seam-upwards", std::ranges::max(steps.values), 0, steps};
}

/// The size of the correlation between the pixels of `area` and their partners. A flat picture predicts itself.
double correlationWith(const PixelValues& plane, Size area, const auto& partnerOf) {
    const std::vector<float> own = forEachPixel(area, [&](int x, int y) { return plane.at(x, y); }).values;
    const std::vector<float> partners = forEachPixel(area, partnerOf).values;
    const double spread = std::sqrt(covarianceOf(own, own) * covarianceOf(partners, partners));
    return spread > 0 ? std::abs(covarianceOf(own, partners)) / spread : 1;
}

MaybeFlaw findRelation(const PlannedCheck& check, const PixelValues& plane) {
    constexpr int reach = 3;
    const int width = plane.size.width;
    const int height = plane.size.height;
    PictureFlaw strongest{"related"};
    for (int up = 0; up <= reach; ++up) {
        for (int right = up == 0 ? 1 : -reach; right <= reach; ++right) {
            const auto neighbour = [&](int x, int y) { return plane.at((x + right + width) % width, y + up); };
            const double correlation = correlationWith(plane, {width, height - up}, neighbour);
            // Among equals, the nearest is the easiest to see.
            if (correlation > strongest.found + 1e-3) {
                strongest.found = correlation;
                strongest.other = std::max(up, std::abs(right));
            }
        }
    }
    if (strongest.found > check.tolerance) {
        return strongest;
    }
    const int side = std::min(width, height);
    const double mirrored = correlationWith(plane, {side, side}, [&](int x, int y) { return plane.at(y, x); });
    return mirrored > check.tolerance ? MaybeFlaw({"mirrored", mirrored}) : std::nullopt;
}

MaybeFlaw findChannelFlaw(const PlannedCheck& check, const CheckEvidence& evidence, int channel) {
    const Image& picture = evidence.picture;
    const auto plane = forEachPixel(picture.size(), [&](int x, int y) { return sampleOf(picture, x, y, channel); });
    const auto statistics = [&] { return statisticsOf(picture, channel + 1).channels.back(); };
    const auto within = [&](std::string_view name, double found, double unit = 1) {
        return found < check.low || found > check.high ? MaybeFlaw({name, found * unit}) : std::nullopt;
    };
    switch (check.kind) {
    case CheckKind::Continuous: return findJumps(check, plane, evidence.pixelsPerCell);
    case CheckKind::Range: return findRangeFlaw(check, plane);
    case CheckKind::Mean: return within("wrong-mean", statistics().mean);
    case CheckKind::Deviation: return within("wrong-deviation", statistics().deviation);
    case CheckKind::Coverage: return within("wrong-coverage", coverageAbove(picture, channel, check.threshold), 100);
    case CheckKind::Tiles: return findSeam(plane);
    case CheckKind::Unrelated: return findRelation(check, plane);
    default: return std::nullopt;
    }
}

} // namespace

std::optional<PictureFlaw> findFlaw(const PlannedCheck& check, const CheckEvidence& evidence) {
    const Image& picture = evidence.picture;
    const PixelValues broken = forEachPixel(picture.size(), [&](int x, int y) {
        return std::ranges::any_of(check.channels, [&](int c) { return !std::isfinite(sampleOf(picture, x, y, c)); });
    });
    if (const double share = shareAbove(broken, 0); share > 0) {
        return PictureFlaw{"not-a-number", share * 100, 0, broken};
    }
    if (evidence.reference != nullptr) {
        return findDifference(check, picture, *evidence.reference);
    }
    for (const int channel : check.channels) {
        if (auto flaw = findChannelFlaw(check, evidence, channel)) {
            return flaw;
        }
    }
    return std::nullopt;
}

} // namespace noiselab
