// Measures one shader, and prints one line of JSON. The scripts beside it run it on many.

#include "rig.hpp"

#include "debugger/results/trace_reader.hpp"
#include "os/deep_stack.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace {

using namespace noiselab;
using bench::DebugRig;
using test::must;

/// Traces nine pixels of each pass, and gives each one's `ColourMatch`.
void compareColoursOf(const std::filesystem::path& shader) {
    constexpr Size size{64, 48};
    DebugRig rig(shader, size);
    std::fputs("compiled\n", stdout);
    std::fflush(stdout);
    std::vector<int> matches;
    for (std::size_t pass = 0; pass < rig.renderer.sketch().passes.size(); ++pass) {
        rig.frame.moment.inputs.shownPass = pass;
        for (const int y : {7, 24, 41}) {
            for (const int x : {10, 33, 52}) {
                const TraceReader reader(
                    must(rig.debugger.trace(rig.frame.forDebugger(), {.pixel = {x, y}, .maxRecords = 200})));
                matches.push_back(static_cast<int>(reader.trace().match));
            }
        }
    }
    fmt::print("{{\"matches\": [{}]}}\n", fmt::join(matches, ", "));
}

/// Runs the instruments that draw the whole picture, to see that the driver takes them.
void tryPictureInstruments(const std::filesystem::path& shader) {
    DebugRig rig(shader, {16, 12});
    std::fputs("compiled\n", stdout);
    std::fflush(stdout);
    must(rig.debugger.previews(rig.frame.forDebugger(), {}));
    must(rig.debugger.profile(rig.frame.forDebugger()));
    fmt::print("{{\"faults\": {}}}\n", must(rig.debugger.faults(rig.frame.forDebugger())).faults.size());
}

void measureSpeed(const std::filesystem::path& shader) {
    constexpr int runs = 3;
    constexpr std::size_t previewCount = 12;
    DebugRig rig(shader, {570, 380});
    const DebugFrame frame = rig.frame.forDebugger();
    // On a mesh, it moves to the left until something covers the pixel.
    TraceRequest traced{.pixel = {280, 200}};
    while (traced.pixel.x > 0 && must(rig.debugger.trace(frame, traced)).end == TraceEnd::Uncovered) {
        traced.pixel.x -= 20;
    }
    std::size_t steps = 0;
    const double traceTime = bench::bestMilliseconds(
        runs, [&] { steps = TraceReader(must(rig.debugger.trace(frame, traced))).steps().size(); });
    const auto lines = must(previewLinesOf(rig.renderer.sketch(), rig.renderer.sketch().passes.size() - 1, rig.files));
    PreviewRequest request;
    for (std::size_t index = 0; index < previewCount && !lines.empty(); ++index) {
        const glsl::PreviewLine& line = lines[index * lines.size() / previewCount];
        request.lines.push_back({line.file, line.line});
    }
    const double previewTime = bench::bestMilliseconds(runs, [&] { must(rig.debugger.previews(frame, request)); });
    const double frameTime = bench::bestMilliseconds(runs, [&] {
        rig.renderer.advance(rig.frame.buffers, frame.inputs, {});
        rig.drawFrame();
    });
    fmt::print("{{\"steps\": {}, \"traceMs\": {:.2f}, \"previewsMs\": {:.2f}, \"frameMs\": {:.2f}}}\n", steps,
               traceTime, previewTime, frameTime);
}

} // namespace

int main(int argc, char** argv) {
    allowDeepStack();
    const std::map<std::string_view, void (*)(const std::filesystem::path&)> modes{
        {"colours", compareColoursOf},
        {"instruments", tryPictureInstruments},
        {"speed", measureSpeed},
        {"removal", bench::measureRemoval}};
    try {
        if (argc != 3 || !modes.contains(argv[1])) {
            throw std::runtime_error("usage: trace_bench colours|instruments|speed|removal SHADER");
        }
        modes.at(argv[1])(argv[2]);
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
