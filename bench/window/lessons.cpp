#include "rig.hpp"

#include "lesson/course.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "support/draw.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

struct Playing {
    double framesASecond = 0;
    /// Of all the program's threads.
    Milliseconds processorTimeAFrame{};
    /// How many of the frames were drawn at less than full resolution.
    std::size_t roughFrames = 0;
};

/// The clock's field shows hundredths of a second, so it changes with every frame that reaches the screen.
Playing watch(const Rig& rig, const test::Process& app, std::chrono::seconds watched) {
    const test::Area field = rig.areaOf("timeline/time").inset(6);
    test::Screenshot last = rig.desktop.screenshot(field);
    const auto usedBefore = app.processorTime();
    const std::size_t saidBefore = app.output().size();
    int frames = 0;
    for (const auto end = std::chrono::steady_clock::now() + watched; std::chrono::steady_clock::now() < end;) {
        std::this_thread::sleep_for(5ms);
        const test::Screenshot before = std::exchange(last, rig.desktop.screenshot(field));
        frames += before == last ? 0 : 1;
    }
    Playing playing{frames / static_cast<double>(watched.count()),
                    (app.processorTime() - usedBefore) / std::max(frames, 1)};
    const std::string said = app.output();
    for (std::size_t at = saidBefore; (at = said.find("rough preview", at)) != std::string::npos; ++at) {
        ++playing.roughFrames;
    }
    return playing;
}

} // namespace

void timeLessons(const std::vector<std::string>& ids) {
    const Rig rig;
    fmt::print("| lesson | frames a second | frames at lower resolution |\n| --- | --- | --- |\n");
    const Course course =
        test::must(loadCourse({shippedPath("assets"), shippedPath("shaders"), readFile}, Language::English));
    for (const LessonEntry& lesson : course.lessons) {
        if (!ids.empty() && std::ranges::count(ids, lesson.id) == 0) {
            continue;
        }
        const auto app = rig.open({lesson.id, "--verbose"});
        std::this_thread::sleep_for(700ms);
        const Playing playing = watch(rig, *app, 2s);
        fmt::print("| {} | {:.0f} | {} |\n", lesson.id, playing.framesASecond, playing.roughFrames);
    }
    fmt::print("\n");
}

void timeInspector() {
    const Rig rig;
    fmt::print("| lesson | inspector view | processor time a frame | over the folded inspector |\n| --- | --- | --- | "
               "--- |\n");
    for (const char* lesson : {"perlin", "fbm"}) {
        const auto app = rig.open({lesson});
        const auto perFrame = [&] {
            rig.desktop.moveTo(rig.places.onQuad());
            std::this_thread::sleep_for(300ms);
            return watch(rig, *app, 1s).processorTimeAFrame;
        };
        for (const char* view : {"Value", "Histogram", "Slice", "Spectrum"}) {
            rig.click(fmt::format("inspector/{}", view));
            // In turns, so that a slow spell of the machine falls on both.
            std::vector<double> open;
            std::vector<double> ratios;
            for (int round = 0; round < 5; ++round) {
                open.push_back(perFrame().count());
                rig.desktop.press("i");
                ratios.push_back(open.back() / perFrame().count());
                rig.desktop.press("i");
            }
            fmt::print("| {} | {} | {:.1f} ms | {:+.0f}% |\n", lesson, view, median(open), 100 * (median(ratios) - 1));
        }
    }
    fmt::print("\n");
}

} // namespace noiselab::bench
