#include "cli/commands.hpp"

#include "cli/open_shader.hpp"
#include "cli/progress_bar.hpp"
#include "gl/headless_context.hpp"
#include "os/emergency_exit.hpp"
#include "os/stop_signal.hpp"
#include "output/jobs/export_job.hpp"
#include "output/request/bake.hpp"
#include "output/request/heights.hpp"

#include <atomic>

namespace noiselab::cli {
namespace {

Status runToEnd(const OpenShader& shader, ExportRequest request) {
    request.moment.parameters = std::make_shared<Parameters>(shader.parameters);
    request.load = shader.load;
    request.files = shader.files;
    ProgressBar bar;
    // The driver may be in a compile that takes minutes, so the signal's own thread ends the program.
    std::atomic<bool> cancellable = true;
    const StopSignal stop([&] {
        const auto noCommit = holdOffEmergencyExit();
        if (cancellable) {
            bar.erase();
            exitAtOnce(static_cast<int>(report(error("interrupted", "interrupted; nothing was written"))));
        }
    });
    const auto started = ExportJob::start(shader.renderer, std::move(request));
    RETURN_IF_FAILED(started);
    ExportJob& job = **started;
    while (!job.written()) {
        RETURN_IF_FAILED(job.step(std::chrono::milliseconds(50)));
        cancellable = job.cancellable() && !job.written();
        bar.show(job.progress());
    }
    bar.erase();
    print(job.warnings());
    return {};
}

ExportRequest requestFor(const FileArguments& file, Size usualSize) {
    return {.output = file.output,
            .moment = {{.size = file.size.value_or(file.forUnity ? defaultUnitySize : usualSize)}},
            .depth = file.depth,
            .channels = file.channels,
            .range = file.range,
            .forUnity = file.forUnity};
}

Result<ExportRequest> requestFor(const RenderCommand& command, const ShaderSource& source) {
    const PictureMetadata* metadata = source.reopened ? &source.reopened->metadata : nullptr;
    ExportRequest request = requestFor(command.file, metadata != nullptr ? metadata->size : defaultRenderSize);
    const auto format = formatOf(request.output);
    const auto inputs =
        format ? readInputs(inputsFor(command.inputs, source), request.moment.inputs.size) : format.errors();
    if (!inputs) {
        return inputs.errors();
    }
    request.frames = command.duration ? FrameRange::lasting(*command.duration, inputs->frameRate()) : command.frames;
    if (request.frames) {
        request.frames->rate = inputs->frameRate();
    }
    request.supersample = command.supersample.value_or(metadata != nullptr ? metadata->supersample : 1);
    request.embedSource = command.embedSource;
    if (metadata != nullptr) {
        request.reopenedFrom = source.argument;
        request.depth = !request.depth && (*format)->holds(metadata->depth) ? metadata->depth : request.depth;
        request.channels =
            !request.channels && (*format)->holds(metadata->channels) ? metadata->channels : request.channels;
        const bool holdsFloats = (*format)->holds(32);
        request.range = request.range || holdsFloats || command.arguments.load.watch ? request.range : metadata->range;
    }
    return request;
}

/// Unless a rate is given, a format that cannot play the usual one gets its own fastest.
RenderCommand withPlayableRate(RenderCommand command, const ShaderSource& source) {
    const auto format = formatOf(command.file.output);
    const auto inputs = readInputs(inputsFor(command.inputs, source), defaultRenderSize);
    if (format && inputs && inputs->frameRate() > (*format)->fastestRate) {
        command.inputs.try_emplace("fps", fmt::format("{}", (*format)->fastestRate));
    }
    return command;
}

/// Loads the shader again where its heights are not what it shows.
Status turnToHeights(OpenShader& shader, const ExportRequest& request) {
    const Sketch& shown = shader.renderer.sketch();
    const bool nothingIsChosen = !request.channels && !shown.watched;
    if (Status possible = nothingIsChosen ? checkHasHeights(shown) : Status{}; !possible) {
        return possible;
    }
    const std::string id = shippedIdOf(shown);
    LoadOptions load = loadOptionsForHeights(shader.load, shown, nothingIsChosen && !id.empty() && id != bakeId);
    if (load.watch == shader.load.watch && load.stage == shader.load.stage) {
        return {};
    }
    auto renderer = Renderer::load(entryOf(shown).path, load, shader.files, &shader.renderer);
    if (renderer) {
        shader.renderer = std::move(*renderer);
        shader.load = std::move(load);
    }
    return renderer.status();
}

Status checkBakeRequest(const OpenShader& shader, const ExportRequest& request) {
    const auto [width, height] = request.moment.inputs.size;
    return checkBakeSize(shader.parameters, shader.renderer.controls(),
                         {width * request.supersample, height * request.supersample});
}

Status render(const RenderCommand& command, const ShaderSource& source, ExportRequest request, FormatKind kind) {
    auto shader = openShader(source, command.arguments);
    if (!shader) {
        return shader.errors();
    }
    if (Status turned = kind == FormatKind::Raw16 ? turnToHeights(*shader, request) : Status{}; !turned) {
        return turned;
    }
    const auto inputs = frameInputsFor(command.inputs, source, *shader, request.moment.inputs.size);
    if (!inputs) {
        return inputs.errors();
    }
    auto replay = replayOf(source, *shader, *inputs, command.inputs);
    if (!replay) {
        return replay.errors();
    }
    request.moment = std::move(replay->moment);
    request.history = std::move(replay->history);
    // A stored bake is drawn again as it was, however fine its cells.
    const bool asStored = source.reopened && !command.file.size && command.arguments.assignments.empty();
    const bool bakes = shippedIdOf(shader->renderer.sketch()) == bakeId;
    const Status status = bakes && !asStored ? checkBakeRequest(*shader, request) : Status{};
    return status ? runToEnd(*shader, std::move(request)) : status;
}

/// Puts the flags into `shader`, under any `--set`.
Result<ExportRequest> requestFor(const BakeCommand& command, OpenShader& shader) {
    auto flagged = bakeParameters(command.flags, shader.renderer.controls());
    if (!flagged) {
        return flagged.errors();
    }
    shader.parameters.merge(*flagged);
    const auto channels = bakeChannels(shader.parameters);
    if (!channels) {
        return channels.errors();
    }
    ExportRequest request = requestFor(command.file, defaultBakeSize);
    request.channels = request.channels.value_or(*channels);
    const auto plan = planExport(request);
    if (!plan && plan.firstError().name == "no-frames") {
        return error("usage", "a bake is one picture, not a video or a sequence");
    }
    const Status sensible = plan ? checkBakeRequest(shader, request) : plan.errors();
    return sensible ? Result(request) : sensible.errors();
}

} // namespace

ExitStatus run(const RenderCommand& asked) {
    const auto source = findShader(asked.shader);
    const RenderCommand command = withPlayableRate(asked, source ? *source : ShaderSource{});
    // A mistake in the flags comes first, whether or not the shader is there.
    const auto request = requestFor(command, source ? *source : ShaderSource{});
    const auto plan = request ? planExport(*request) : request.errors();
    if (!plan) {
        return reportUsage(plan.firstError(), "render");
    }
    const auto context = source ? gl::HeadlessContext::create(command.device) : source.errors();
    if (!context) {
        return report(context.errors());
    }
    print(plan->warnings);
    return report(render(command, *source, *request, plan->format->kind));
}

ExitStatus run(const BakeCommand& command) {
    const auto context = gl::HeadlessContext::create(command.device);
    auto shader = context
                      ? openShader({std::string(bakeId), shippedShader(bakeId)}, {.assignments = command.assignments})
                      : context.errors();
    if (!shader) {
        return report(shader.errors());
    }
    const auto request = requestFor(command, *shader);
    return request ? report(runToEnd(*shader, *request)) : reportUsage(request.firstError(), "bake");
}

} // namespace noiselab::cli
