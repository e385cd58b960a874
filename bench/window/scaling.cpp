#include "rig.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <thread>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

struct Scenario {
    std::string_view title;
    /// Makes its files at a scale of 1 or 10, and returns declarations that end in a `float more()`.
    std::function<std::string(const Rig&, int scale)> prepare;
    /// Pressed once the window is up.
    const char* chord = nullptr;
};

std::string repeated(int count, const std::function<std::string(int)>& text) {
    std::string all;
    for (int number = 0; number < count; ++number) {
        all += text(number);
    }
    return all;
}

std::string fiveLines(int number) {
    return fmt::format(
        "// Layer {0}.\nfloat layer{0}(float x) {{\n    float y = cos(x * {0}.25);\n    return y * y;\n}}\n", number);
}

constexpr const char* nothingMore = "float more() { return 0.0; }\n";

std::string manyControls(const Rig& /*unused*/, int scale) {
    const auto declaration = [](int number) {
        return fmt::format("uniform float u{}; // @range(0, 1) Help\n", number);
    };
    const auto term = [](int number) { return fmt::format(" + u{}", number); };
    return repeated(30 * scale, declaration) + "float more() { return 0.0" + repeated(30 * scale, term) + "; }\n";
}

std::string manyIncludes(const Rig& rig, int scale) {
    const auto include = [&](int number) {
        return fmt::format("#include \"{}\"\n",
                           rig.home.write(fmt::format("lib/{}.glsl", number), fiveLines(number)).string());
    };
    return repeated(30 * scale, include) + nothingMore;
}

std::string largeTexture(const Rig& rig, int scale) {
    const std::string edge = std::to_string(std::lround(1024 * std::sqrt(scale)));
    test::runNoiselab({"render", "marble", "--size", edge, "-o", rig.home / "rock.png"});
    return "uniform sampler2D uRock; // rock.png\nfloat more() { return texture2D(uRock, vec2(0.5)).r; }\n";
}

std::string largeState(const Rig& rig, int scale) {
    const auto shader = [](int number) {
        const auto value = [](int index) { return fmt::format(R"({}"u{}":[0.5,1,2])", index == 0 ? "" : ",", index); };
        return fmt::format(R"({}"/old/{}.frag":{{"values":{{{}}}}})", number == 0 ? "" : ",", number,
                           repeated(20, value));
    };
    rig.home.write("state/noiselab/state.json", R"({"version":1,"shaders":{)" + repeated(100 * scale, shader) + "}}");
    return nothingMore;
}

std::string fullFolder(const Rig& rig, int scale) {
    for (int number = 0; number < 1000 * scale; ++number) {
        rig.home.write(fmt::format("{}.frag", number), "");
    }
    return nothingMore;
}

std::array<double, 3> timeScenario(const Scenario& scenario, int scale) {
    const Rig rig;
    const std::string declarations = scenario.prepare(rig, scale);
    const auto save = [&](int green) {
        rig.home.write("a.frag", fmt::format("{}uniform float uTime;\nvoid main() {{ gl_FragColor = vec4(1e-9 * (uTime "
                                             "+ more()), {}.0 / 255.0, 1.0, 1.0); }}\n",
                                             declarations, green));
    };
    const auto shows = [&](int green) {
        return [&rig, green] { return test::near(rig.desktop.pixel(onPicture), green << 8 | 255, 1); };
    };
    save(0);
    std::unique_ptr<test::Process> app;
    const std::vector<std::string> command{"env", "XDG_STATE_HOME=" + (rig.home / "state").string(),
                                           test::noiselabProgram(), "a.frag"};
    const Milliseconds start = Rig::timeUntil([&] { app = rig.launch(command); }, shows(0));
    std::vector<double> saves;
    for (int green = 40; green <= 200; green += 40) {
        std::this_thread::sleep_for(300ms);
        saves.push_back(Rig::timeUntil([&] { save(green); }, shows(green)).count());
    }
    if (scenario.chord != nullptr) {
        rig.desktop.press(scenario.chord);
    }
    std::this_thread::sleep_for(700ms);
    const auto before = app->processorTime();
    std::this_thread::sleep_for(1s);
    return {start.count(), median(saves), 100 * ((app->processorTime() - before) / 1s)};
}

} // namespace

void timeScaling() {
    const std::array<Scenario, 7> scenarios{{
        {"one line", [](const Rig&, int) { return nothingMore; }},
        {"1,000 lines, in the code panel",
         [](const Rig&, int scale) { return repeated(200 * scale, fiveLines) + nothingMore; }},
        {"30 controls", manyControls},
        {"30 includes", manyIncludes},
        {"a 1024² texture", largeTexture},
        {"100 shaders remembered", largeState},
        {"1,000 files, in the dialog", fullFolder, "ctrl+o"},
    }};
    fmt::print("| usual, then ten times as large | start to picture | save to pixels | share of a core, playing |\n| "
               "--- | --- | --- | --- |\n");
    for (const Scenario& scenario : scenarios) {
        const auto usual = timeScenario(scenario, 1);
        const auto large = timeScenario(scenario, 10);
        fmt::print("| {} | {:.0f}, {:.0f} ms | {:.0f}, {:.0f} ms | {:.0f}, {:.0f}% |\n", scenario.title, usual[0],
                   large[0], usual[1], large[1], usual[2], large[2]);
    }
    fmt::print("\n");
}

} // namespace noiselab::bench
