#include "workspace/export_form.hpp"

#include "os/folders.hpp"
#include "output/numbered_name.hpp"
#include "output/shell_command.hpp"
#include "workspace/quad_shape.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

fs::path outputOf(Workspace& workspace, const ExportForm& form) {
    return pictureFolder(workspace.state().picture) /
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
Status chooseDepthAndChannels(Workspace& workspace, const ExportForm& form, ExportRequest& request) {
    request.depth = form.depth;
    request.channels = form.channels;
    if (const auto& recalled = workspace.subject().recalled) {
        request.depth = form.depth.value_or(recalled->memory.depth);
        request.channels = form.channels.value_or(recalled->memory.channels);
    } else if (workspace.subject().isBake()) {
        const auto needed = bakeChannels(*request.moment.parameters);
        if (!needed) {
            return needed.errors();
        }
        request.channels = form.channels.value_or(*needed);
    }
    request.depth = request.depth && form.format->holds(*request.depth) ? request.depth : std::nullopt;
    // A bake that packs channels must not lose them in silence, so there the plan's error stands.
    const bool packs = workspace.subject().isBake() && !form.channels && request.channels != Channels::Gray;
    request.channels =
        packs || (request.channels && form.format->holds(*request.channels)) ? request.channels : std::nullopt;
    return {};
}

} // namespace

fs::path pictureFolder(const PictureSettings& settings) {
    return settings.folder.empty() ? homeFolder() / "Pictures" / "noiselab" : absolutePath(expandHome(settings.folder));
}

Size pictureSize(Workspace& workspace) {
    const PictureSettings& settings = workspace.state().picture;
    const auto& shown = workspace.player().preview().shown();
    if (fixedSizeOf(workspace) || !settings.followsQuad || !shown) {
        return fixedSizeOf(workspace).value_or(settings.size);
    }
    const double width = settings.size.height * quadRatioOf(workspace).value_or(shown->inputs.size.aspect());
    return {static_cast<int>(std::clamp<long>(std::lround(width), 1, maxExportEdge)), settings.size.height};
}

void setPictureSize(Workspace& workspace, std::optional<int> width, std::optional<int> height) {
    const Size before = pictureSize(workspace);
    const Size size{std::clamp(width.value_or(before.width), 1, maxExportEdge),
                    std::clamp(height.value_or(before.height), 1, maxExportEdge)};
    if (workspace.subject().isBake()) {
        workspace.state().bakeSize = size;
        return;
    }
    PictureSettings& settings = workspace.state().picture;
    settings.followsQuad = settings.followsQuad && !width && !fixedSizeOf(workspace);
    settings.size = size;
    if (fixedSizeOf(workspace)) {
        setAspect(workspace, Aspect::Fill);
    }
}

std::string usualExportName(const Subject& subject) {
    return subject.isBake() ? "texture" : fs::path(subject.key).stem().string();
}

std::string freshExportName(Workspace& workspace, const ExportForm& form) {
    const std::string stem = usualExportName(workspace.subject());
    ExportForm trial = form;
    trial.name = stem;
    for (int number = 2; isTaken(outputOf(workspace, trial)); ++number) {
        trial.name = fmt::format("{}-{}", stem, number);
    }
    return trial.name;
}

Result<PlannedExport> planFrom(Workspace& workspace, const ExportForm& form) {
    const Preview& preview = workspace.player().preview();
    const Renderer* watched = form.rawWatch ? workspace.viewer().watchedRenderer() : nullptr;
    const Renderer* renderer = watched != nullptr ? watched : workspace.viewer().pictureRenderer();
    if (renderer == nullptr || !preview.shown()) {
        return error("no-picture", "there is no picture to save until the shader compiles");
    }
    if (form.name.empty()) {
        return error("no-name", "give the file a name");
    }
    ExportRequest request{.output = outputOf(workspace, form), .moment = *preview.shown()};
    request.moment.inputs.size = pictureSize(workspace);
    request.frames = form.moves() ? std::optional(FrameRange::lasting(form.seconds, form.frameRate)) : std::nullopt;
    request.supersample = form.supersample;
    request.embedSource = form.embedSource && form.format->kind == FormatKind::Png;
    request.load = workspace.shader().options();
    request.load.watch = renderer->sketch().watched ? workspace.viewer().settings.watch : std::nullopt;
    request.files = workspace.shader().files();
    request.recalledFrom = workspace.subject().recalled ? workspace.subject().key : "";
    const Status chosen = chooseDepthAndChannels(workspace, form, request);
    auto plan = chosen ? planExport(request) : chosen.errors();
    if (!plan) {
        return plan.errors();
    }
    const bool exists = isTaken(request.output);
    // A file may take the name while the export waits its turn.
    request.ifExists = form.replaces || form.sequence ? IfExists::Replace : IfExists::PickNewName;
    return PlannedExport{*renderer, std::move(request), std::move(*plan), exists};
}

void startExport(Workspace& workspace, PlannedExport planned) {
    const RunHistory& history = workspace.player().preview().history();
    if (planned.renderer.sketch().hasFeedback() && !planned.request.frames) {
        planned.request.history = [history](int frame) { return history.at(frame); };
    }
    std::error_code reportedByTheJob;
    fs::create_directories(planned.request.output.parent_path(), reportedByTheJob);
    workspace.exports().add(std::move(planned.renderer), std::move(planned.request));
}

std::string commandFor(Workspace& workspace, const PlannedExport& planned) {
    const Subject& subject = workspace.subject();
    return shellCommand(subject.isEditedLesson() ? subject.entry.string() : subject.key, planned.renderer,
                        planned.request);
}

void savePicture(Workspace& workspace) {
    const auto& recalled = workspace.subject().recalled;
    ExportForm form{.name = usualExportName(workspace.subject()),
                    .supersample = recalled ? recalled->memory.supersample : 1};
    if (auto planned = planFrom(workspace, form); workspace.notices().check(planned.status())) {
        startExport(workspace, std::move(*planned));
    }
}

} // namespace noiselab
