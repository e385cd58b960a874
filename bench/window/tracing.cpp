#include "rig.hpp"

#include <fmt/format.h>

#include <thread>
#include <utility>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

/// Sweeps the pointer over the picture, and counts how often the traced pixel's coordinates change on the screen.
double tracesASecond(const Rig& rig) {
    constexpr int moves = 200;
    const test::Area quad = rig.areaOf("quad");
    const test::Area bar = rig.areaOf("debug").band(0.5, 0.55);
    std::vector<std::string> sweep{"xdotool"};
    for (int move = 0; move < moves; ++move) {
        const test::Point point = quad.at(0.1 + 0.8 * move / moves, 0.5);
        sweep.insert(sweep.end(), {"mousemove", std::to_string(point.x), std::to_string(point.y), "sleep", "0.01"});
    }
    test::Screenshot last = rig.desktop.screenshot(bar);
    int changes = 0;
    const auto start = std::chrono::steady_clock::now();
    const test::Process pointer(sweep, {.environment = {{"DISPLAY", rig.desktop.name()}}});
    while (!pointer.ended()) {
        std::this_thread::sleep_for(4ms);
        const test::Screenshot before = std::exchange(last, rig.desktop.screenshot(bar));
        changes += before == last ? 0 : 1;
    }
    return changes / std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

void timeTracing(const std::vector<std::string>& ids) {
    const Rig rig;
    fmt::print("| lesson | first trace | traces a second |\n| --- | --- | --- |\n");
    for (const std::string& id : ids) {
        const auto app = rig.open({id});
        std::this_thread::sleep_for(500ms);
        const Milliseconds first =
            Rig::timeUntil([&] { rig.desktop.tapKey("F6"); }, [&] { return !rig.places.find("trace steps").empty(); });
        fmt::print("| {} | {:.0f} ms | {:.0f} |\n", id, first.count(), tracesASecond(rig));
    }
    fmt::print("\n");
}

} // namespace noiselab::bench
