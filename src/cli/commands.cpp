#include "cli/commands.hpp"

#include "cli/open_shader.hpp"
#include "gl/headless_context.hpp"
#include "os/stop_signal.hpp"
#include "output/export_job.hpp"

namespace noiselab::cli {
namespace {

Status render(const RenderCommand& command) {
    auto shader = openShader(command.shader, command.arguments);
    if (!shader) {
        return shader.errors();
    }
    FrameInputs inputs = FrameInputs{.size = command.size}.atTime(command.time, command.frameRate);
    if (!command.pass.empty()) {
        const auto pass = shader->renderer.sketch().findPass(command.pass);
        if (!pass) {
            return pass.firstError().in(command.shader);
        }
        inputs.shownPass = *pass;
    }
    const StopSignal stop;
    auto job =
        ExportJob::start(shader->renderer, {.output = command.output,
                                            .moment = {inputs, std::make_shared<Parameters>(shader->parameters)}});
    Status status = job ? Status{} : job.errors();
    while (status && !(*job)->written()) {
        status = stop.received() ? error("interrupted", "interrupted; nothing was written") : (*job)->step();
    }
    return status;
}

} // namespace

ExitStatus run(const RenderCommand& command) {
    const auto context = gl::HeadlessContext::create();
    return report(context ? render(command) : context.errors());
}

ExitStatus run(const CheckCommand& command) {
    const auto context = gl::HeadlessContext::create();
    if (!context) {
        return report(context.errors());
    }
    ExitStatus worst = ExitStatus::Done;
    for (const std::string& shader : command.shaders) {
        if (const auto opened = openShader(shader, command.arguments); !opened) {
            worst = report(opened.errors());
        }
    }
    return worst;
}

ExitStatus report(const Status& status) {
    if (status) {
        return ExitStatus::Done;
    }
    print(status.errors());
    return ExitStatus::Failed;
}

} // namespace noiselab::cli
