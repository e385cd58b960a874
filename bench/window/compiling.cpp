#include "rig.hpp"

#include "os/read_file.hpp"
#include "support/draw.hpp"

#include <fmt/format.h>

#include <random>
#include <thread>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

constexpr int compileRounds = 11;

/// The shader with its picture replaced by a colour that the screen can be checked for. The driver must still compile
/// all of it, and each `variant` is another program.
std::string tinted(const std::string& shader, int green, int variant = 0) {
    const bool isShadertoy = shader.find("mainImage") != std::string::npos;
    const std::string_view colour = isShadertoy ? "colour" : "gl_FragColor";
    std::string rest = fmt::format("dot({}.rgb, vec3(1))", colour);
    for (int term = 0; term < variant; ++term) {
        rest = fmt::format("sin({})", rest);
    }
    return fmt::format("uniform bool uSwitch;\n#define {0} given\n{1}\n#undef {0}\n"
                       "void {0}({2}) {{\n    given({3});\n    {4} = vec4(1e-4 * {5}, {6}.0 / 255.0, 1, 1);\n}}\n",
                       isShadertoy ? "mainImage" : "main", shader, isShadertoy ? "out vec4 colour, vec2 pixel" : "",
                       isShadertoy ? "colour, pixel" : "", colour, rest, green);
}

const std::string quickShader = "void mainImage(out vec4 colour, vec2 pixel) { colour = vec4(sin(iTime)); }";

/// A window on `a.frag`, with the driver's cache off.
class EditedShader {
public:
    explicit EditedShader(const std::string& first) {
        rig.environment["MESA_SHADER_CACHE_DISABLE"] = "true";
        app = rig.open({rig.home.write("a.frag", tinted(first, 0))});
        middle_ = rig.areaOf("quad").centre();
        std::ignore = Rig::timeUntil([] {}, [this] { return shows(0); });
        std::this_thread::sleep_for(500ms);
    }

    [[nodiscard]] bool shows(int green) const { return test::near(rig.desktop.pixel(middle_), green << 8 | 255, 1); }
    void save(const std::string& text) const { rig.home.write("a.frag", text); }
    [[nodiscard]] double timeSave(const std::string& text, int green) const {
        return Rig::timeUntil([&] { save(text); }, [&] { return shows(green); }).count();
    }

    Rig rig;
    std::unique_ptr<test::Process> app;

private:
    test::Point middle_;
};

void timeClicksWhileCompiling(const std::string& slow) {
    const EditedShader edited(quickShader);
    const test::Area knob = edited.rig.knobOf("uSwitch");
    edited.rig.desktop.moveTo(knob.corner);
    std::mt19937 random(1);
    std::vector<double> samples;
    for (int round = 1; round <= 40; ++round) {
        edited.save(tinted(slow, 200, round));
        std::this_thread::sleep_for(20ms + 1ms * (random() % 200));
        const test::Screenshot before = edited.rig.desktop.screenshot(knob);
        samples.push_back(Rig::timeUntil([&] { edited.rig.desktop.tapButton(); },
                                         [&] { return edited.rig.desktop.screenshot(knob) != before; })
                              .count());
    }
    printSpread("a click", samples);
}

void timeOvertaking(const std::string& slow) {
    const EditedShader edited(quickShader);
    std::vector<double> samples;
    for (int round = 1; round <= compileRounds; ++round) {
        edited.save(tinted(slow, 200, round));
        std::this_thread::sleep_for(300ms);
        samples.push_back(edited.timeSave(tinted(quickShader, 10 * round, round), 10 * round));
        std::this_thread::sleep_for(400ms);
    }
    printSpread("a newer save, of a small shader", samples);
}

void timeQuitting(const std::string& slow) {
    std::vector<double> samples;
    for (int round = 0; round < 5; ++round) {
        const EditedShader edited(quickShader);
        edited.save(tinted(slow, 200));
        std::this_thread::sleep_for(300ms);
        samples.push_back(
            Rig::timeUntil([&] { edited.rig.desktop.press("ctrl+q"); }, [&] { return edited.app->ended(); }).count());
    }
    printSpread("quitting", samples);
}

/// Each save changes one number. The first is left out, since it starts the compile that serves the others.
void timeNumberEdits(std::string_view name, const std::string& shader) {
    const EditedShader edited(shader);
    const Milliseconds first(edited.timeSave(tinted(shader, 10), 10));
    std::this_thread::sleep_for(2 * first + 300ms);
    std::vector<double> samples;
    for (int round = 2; round <= compileRounds + 1; ++round) {
        samples.push_back(edited.timeSave(tinted(shader, 10 * round), 10 * round));
        std::this_thread::sleep_for(400ms);
    }
    printSpread(fmt::format("{}, whose first change took {:.0f} ms", name, first.count()), samples);
}

} // namespace

void timeCompiles(const std::vector<std::string>& shaders) {
    const std::string slowest = test::must(readFile(shaders.front())).bytes;
    fmt::print("| while the driver compiles | median | 9 in 10 | worst |\n| --- | --- | --- | --- |\n");
    timeClicksWhileCompiling(slowest);
    timeOvertaking(slowest);
    timeQuitting(slowest);
    fmt::print("\n| a save that changes a number | median | 9 in 10 | worst |\n| --- | --- | --- | --- |\n");
    for (const std::filesystem::path shader : shaders) {
        timeNumberEdits(shader.filename().string(), test::must(readFile(shader)).bytes);
    }
    fmt::print("\n");
}

} // namespace noiselab::bench
