#include "debugger/results/profile.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace noiselab {

void sumCosts(std::span<const glsl::CostTerm> terms, std::span<const double> counters, Profile& profile) {
    std::map<std::pair<std::string_view, int>, LineCost> lines;
    profile.work = 0;
    for (const glsl::CostTerm& term : terms) {
        LineCost& cost = lines.try_emplace({term.line.file, term.line.line}, LineCost{term.line}).first->second;
        const double count = counters[term.counter];
        cost.runs = std::max(cost.runs, term.countsRuns ? count : 0);
        cost.share += count * term.weight;
        profile.work += count * term.weight;
    }
    profile.lines.clear();
    for (auto& [place, cost] : lines) {
        cost.share = profile.work > 0 ? cost.share / profile.work : 0;
        profile.lines.push_back(std::move(cost));
    }
}

Image heatMapOf(const Profile& profile) {
    Image image(profile.heatSize, {});
    const float most = profile.heat.empty() ? 0 : std::ranges::max(profile.heat);
    auto byte = image.bytes().begin();
    for (const float work : profile.heat) {
        for (int channel = 0; channel < 3; ++channel) {
            const float level = most > 0 ? 3 * work / most - static_cast<float>(channel) : 0;
            *byte++ = static_cast<std::byte>(std::lround(255 * std::clamp(level, 0.0F, 1.0F)));
        }
        *byte++ = std::byte{255};
    }
    return image;
}

} // namespace noiselab
