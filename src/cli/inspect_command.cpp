#include "cli/commands.hpp"

#include "cli/open_shader.hpp"
#include "gl/headless_context.hpp"
#include "output/jobs/inspection_text.hpp"

namespace noiselab::cli {
namespace {

Status checkInspectFlags(const InspectCommand& command, Size size) {
    if (std::max(size.width, size.height) > maxInspectEdge) {
        return error("usage", "a picture to inspect is at most {} pixels a side: give a --size", maxInspectEdge);
    }
    if (const auto& pixel = command.query.pixel; pixel && (pixel->x >= size.width || pixel->y >= size.height)) {
        return error("usage", "--pixel: {},{} is outside a picture of {}x{}", pixel->x, pixel->y, size.width,
                     size.height)
            .withHint("pixels count from 0,0 at the bottom left");
    }
    const auto inputs = readInputs(command.inputs, size);
    return inputs ? Status{} : inputs.errors();
}

Status printInspection(const InspectCommand& command, const ShaderSource& source, Size size) {
    const auto shader = openShader(source, command.arguments);
    if (!shader) {
        return shader.errors();
    }
    const auto inputs = frameInputsFor(command.inputs, source, *shader, size);
    const auto replay = inputs ? replayOf(source, *shader, *inputs, command.inputs) : inputs.errors();
    const auto measured = replay ? inspectFrame(shader->renderer, *replay, command.query) : replay.errors();
    if (!measured) {
        return measured.firstError().in(source.argument);
    }
    return printOut(command.json ? reportAsJson(*measured) : reportAsText(*measured));
}

} // namespace

ExitStatus run(const InspectCommand& command) {
    const auto source = findShader(command.shader);
    const Size size =
        command.size.value_or(source && source->reopened ? source->reopened->metadata.size : defaultRenderSize);
    if (const Status sensible = checkInspectFlags(command, size); !sensible) {
        return reportUsage(sensible.firstError(), "inspect");
    }
    const auto context = source ? gl::HeadlessContext::create(command.device) : source.errors();
    return report(context ? printInspection(command, *source, size) : context.errors());
}

} // namespace noiselab::cli
