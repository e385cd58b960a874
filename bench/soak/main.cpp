// Reloads thousands of times with exports in between, and fails if the process holds more and more.
// Usage: soak_bench [RELOADS]

#include "gauges.hpp"
#include "user.hpp"

#include "base/text.hpp"
#include "support/draw.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace noiselab;
using namespace noiselab::bench;

using Rounds = std::vector<std::vector<Gauge>>;

void printRow(const User& user, const std::vector<Gauge>& gauges, bool withHeading) {
    std::string heading = "| reloads | exports |";
    std::string rule = "| --- | --- |";
    std::string row = fmt::format("| {} | {} |", user.reloads(), user.exports());
    for (const Gauge& gauge : gauges) {
        heading += fmt::format(" {} |", gauge.name);
        rule += " --- |";
        row += fmt::format(" {} |", gauge.value);
    }
    fmt::print("{}{}\n", withHeading ? fmt::format("{}\n{}\n", heading, rule) : "", row);
    std::fflush(stdout);
}

/// The first quarter of the run fills caches, so the last is compared with the second. Each counts at its lowest,
/// which a leak raises and a passing worker does not.
bool staysFlat(const Rounds& rounds) {
    const std::size_t quarter = rounds.size() / 4;
    bool flat = true;
    for (std::size_t index = 0; index < rounds.front().size(); ++index) {
        const auto lowestFrom = [&](std::size_t first) {
            const auto valueOf = [&](const std::vector<Gauge>& round) { return round[index].value; };
            return valueOf(std::ranges::min(std::span(rounds).subspan(first, quarter), {}, valueOf));
        };
        const Gauge& gauge = rounds.front()[index];
        const std::int64_t growth = lowestFrom(rounds.size() - quarter) - lowestFrom(quarter);
        fmt::print("{}: {:+}, {}\n", gauge.name, growth, growth > gauge.slack ? "GROWS" : "flat");
        flat = flat && growth <= gauge.slack;
    }
    return flat;
}

} // namespace

int main(int argc, char** argv) try {
    const int reloads = argc > 1 ? parseNumber<int>(argv[1]).value_or(0) : 5000;
    if (reloads < 4 * User::reloadsARound) {
        fmt::print(stderr, "usage: soak_bench [RELOADS], of at least {}\n", 4 * User::reloadsARound);
        return 2;
    }
    const test::Scratch home;
    setenv("HOME", home.path().c_str(), 1);
    unsetenv("XDG_STATE_HOME");
    // So that every reload is a whole compile.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    test::needGl();
    User user(home);
    Rounds rounds;
    while (user.reloads() < reloads) {
        user.workOneRound();
        rounds.push_back(readGauges());
        printRow(user, rounds.back(), rounds.size() == 1);
    }
    return staysFlat(rounds) ? 0 : 1;
} catch (const std::exception& failure) {
    fmt::print(stdout, "the soak stopped: {}\n", failure.what());
    return 1;
}
