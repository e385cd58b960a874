#include "cli/open_shader.hpp"

#include "lesson/course.hpp"
#include "os/folders.hpp"
#include "output/request/bake.hpp"

namespace noiselab::cli {
namespace {

/// A buffer is watched in a twin of its pass, which runs just before it.
bool isWatchedIn(std::size_t pass, const Sketch& sketch) {
    return pass == sketch.watchedPass || (sketch.passes[sketch.watchedPass].buffered && pass == sketch.watchedPass + 1);
}

/// Warns of flags about the view that mean nothing to `sketch`.
Diagnostics unusedViewFlags(const Settings& flags, const Sketch& sketch) {
    const Settings used = sketch.stage ? describeView({}, *sketch.stage) : Settings{};
    Diagnostics warnings;
    for (const ViewSetting& setting : viewSettings()) {
        if (flags.contains(setting.name) && !used.contains(setting.name)) {
            warnings.push_back(warning("unused-flag", "--{} has no effect {}", setting.name,
                                       !sketch.stage           ? "without a --mesh"
                                       : setting.name != "lit" ? "but on a terrain"
                                                               : "on a terrain, or with a vertex shader"));
        }
    }
    return warnings;
}

} // namespace

Result<ShaderSource> findShader(const std::string& argument) {
    if (mayHaveMetadata(argument)) {
        const auto reopened = reopenPicture(argument);
        return reopened ? Result(ShaderSource{argument, reopened->entry, *reopened}) : reopened.errors();
    }
    if (argument == bakeId || std::filesystem::path(argument).has_extension()) {
        return ShaderSource{argument, argument == bakeId ? shippedShader(bakeId) : std::filesystem::path(argument)};
    }
    const auto course = loadCourse({shippedPath("assets"), shippedPath("shaders"), readFile}, Language::English);
    const auto entry = course ? course->shaderFor(argument) : course.errors();
    return entry ? Result(ShaderSource{argument, *entry}) : entry.errors();
}

Settings inputsFor(Settings flags, const ShaderSource& source) {
    if (source.reopened) {
        const Settings& remembered = source.reopened->metadata.inputs;
        flags.merge(flags.contains("time") ? withoutStillSettings(remembered) : Settings(remembered));
    }
    return flags;
}

Result<OpenShader> openShader(const ShaderSource& source, const ShaderArguments& arguments) {
    const std::optional<ReopenedPicture>& reopened = source.reopened;
    LoadOptions options = reopened ? reopened->withOptions(arguments.load) : arguments.load;
    options.glsl.includePaths.library = shippedPath("shaders");
    FileReader files = reopened ? reopened->reader(arguments.load.textures, arguments.load.stage) : readFile;
    auto renderer = Renderer::load(source.entry, options, files);
    if (!renderer) {
        return renderer.errors();
    }
    const Status named = checkTextureNames(arguments.load.textures, renderer->sketch());
    auto parameters = named ? parseAssignments(arguments.assignments, renderer->controls()) : named.errors();
    if (!parameters) {
        return parameters.firstError().in(source.argument);
    }
    if (const Status same = reopened ? reopened->checkAssets(renderer->sketch(), arguments.load) : Status{}; !same) {
        return same.errors();
    }
    print(renderer->sketch().warnings);
    Parameters given = *parameters;
    if (reopened) {
        parameters->insert(reopened->parameters.begin(), reopened->parameters.end());
        print(reopened->warnings(renderer->sketch()));
    }
    return OpenShader{std::move(*renderer), std::move(*parameters), std::move(options), std::move(files),
                      std::move(given)};
}

Result<FrameInputs> frameInputsFor(const Settings& flags, const ShaderSource& source, const OpenShader& shader,
                                   Size size) {
    auto inputs = readInputs(inputsFor(flags, source), size, shader.renderer.sketch());
    if (!inputs) {
        return inputs.firstError().in(source.argument);
    }
    const Sketch& sketch = shader.renderer.sketch();
    if (flags.contains("pass") && sketch.watched && !isWatchedIn(*inputs->shownPass, sketch)) {
        return error("watch-in-other-pass", "'{}' is watched in another pass than {}", sketch.watched->watch.name,
                     sketch.passes[*inputs->shownPass].name)
            .in(source.argument)
            .withHint("leave out --pass, and name the variable's place: --watch NAME@FILE:LINE");
    }
    print(unusedViewFlags(flags, sketch));
    return inputs;
}

Result<Replay> replayOf(const ShaderSource& source, const OpenShader& shader, const FrameInputs& inputs,
                        const Settings& flags) {
    const Moment moment{inputs, std::make_shared<Parameters>(shader.parameters)};
    auto history =
        source.reopened ? source.reopened->history(moment, flags, shader.given) : std::optional<RunHistory>();
    return history ? Result(Replay{moment, std::move(*history)}) : history.errors();
}

} // namespace noiselab::cli
