#include "cli/commands.hpp"

#include "cli/open_shader.hpp"
#include "cli/progress_bar.hpp"
#include "gl/headless_context.hpp"
#include "os/stop_signal.hpp"
#include "output/bake.hpp"
#include "output/export_job.hpp"

namespace noiselab::cli {
namespace {

Status runToEnd(const OpenShader& shader, ExportRequest request) {
    request.moment.parameters = std::make_shared<Parameters>(shader.parameters);
    request.load = shader.load;
    request.files = shader.files;
    const StopSignal stop;
    const auto started = ExportJob::start(shader.renderer, std::move(request));
    if (!started) {
        return started.errors();
    }
    ExportJob& job = **started;
    ProgressBar bar;
    Status status;
    while (status && !job.written()) {
        status = stop.received() && job.cancellable() ? error("interrupted", "interrupted; nothing was written")
                                                      : job.step(std::chrono::milliseconds(50));
        bar.show(job.progress());
    }
    return status;
}

ExportRequest requestFor(const FileArguments& file, Size usualSize) {
    return {.output = file.output,
            .moment = {{.size = file.size.value_or(usualSize)}},
            .depth = file.depth,
            .channels = file.channels};
}

Result<ExportRequest> requestFor(const RenderCommand& command, const ShaderSource& source) {
    const PictureMemory* memory = source.recalled ? &source.recalled->memory : nullptr;
    ExportRequest request = requestFor(command.file, memory != nullptr ? memory->size : defaultRenderSize);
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
    request.supersample = command.supersample.value_or(memory != nullptr ? memory->supersample : 1);
    request.embedSource = command.embedSource;
    if (memory != nullptr) {
        request.recalledFrom = source.argument;
        request.depth = !request.depth && (*format)->holds(memory->depth) ? memory->depth : request.depth;
        request.channels =
            !request.channels && (*format)->holds(memory->channels) ? memory->channels : request.channels;
    }
    return request;
}

Status render(const RenderCommand& command, const ShaderSource& source, ExportRequest request) {
    const auto shader = openShader(source, command.arguments);
    const auto inputs =
        shader ? frameInputsFor(command.inputs, source, *shader, request.moment.inputs.size) : shader.errors();
    if (!inputs) {
        return inputs.errors();
    }
    request.moment.inputs = *inputs;
    return runToEnd(*shader, std::move(request));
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
    return plan ? Result(request) : plan.errors();
}

} // namespace

ExitStatus run(const RenderCommand& command) {
    const auto source = findShader(command.shader);
    // A mistake in the flags comes first, whether or not the shader is there.
    const auto request = requestFor(command, source ? *source : ShaderSource{});
    const auto plan = request ? planExport(*request) : request.errors();
    if (!plan) {
        return reportUsage(plan.firstError(), "render");
    }
    const auto context = source ? gl::HeadlessContext::create() : source.errors();
    if (!context) {
        return report(context.errors());
    }
    print(plan->warnings);
    return report(render(command, *source, *request));
}

ExitStatus run(const BakeCommand& command) {
    const auto context = gl::HeadlessContext::create();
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
