#include "rig.hpp"

#include <fmt/core.h>

#include <array>
#include <random>
#include <thread>

namespace noiselab::bench {
namespace {

using namespace std::chrono_literals;

constexpr int rounds = 11;

struct Samples {
    std::vector<double> start;
    std::vector<double> reload;
    double idleShare = 0;
};

std::string oneLineShader(test::Rgb colour) {
    return fmt::format("void main() {{ gl_FragColor = vec4({}.0, {}.0, {}.0, 255.0) / 255.0; }}\n", colour >> 16,
                       (colour >> 8) & 255, colour & 255);
}

/// One start and one save. The saved colour is new each time, so that the driver's cache cannot help.
void sampleOnce(const Rig& rig, const std::vector<std::string>& command, int round, Samples& samples) {
    constexpr test::Rgb first = 0xc04080;
    const auto shows = [&](test::Rgb colour) {
        return [&rig, colour] { return test::near(rig.desktop.pixel(onPicture), colour, 1); };
    };
    std::ignore = Rig::timeUntil([&] { rig.home.write("a.frag", oneLineShader(first)); },
                                 [&] { return rig.desktop.frontWindow() == 0; });
    std::unique_ptr<test::Process> program;
    samples.start.push_back(Rig::timeUntil([&] { program = rig.launch(command); }, shows(first)).count());

    // glslViewer polls, and tells saves apart by whole seconds. The jitter meets every phase of its polling.
    std::mt19937 random(round);
    std::this_thread::sleep_for(1100ms + 1ms * (random() % 500));
    const test::Rgb next = 0x008000 + round * 0x000808;
    samples.reload.push_back(
        Rig::timeUntil([&] { rig.home.write("a.frag", oneLineShader(next)); }, shows(next)).count());

    if (round == 0) {
        std::this_thread::sleep_for(1s);
        const auto before = program->processorTime();
        std::this_thread::sleep_for(4s);
        samples.idleShare = (program->processorTime() - before) / 4s;
    }
}

} // namespace

void compareWithPeer(const std::string& glslViewer) {
    const Rig rig;
    const std::array<std::vector<std::string>, 2> commands{
        {{test::noiselabProgram(), "a.frag", "--size", "1280x720"},
         {glslViewer, "a.frag", "--noncurses", "-x", "0", "-y", "0", "-w", "1280", "-h", "720"}}};
    std::array<Samples, 2> samples;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t program = 0; program < commands.size(); ++program) {
            sampleOnce(rig, commands[program], round, samples[program]);
        }
    }
    const auto& [ours, theirs] = samples;
    fmt::print("| | noiselab | glslViewer | glslViewer / noiselab |\n| --- | --- | --- | --- |\n");
    for (const auto& [name, times] :
         {std::pair{"save to pixels", &Samples::reload}, {"start to first picture", &Samples::start}}) {
        fmt::print("| {} | {:.0f} ms | {:.0f} ms | {:.2f} |\n", name, median(ours.*times), median(theirs.*times),
                   median(theirs.*times) / median(ours.*times));
    }
    fmt::print("| share of a core while nothing moves | {:.2f}% | {:.2f}% | |\n\n", 100 * ours.idleShare,
               100 * theirs.idleShare);
}

} // namespace noiselab::bench
