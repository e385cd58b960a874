#include "cli/commands.hpp"

#include "cli/debug_text.hpp"
#include "cli/open_shader.hpp"
#include "gl/headless_context.hpp"
#include "image/png_encoder.hpp"
#include "os/atomic_file.hpp"
#include "output/jobs/inspection_text.hpp"
#include "output/jobs/reached_frame.hpp"

// The subcommands that look into one frame: `inspect`, `trace` and `profile`.
namespace noiselab::cli {
namespace {

using FrameWork = std::function<Status(const OpenShader&, const Replay&)>;

Status checkFrameFlags(const FrameArguments& frame, Size size, std::optional<glm::ivec2> pixel) {
    if (std::max(size.width, size.height) > maxInspectEdge) {
        return error("usage", "a picture to inspect is at most {} pixels a side: give a --size", maxInspectEdge);
    }
    if (pixel && (pixel->x >= size.width || pixel->y >= size.height)) {
        return error("usage", "--pixel: {},{} is outside a picture of {}x{}", pixel->x, pixel->y, size.width,
                     size.height)
            .withHint("pixels count from 0,0 at the bottom left");
    }
    return readInputs(frame.inputs, size).status();
}

Status workOnFrame(const FrameArguments& frame, const ShaderSource& source, Size size, const FrameWork& work) {
    const auto context = gl::HeadlessContext::create(frame.device);
    RETURN_IF_FAILED(context);
    const auto shader = openShader(source, frame.arguments);
    RETURN_IF_FAILED(shader);
    const auto inputs = frameInputsFor(frame.inputs, source, *shader, size);
    const auto replay = inputs ? replayOf(source, *shader, *inputs, frame.inputs) : inputs.errors();
    Status done = replay ? work(*shader, *replay) : replay.errors();
    if (!done && done.firstError().location.file.empty()) {
        return done.firstError().in(source.argument);
    }
    return done;
}

ExitStatus runOnFrame(std::string_view subcommand, const FrameArguments& frame, std::optional<glm::ivec2> pixel,
                      const FrameWork& work) {
    const auto source = findShader(frame.shader);
    const Size size =
        frame.size.value_or(source && source->reopened ? source->reopened->metadata.size : defaultRenderSize);
    if (const Status sensible = checkFrameFlags(frame, size, pixel); !sensible) {
        return reportUsage(sensible.firstError(), subcommand);
    }
    return report(source ? workOnFrame(frame, *source, size, work) : source.errors());
}

Status printInspection(const InspectCommand& command, const OpenShader& shader, const Replay& replay) {
    const auto measured = inspectFrame(shader.renderer, shader.files, replay, command.query);
    RETURN_IF_FAILED(measured);
    print(measured->warnings);
    if (command.frame.json) {
        return printOut(reportAsJson(*measured));
    }
    std::string text = reportAsText(*measured);
    for (const Fault& fault : measured->faults.value_or(std::vector<Fault>())) {
        text += '\n' + describe(spokenCatalogue().translate(warningAbout(fault)));
    }
    return printOut(text);
}

Status printTrace(const TraceCommand& command, const OpenShader& shader, const Replay& replay) {
    const auto frame = reachFrame(shader.renderer, replay);
    RETURN_IF_FAILED(frame);
    auto trace = Debugger(shader.renderer, shader.files).trace(frame->forDebugger(), command.request);
    RETURN_IF_FAILED(trace);
    const TraceReader reader(std::move(*trace));
    RETURN_IF_FAILED(printOut(command.frame.json ? traceAsJson(reader) : traceAsText(reader, spokenCatalogue())));
    print(reader.trace().warnings);
    return {};
}

Status writePng(const Image& image, const std::filesystem::path& path) {
    const auto encoder = makePngEncoder(image.size(), {.channels = 3});
    std::string bytes;
    const auto add = [&](const Bytes& part) { bytes.append(part.begin(), part.end()); };
    add(encoder->header());
    add(encoder->append(encoder->encode(image, 0)));
    add(encoder->finish().trailer);
    return writeFile(path, bytes).status();
}

Status printProfile(const ProfileCommand& command, const OpenShader& shader, const Replay& replay) {
    constexpr std::size_t pixelBudget = 2'000'000;
    const auto frame = reachFrame(shader.renderer, replay);
    RETURN_IF_FAILED(frame);
    const bool drawsHeat = !command.heatMap.empty();
    const ProfileRequest request{drawsHeat ? std::nullopt : std::optional(Size{1, 1}), pixelBudget};
    const auto profile = Debugger(shader.renderer, shader.files).profile(frame->forDebugger(), request);
    RETURN_IF_FAILED(profile);
    if (drawsHeat) {
        RETURN_IF_FAILED(writePng(heatMapOf(*profile), command.heatMap));
    }
    print(profile->warnings);
    return printOut(command.frame.json ? profileAsJson(*profile) : profileAsText(*profile, spokenCatalogue()));
}

} // namespace

ExitStatus run(const InspectCommand& command) {
    return runOnFrame("inspect", command.frame, command.query.pixel, std::bind_front(printInspection, command));
}

ExitStatus run(const TraceCommand& command) {
    const auto [x, y] = command.request.pixel;
    return runOnFrame("trace", command.frame, glm::ivec2(x, y), std::bind_front(printTrace, command));
}

ExitStatus run(const ProfileCommand& command) {
    return runOnFrame("profile", command.frame, std::nullopt, std::bind_front(printProfile, command));
}

} // namespace noiselab::cli
