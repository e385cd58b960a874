#include "rig.hpp"

#include <fmt/core.h>

#include <cmath>
#include <thread>
#include <utility>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

/// Prints how long `job` takes until `done`, and the longest that the playing clock stood still meanwhile.
void timeJob(const Rig& rig, std::string_view name, const std::function<void()>& job,
             const std::function<bool()>& done) {
    const test::Area field = rig.areaOf("timeline/time").inset(6);
    test::Screenshot last = rig.desktop.screenshot(field);
    auto lastFrame = std::chrono::steady_clock::now();
    Milliseconds longest{};
    const Milliseconds taken = Rig::timeUntil(job, [&] {
        const auto now = std::chrono::steady_clock::now();
        const test::Screenshot before = std::exchange(last, rig.desktop.screenshot(field));
        longest = std::max<Milliseconds>(longest, now - lastFrame);
        lastFrame = before == last ? lastFrame : now;
        return done();
    });
    fmt::print("| {} | {:.2f} s | {:.0f} ms |\n", name, taken.count() / 1000, longest.count());
}

/// A bumpy square of `2 * cells * cells` triangles.
std::string bumpySquare(int cells) {
    std::string text;
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x) {
            text += fmt::format("v {} {} {:.4f}\n", x, y, 9 * std::sin(x * 0.05) * std::cos(y * 0.07));
        }
    }
    for (int corner = 1; corner < cells * (cells + 1); ++corner) {
        if (corner % (cells + 1) != 0) {
            text += fmt::format("f {0} {1} {2}\nf {0} {2} {3}\n", corner, corner + 1, corner + cells + 2,
                                corner + cells + 1);
        }
    }
    return text;
}

} // namespace

void timeSlowJobs() {
    const Rig rig;
    fmt::print("| in the window, while it plays | takes | longest between two frames |\n| --- | --- | --- |\n");
    for (const char* height : {"1080", "4096"}) {
        const auto app = rig.open({"perlin"});
        rig.desktop.press("ctrl+e");
        rig.click("export/height");
        rig.desktop.type(height);
        rig.desktop.send({"key", "Return", "Escape", "space"});
        std::this_thread::sleep_for(1s);
        timeJob(
            rig, fmt::format("saving `perlin`, {} high", height), [&] { rig.desktop.tapKey("s"); },
            [&] { return app->output().find("Saved") != std::string::npos; });
    }
    const auto mesh = rig.home.write("large.obj", bumpySquare(708));
    const auto app = rig.open({rig.home.write(
        "green.frag", "uniform float uTime;\nvoid main() { gl_FragColor = vec4(0.0, 1.0, 1e-9 * uTime, 1.0); }")});
    std::this_thread::sleep_for(1s);
    const test::Area quad = rig.areaOf("quad");
    timeJob(
        rig, "opening an OBJ of a million triangles", [&] { rig.desktop.drop(mesh, quad.centre()); },
        [&] { return rig.desktop.pixel(quad.at(0.02, 0.98)) != 0x00ff00; });
    fmt::print("\n");
}

} // namespace noiselab::bench
