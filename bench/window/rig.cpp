#include "rig.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <thread>

namespace noiselab::bench {

std::unique_ptr<test::Process> Rig::launch(const std::vector<std::string>& command) const {
    std::filesystem::remove_all(home / ".local");
    test::ProcessOptions options{home.path(),
                                 {{"DISPLAY", desktop.name()},
                                  {"HOME", home.path()},
                                  {"XDG_STATE_HOME", ""},
                                  {"XDG_CACHE_HOME", ""},
                                  {"NOISELAB_PLACES", places.path()}}};
    options.environment.insert(environment.begin(), environment.end());
    return std::make_unique<test::Process>(command, options);
}

std::unique_ptr<test::Process> Rig::open(std::vector<std::string> arguments) const {
    places.remove();
    arguments.insert(arguments.begin(), test::noiselabProgram());
    std::ignore = timeUntil([] {}, [this] { return desktop.frontWindow() == 0; });
    auto app = launch(arguments);
    std::ignore = timeUntil([] {}, [this] { return desktop.title().ends_with(" - noiselab"); });
    return app;
}

test::Area Rig::knobOf(const std::string& uniform) const {
    const test::Point end = areaOf(uniform + "/0/toggle").at(1, 0.5);
    return {{end.x - 29, end.y}, {1, 1}};
}

Milliseconds Rig::timeUntil(const std::function<void()>& cause, const std::function<bool()>& effect) {
    const auto start = std::chrono::steady_clock::now();
    cause();
    while (!effect()) {
        if (std::chrono::steady_clock::now() - start > std::chrono::seconds(60)) {
            throw std::runtime_error("the screen never showed what was expected");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return std::chrono::steady_clock::now() - start;
}

double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

void printSpread(std::string_view name, std::vector<double> samples) {
    std::ranges::sort(samples);
    fmt::print("| {} | {:.0f} ms | {:.0f} ms | {:.0f} ms |\n", name, median(samples), samples[samples.size() * 9 / 10],
               samples.back());
}

} // namespace noiselab::bench
