#include "rig.hpp"

#include "os/read_file.hpp"
#include "support/draw.hpp"

#include <algorithm>
#include <random>
#include <thread>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

void printHeading() {
    fmt::print("| from input to the screen | median | 9 in 10 | worst |\n| --- | --- | --- | --- |\n");
}

void printRow(std::string_view name, std::vector<double> samples) {
    std::ranges::sort(samples);
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms |\n", name, median(samples), samples[samples.size() * 9 / 10],
               samples.back());
}

/// The time from each `act` until `area` looks different. `takeBack` runs after each, and is not timed.
std::vector<double> answersTo(const Rig& rig, test::Area area, const std::function<void(int)>& act,
                              std::chrono::milliseconds pause, const std::function<void()>& takeBack = nullptr) {
    constexpr int rounds = 40;
    std::mt19937 random(1);
    std::vector<double> samples;
    for (int round = 0; round < rounds; ++round) {
        std::this_thread::sleep_for(pause + 1ms * (random() % 60));
        const test::Screenshot before = rig.desktop.screenshot(area);
        samples.push_back(
            Rig::timeUntil([&] { act(round); }, [&] { return rig.desktop.screenshot(area) != before; }).count());
        if (takeBack) {
            // In one frame with the next act, it would leave the screen as it is.
            const test::Screenshot after = rig.desktop.screenshot(area);
            std::ignore = Rig::timeUntil(takeBack, [&] { return rig.desktop.screenshot(area) != after; });
        }
    }
    return samples;
}

/// The shader with its `main` run many times over. Each run starts from the last, so that none can be skipped.
std::string slowed(const std::string& shader, int times) {
    return fmt::format(
        "vec4 carried;\n#define main once\n#define gl_FragCoord (gl_FragCoord + carried)\n{}\n#undef main\n"
        "uniform int uTimes = {};\n"
        "void main() {{ for (int i = 0; i < uTimes; i++) {{ once(); carried = 0.001 * gl_FragColor; }} }}\n",
        shader, times);
}

/// Flips a switch among the controls, again and again.
void timeSlowShader(std::string_view name, const std::string& shader) {
    const Rig rig({1920, 1080});
    const auto app = rig.open({rig.home.write("slow.frag", "uniform bool uSwitch;\n" + shader), "--size", "1920x1080"});
    const test::Area knob = rig.knobOf("uSwitch");
    rig.desktop.moveTo(knob.corner);
    std::this_thread::sleep_for(2s);
    printRow(name, answersTo(
                       rig, knob, [&](int) { rig.desktop.tapButton(); }, 150ms));
}

void timeTyping(int lines) {
    std::string shader;
    for (int line = 1; line < lines; line += 5) {
        shader += fmt::format("float step{0}(float x) {{\n    float y = sin(x * {0}.5) + 0.25;\n    // Folds it back.\n"
                              "    return fract(y * y);\n}}\n",
                              line);
    }
    const Rig rig;
    const auto app = rig.open(
        {rig.home.write("long.frag", "\n" + shader + "void main() { gl_FragColor = vec4(step1(gl_FragCoord.x)); }")});
    const test::Point start = rig.places.inCode(1, 1);
    rig.desktop.click(start);
    rig.desktop.type("// ");
    std::this_thread::sleep_for(2s);
    printRow(fmt::format("a key in a comment, in {} lines", lines),
             answersTo(
                 rig, {start, {420, 1}}, [&](int) { rig.desktop.tapKey("x"); }, 70ms));

    // The first letter of a statement in `main` has every function of the file to offer.
    rig.desktop.send({"key", "ctrl+End", "Left", "Return", "ctrl+space"});
    const test::Area list = rig.places.waitFor("completions");
    rig.desktop.press("Escape");
    std::this_thread::sleep_for(2s);
    const auto type = [&](int) { rig.desktop.tapKey("s"); };
    const auto erase = [&] { rig.desktop.tapKey("BackSpace"); };
    const test::Area caret = rig.places.waitFor("code/caret");
    printRow(fmt::format("a key in code, in {} lines", lines),
             answersTo(rig, {{caret.corner.x, caret.centre().y}, {caret.size.width, 1}}, type, 100ms, erase));
    // Only the list can change this strip, since it lies to the right of all the text.
    const test::Area strip{{list.corner.x + list.size.width - 12, list.corner.y + 10}, {4, 1}};
    printRow(fmt::format("its completions, in {} lines", lines), answersTo(rig, strip, type, 100ms, erase));
}

/// The second time through the course, so that the driver's cache is warm.
void timeLessonSwitches() {
    const Rig rig;
    const auto app = rig.open({});
    rig.desktop.press("space");
    const test::Area middle{rig.areaOf("quad").at(0.25, 0.5), {320, 1}};
    std::vector<double> samples;
    for (const char* key : {"Next", "Prior"}) {
        samples.clear();
        for (int lesson = 1; lesson < 30; ++lesson) {
            std::this_thread::sleep_for(600ms);
            const test::Screenshot before = rig.desktop.screenshot(middle);
            samples.push_back(Rig::timeUntil([&] { rig.desktop.tapKey(key); },
                                             [&] { return rig.desktop.screenshot(middle) != before; })
                                  .count());
        }
    }
    printRow("the next lesson's picture", samples);
}

} // namespace

void timeEditor() {
    printHeading();
    timeTyping(5000);
}

void timeAnswers(const std::string& heavyShader) {
    const std::string heavy = test::must(readFile(heavyShader)).bytes;
    printHeading();
    timeSlowShader("a click, with the heavy shader playing at 1920×1080", heavy);
    timeSlowShader("the same, 50 times slower", slowed(heavy, 50));
    timeTyping(5000);
    timeLessonSwitches();
    fmt::print("\n");
}

} // namespace noiselab::bench
