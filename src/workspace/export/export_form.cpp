#include "workspace/export/export_form.hpp"

#include "os/folders.hpp"
#include "output/metadata/run_metadata.hpp"
#include "output/metadata/shader_sources.hpp"
#include "output/metadata/shell_command.hpp"
#include "output/request/heights.hpp"
#include "output/request/numbered_name.hpp"
#include "workspace/commands/quad_shape.hpp"
#include "workspace/commands/save_as.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

fs::path outputOf(Model& model, const ExportForm& form) {
    return pictureFolder(model.state().picture) /
           fmt::format("{}{}{}", form.name, form.sequence ? "_%04d" : "", form.format->extension);
}

bool isTaken(const fs::path& output) {
    std::error_code ignored;
    const auto numbered = NumberedName::parse(output);
    if (!numbered) {
        return fs::exists(output, ignored);
    }
    return std::ranges::any_of(fs::directory_iterator(output.parent_path(), ignored),
                               [&](const fs::directory_entry& file) { return numbered->frameOf(file).has_value(); });
}

/// The user's choice, or else what the bake needs or the opened picture had.
Status chooseDepthAndChannels(Model& model, const ExportForm& form, ExportRequest& request) {
    request.depth = form.depth;
    request.channels = form.channels;
    if (const auto& reopened = model.subject().reopened) {
        request.depth = form.depth.value_or(reopened->metadata.depth);
        request.channels = form.channels.value_or(reopened->metadata.channels);
    } else if (model.subject().isBake()) {
        const auto needed = bakeChannels(*request.moment.parameters);
        if (!needed) {
            return needed.errors();
        }
        request.channels = form.channels.value_or(*needed);
    }
    request.depth = request.depth && form.format->holds(*request.depth) ? request.depth : std::nullopt;
    // A bake that packs channels must not lose them in silence, so there the plan's error stands.
    const bool packs = model.subject().isBake() && !form.channels && request.channels != Channels::Gray;
    request.channels =
        packs || (request.channels && form.format->holds(*request.channels)) ? request.channels : std::nullopt;
    // A raw heightmap has no other channels to choose, so grey there does not ask for the red of a coloured picture.
    request.channels = form.isHeightmap() && !packs && !model.subject().reopened ? std::nullopt : request.channels;
    return {};
}

/// Also puts the watch, and the stage, that it was loaded with into `load`.
Result<SharedRenderer> chooseRenderer(Model& model, const ExportForm& form, LoadOptions& load) {
    Viewer& viewer = model.viewer();
    const SharedRenderer watched = form.rawWatch ? viewer.watchedRenderer() : nullptr;
    const SharedRenderer shown = watched ? watched : viewer.pictureRenderer();
    if (shown == nullptr || !model.player().preview().shown()) {
        return error("no-picture", "there is no picture to save until the shader compiles");
    }
    load.watch = shown->sketch().watched ? viewer.settings.watch : std::nullopt;
    if (!form.isHeightmap()) {
        return shown;
    }
    if (const Status possible = checkHasHeights(shown->sketch()); !possible) {
        return possible.errors();
    }
    const std::string shipped = shippedIdOf(shown->sketch());
    const bool isLesson = model.subject().isLesson() || (!shipped.empty() && shipped != bakeId);
    load = loadOptionsForHeights(load, shown->sketch(), isLesson);
    return model.loadForExport(load.watch, load.stage);
}

/// The user's choice, or else what the opened picture had.
std::optional<glsl::Range> chooseRange(const Subject& subject, const ExportForm& form, const ExportRequest& request) {
    if (form.format->holds(32)) {
        return std::nullopt;
    }
    const bool asReopened = subject.reopened && subject.reopened->metadata.watch == request.load.watch;
    return !form.range && asReopened ? subject.reopened->metadata.range : form.range;
}

bool isOfShownRun(Model& model, const ExportRequest& request) {
    return request.supersample == 1 && request.moment.inputs.size == model.player().preview().shown()->inputs.size;
}

Status checkBakeRequest(const Subject& subject, const CompiledSketch& renderer, const ExportRequest& request) {
    const Size size = request.moment.inputs.size;
    if (shippedIdOf(renderer.sketch()) != bakeId || (subject.reopened && subject.reopened->metadata.size == size)) {
        return {};
    }
    return checkBakeSize(*request.moment.parameters, renderer.controls(),
                         {size.width * request.supersample, size.height * request.supersample});
}

} // namespace

fs::path pictureFolder(const PictureSettings& settings) {
    return settings.folder.empty() ? picturesFolder() / "noiselab" : absolutePath(expandHome(settings.folder));
}

Size usualPictureSize(Model& model) {
    const PictureSettings& settings = model.state().picture;
    if (fixedSizeOf(model) || !settings.followsQuad) {
        return fixedSizeOf(model).value_or(settings.size);
    }
    // A quad that fills the view has whatever shape the panels leave, which nobody chose.
    const double width = settings.size.height * quadRatioOf(model).value_or(*ratioOf(Aspect::Wide));
    return {static_cast<int>(std::clamp<long>(std::lround(width), 1, maxExportEdge)), settings.size.height};
}

bool isStillOfRun(const Model& model, const ExportForm& form) {
    const SharedRenderer& renderer = model.shader().renderer();
    return renderer != nullptr && renderer->sketch().hasFeedback() && !form.moves();
}

Size exportSize(Model& model, const ExportForm& form) {
    if (form.isForUnity()) {
        return {form.unityEdge, form.unityEdge};
    }
    if (const auto& shown = model.player().preview().shown(); shown && isStillOfRun(model, form)) {
        return form.replaySize.value_or(shown->inputs.size);
    }
    return usualPictureSize(model);
}

void setPictureSize(Model& model, std::optional<int> width, std::optional<int> height) {
    const Size before = usualPictureSize(model);
    const Size size{std::clamp(width.value_or(before.width), 1, maxExportEdge),
                    std::clamp(height.value_or(before.height), 1, maxExportEdge)};
    if (model.subject().isBake()) {
        model.state().bakeSize = size;
        return;
    }
    PictureSettings& settings = model.state().picture;
    settings.followsQuad = settings.followsQuad && !width && !fixedSizeOf(model);
    settings.size = size;
    if (fixedSizeOf(model)) {
        setAspect(model, Aspect::Fill);
    }
}

std::string usualExportName(const Subject& subject) {
    return subject.isBake() ? "texture" : fs::path(subject.key).stem().string();
}

std::string freshExportName(Model& model, const ExportForm& form) {
    const std::string stem = usualExportName(model.subject());
    ExportForm trial = form;
    trial.name = stem;
    for (int number = 2; isTaken(outputOf(model, trial)); ++number) {
        trial.name = fmt::format("{}-{}", stem, number);
    }
    return trial.name;
}

Result<PlannedExport> planFrom(Model& model, const ExportForm& form) {
    const Preview& preview = model.player().preview();
    ExportRequest request{.output = outputOf(model, form), .load = model.shader().options()};
    const auto renderer = chooseRenderer(model, form, request.load);
    if (!renderer) {
        return renderer.errors();
    }
    if (form.name.empty()) {
        return error("no-name", "give the file a name");
    }
    request.moment = *preview.shown();
    request.moment.inputs.size = exportSize(model, form);
    request.frames = form.moves() ? std::optional(FrameRange::lasting(form.seconds, form.frameRate)) : std::nullopt;
    request.supersample = form.supersample;
    request.range = chooseRange(model.subject(), form, request);
    request.forUnity = form.isForUnity();
    request.embedSource = form.embedSource && form.format->kind == FormatKind::Png;
    request.files = model.shader().files();
    request.reopenedFrom = model.subject().reopened ? model.subject().key : "";
    RETURN_IF_FAILED(chooseDepthAndChannels(model, form, request));
    RETURN_IF_FAILED(checkBakeRequest(model.subject(), **renderer, request));
    auto plan = planExport(request);
    RETURN_IF_FAILED(plan);
    if (isStillOfRun(model, form) && !isOfShownRun(model, request)) {
        plan->warnings.push_back(
            warning("replayed", "at this size the shader is played again, and may grow another pattern"));
    }
    const bool exists = isTaken(request.output);
    // A file may take the name while the export waits its turn.
    request.ifExists = form.replaces || form.sequence ? IfExists::Replace : IfExists::PickNewName;
    return PlannedExport{*renderer, std::move(request), std::move(*plan), exists};
}

void startExport(Model& model, PlannedExport planned) {
    const Preview& preview = model.player().preview();
    Answer<remote::ReadRun> run;
    if (planned.renderer->sketch().hasFeedback() && !planned.request.frames) {
        planned.request.history = preview.history();
        if (isOfShownRun(model, planned.request)) {
            run = preview.readRun(planned.renderer);
        }
    }
    std::error_code reportedByTheJob;
    fs::create_directories(planned.request.output.parent_path(), reportedByTheJob);
    model.exports().add(planned.renderer->recipe(), std::move(planned.request), std::move(run));
}

Result<std::string> commandFor(Model& model, const PlannedExport& planned) {
    if (model.shader().broken()) {
        return error("broken", "mend the error first: the shader does not compile");
    }
    if (hasUnsavedEdits(model)) {
        return error("unsaved", "a command reads the saved files, so save your edits first");
    }
    ExportRequest played = planned.request;
    played.history = model.player().preview().history();
    if (!describeRun(*planned.renderer, played).empty()) {
        return error("played-live", "this picture grew from what you did while it played, which a command cannot hold")
            .withHint("export a PNG, which remembers it, and give that to noiselab render");
    }
    const Subject& subject = model.subject();
    return shellCommand(subject.isEditedLesson() ? subject.entry.string() : subject.key, *planned.renderer,
                        planned.request);
}

void savePicture(Model& model) {
    const auto& reopened = model.subject().reopened;
    ExportForm form{.name = usualExportName(model.subject())};
    form.supersample = reopened && !isStillOfRun(model, form) ? reopened->metadata.supersample : 1;
    if (auto planned = planFrom(model, form); model.notices().check(planned.status())) {
        startExport(model, std::move(*planned));
    }
}

} // namespace noiselab
