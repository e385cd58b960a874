#include "ui/dialogs/export_dialog.hpp"

#include "ui/dialogs/file_form.hpp"
#include "ui/platform/window.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/interface/workspace.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

template <typename Choice, typename Name>
std::optional<Choice> pickFrom(Box box, std::string_view id, const std::vector<Choice>& choices, Choice current,
                               Name nameOf) {
    const IdScope scope(id);
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), nameOf);
    const std::vector<std::string_view> views(names.begin(), names.end());
    const auto picked =
        segmented(box, views, static_cast<std::size_t>(std::ranges::find(choices, current) - choices.begin()));
    return picked ? std::optional(choices[*picked]) : std::nullopt;
}

struct TypedSize {
    std::optional<int> width;
    std::optional<int> height;
};

TypedSize sizeFields(Box& row, Size size) {
    const auto edge = [&](std::string_view id, int shown) {
        const auto typed = numberField(row.cutLeft(px(68)), id, shown, true);
        return typed ? std::optional(static_cast<int>(std::clamp<double>(*typed, 1, maxExportEdge))) : std::nullopt;
    };
    const auto width = edge("width", size.width);
    drawText(row.cutLeft(px(18)), "×", {colour::faint, Face::Text, Align::Centre});
    return {width, edge("height", size.height)};
}

/// What a heightmap holds unless a range is typed.
glsl::Range usualRangeOf(const Sketch* sketch) {
    return sketch != nullptr && sketch->showsRawNumbers() ? sketch->watched->range.value_or(glsl::Range{})
                                                          : glsl::Range{};
}

void copyCommand(Workspace& workspace, const PlannedExport& planned) {
    const auto command = workspace.saveAndMakeCommand(planned);
    if (workspace.check(command.status())) {
        Window::setClipboard(*command);
        workspace.notify(note("copied", "The command is on the clipboard"));
    }
}

} // namespace

void drawUsualSizeFields(Workspace& workspace, Box row) {
    const Size size = workspace.usualPictureSize();
    if (const auto [width, height] = sizeFields(row, size); width || height) {
        workspace.setPictureSize(width, height);
    }
    row.cutLeft(px(4));
    const PictureSettings& settings = workspace.state().picture;
    const std::string_view help =
        settings.followsQuad ? "The width follows the quad's shape" : "Make the width follow the quad's shape";
    if (!workspace.fixedSize() &&
        iconButton(row.cutLeft(px(28)), icon::link, help, settings.followsQuad ? colour::accent : colour::faint)) {
        workspace.toggleWidthFollowsQuad();
    }
}

void drawExportProgress(Workspace& workspace, Box row) {
    if (iconButton(row.cutRight(row.height()), icon::close, "Cancel")) {
        workspace.cancelExports();
    }
    row.cutRight(px(4));
    drawProgressBar(workspace.exports(), row);
}

void drawProgressBar(const ExportQueue& exports, Box row) {
    fillBox(row, colour::field);
    fillBox(Box(row).cutLeft(row.width() * static_cast<float>(exports.progress())), colour::fill);
    drawText(row, fmt::format("Saving… {:.0f}%", 100 * exports.progress()), {.align = Align::Centre});
}

void ExportDialog::open(Workspace& workspace) {
    open_ = true;
    named_ = form_.replaces = false;
    form_.rawWatch = workspace.viewer().showingWatch();
    form_.replaySize.reset();
    form_.range.reset();
    rangeEnds_ = {};
    form_.name = workspace.freshExportName(form_);
    // A still is of the moment that was on the screen.
    workspace.setPlaying(false);
}

void ExportDialog::drawPreview(Workspace& workspace, Box box, const PlannedExport* planned) {
    fillBox(box, colour::backdrop);
    if (planned == nullptr) {
        return;
    }
    const Moment moment = planned->request.momentOf(planned->request.frameRange().first);
    const Box place = box.inset(px(6), px(6)).fitted(moment.inputs.size.aspect());
    // Buffers at the export's size may be huge, or take as long as the export.
    const bool cheap = !planned->renderer->sketch().passes[0].buffered;
    const Size pixels{static_cast<int>(place.width()), static_cast<int>(place.height())};
    const gl::RenderTarget* picture = workspace.player().preview().picture();
    const Sketch& sketch = planned->renderer->sketch();
    if (cheap && sketch.showsRawNumbers() && planned->plan.stored.type == SampleType::Uint16) {
        // Heights below 0 would look clipped, which they are not.
        const ColourScale scale{sketch.watched->type.rows, planned->request.range.value_or(usualRangeOf(&sketch))};
        const gl::RenderTarget* values =
            preview_.update(planned->renderer, moment, {pixels, SampleType::Float32}) ? preview_.picture() : nullptr;
        if (values != nullptr && heights_.draw(values->texture(), values->texture(), {.scale = scale}, pixels)) {
            drawTexture(place, heights_.picture()->texture(), 3);
        }
        return;
    }
    if (cheap) {
        picture = preview_.update(planned->renderer, moment, {pixels}) ? preview_.picture() : nullptr;
    } else if (auto copy = gl::RenderTarget::create(pixels); copy && picture != nullptr) {
        // The quad's own texture may be replaced before ImGui gets to it.
        picture->copyTo(&*copy, {.size = pixels});
        picture = &copyOfQuad_.emplace(std::move(*copy));
    }
    if (picture != nullptr) {
        const int channels = cheap ? planned->plan.stored.channels : 3;
        drawTexture(place, picture->texture(), channels);
    }
}

void ExportDialog::drawFormat(Workspace& workspace, Box& column, const PlannedExport* planned) {
    std::vector<std::string> kinds;
    for (const FileFormat& format : fileFormats()) {
        kinds.emplace_back(format.title);
    }
    kinds.emplace_back("PNG sequence");
    const std::size_t current = form_.sequence ? kinds.size() - 1 : form_.format - fileFormats().data();
    if (const auto picked = dropdown(formRow(column, "Format"), "format", kinds[current], kinds, current)) {
        form_.sequence = *picked + 1 == kinds.size();
        form_.format = &fileFormats()[form_.sequence ? 0 : *picked];
        form_.name = named_ ? form_.name : workspace.freshExportName(form_);
    }
    if (form_.format->kind == FormatKind::Obj) {
        return;
    }
    drawSize(workspace, formRow(column, "Size"));

    const FileFormat& format = *form_.format;
    const ExportRequest none;
    const ExportRequest& request = planned != nullptr ? planned->request : none;
    const auto depthName = [](int depth) { return depth == 32 ? std::string("Float") : fmt::format("{} bits", depth); };
    if (const auto depth = pickFrom(formRow(column, "Depth"), "depth", format.depths,
                                    request.depth.value_or(format.depths[0]), depthName)) {
        form_.depth = depth;
    }
    const auto channelsName = [](Channels channels) {
        return std::array{"Grey", "RGB", "RGBA"}.at(static_cast<std::size_t>(channels));
    };
    if (const auto channels = pickFrom(formRow(column, "Channels"), "channels", format.channels,
                                       request.channels.value_or(format.channels[0]), channelsName)) {
        form_.channels = channels;
    }
    const auto factorName = [](int factor) {
        return factor == 1 ? std::string("Off") : fmt::format("{}×{}", factor, factor);
    };
    form_.supersample = pickFrom(formRow(column, "Supersample"), "supersample", {1, 2, 4, maxSupersample},
                                 form_.supersample, factorName)
                            .value_or(form_.supersample);
}

void ExportDialog::drawSize(Workspace& workspace, Box row) {
    const Size size = workspace.exportSize(form_);
    if (form_.isForUnity()) {
        std::vector<std::string> names(unityEdges.size());
        std::ranges::transform(unityEdges, names.begin(), [](int edge) { return fmt::format("{0} × {0}", edge); });
        const auto current = static_cast<std::size_t>(std::ranges::find(unityEdges, size.width) - unityEdges.begin());
        form_.unityEdge = unityEdges.at(dropdown(row, "edge", names[current], names, current).value_or(current));
    } else if (!workspace.isStillOfRun(form_)) {
        drawUsualSizeFields(workspace, row);
    } else if (const auto [width, height] = sizeFields(row, size); width || height) {
        form_.replaySize = {width.value_or(size.width), height.value_or(size.height)};
    }
}

void ExportDialog::drawRange(Box row, const Sketch* sketch) {
    const Box label = row.cutLeft(row.width() - px(154));
    hotspot(label, "range");
    tooltip("The values that become black and white. Those outside it are clipped only if you type it.");
    drawText(label.inset(px(8), 0), "Range");
    const glsl::Range usual = usualRangeOf(sketch);
    std::array ends{usual.low, usual.high};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const IdScope scope(end);
        textField(row.cutLeft(px(68)), "end", rangeEnds_[end],
                  {.selectsAll = true, .face = Face::Small, .placeholder = fmt::format("{:g}", ends[end])});
        drawText(row.cutLeft(px(18)), "…", {colour::faint, Face::Text, Align::Centre});
        ends[end] = rangeEnds_[end].empty() ? ends[end] : typedNumber(rangeEnds_[end]).value_or(NAN);
    }
    const bool typed = !rangeEnds_[0].empty() || !rangeEnds_[1].empty();
    form_.range = typed ? std::optional(glsl::Range{ends[0], ends[1]}) : std::nullopt;
}

/// Takes their rows from the bottom of `side`.
void ExportDialog::drawSwitches(Workspace& workspace, Box& side, const PlannedExport* planned) {
    const auto option = [&](std::string_view label, bool& on, std::string_view help) {
        const IdScope scope(label);
        on ^= toggle(side.cutBottom(ImGui::GetFrameHeight()), label, on);
        tooltip(help);
    };
    if (form_.format->kind == FormatKind::Png && workspace.subject().isOwnFile()) {
        option("Put the source in the PNG", form_.embedSource, "Anyone who has the picture can then read the shader");
    }
    const auto& watch = workspace.viewer().settings.watch;
    // A lesson's heightmap is always of a variable.
    if (watch && !(form_.isHeightmap() && workspace.subject().isLesson())) {
        option(fmt::format("Raw numbers of {}", watch->name), form_.rawWatch,
               "The watched variable, in place of the picture");
    }
    const bool isDeep = planned != nullptr && planned->plan.stored.type == SampleType::Uint16;
    if (!form_.format->holds(32) && (isDeep || form_.isHeightmap() || (watch && form_.rawWatch) || form_.range)) {
        drawRange(side.cutBottom(ImGui::GetFrameHeight()), isDeep ? &planned->renderer->sketch() : nullptr);
    }
}

void ExportDialog::drawOptions(Workspace& workspace, Box& column) {
    Box row = formRow(column, form_.moves() ? "Length" : "Time");
    const auto field = [&](std::string_view unit, double value) {
        const auto typed = numberField(row.cutLeft(px(68)), unit, value, false);
        drawText(row.cutLeft(px(44)).inset(px(6), 0), unit, {colour::muted, Face::Small});
        return typed;
    };
    if (form_.moves()) {
        form_.seconds = std::clamp(field("s", form_.seconds).value_or(form_.seconds), 0.0, 1e5);
        form_.frameRate =
            std::clamp(field("fps", form_.frameRate).value_or(form_.frameRate), lowestFrameRate, highestFrameRate);
    } else if (const auto time = field("s", workspace.player().clock().time())) {
        workspace.seek(*time);
    }
    named_ |= drawFolderAndName(column, workspace, form_.name,
                                fmt::format("{}{}", form_.sequence ? "_0000" : "", form_.format->extension));
}

void ExportDialog::drawButtons(Workspace& workspace, const Result<PlannedExport>& planned) {
    const bool busy = workspace.exports().busy();
    const bool blocked = planned && planned->exists && !form_.replaces;
    Box line = nextRow();
    if (planned && planned->exists && !busy) {
        drawReplaceRow(line, form_.replaces);
    } else if (!planned || !planned->plan.warnings.empty()) {
        const Diagnostic& problem = (planned ? planned->plan.warnings : planned.errors()).front();
        drawText(line, asSentence(problem.message), {planned ? colour::accent : colour::error, Face::Small});
        tooltip(asSentence(problem.hint));
    }
    Box row = nextRow(px(32));
    if (busy) {
        return drawExportProgress(workspace, row);
    }
    ImGui::BeginDisabled(!planned || blocked);
    if (button(row.cutRight(px(120)), "Export", Emphasis::Primary)) {
        workspace.startExport(*planned);
        open_ = false;
    }
    ImGui::EndDisabled();
    ImGui::BeginDisabled(!planned);
    // A command reads the files on the disk.
    const std::string_view copy = workspace.hasUnsavedEdits() ? "Save, and copy as command" : "Copy as command";
    if (button(row.cutLeft(buttonWidth(copy)), copy)) {
        copyCommand(workspace, *planned);
    }
    ImGui::EndDisabled();
    tooltip("A line for the terminal that writes the same file");
    row.cutLeft(px(6));
    if (button(row.cutLeft(buttonWidth("Export the code…")), "Export the code…")) {
        open_ = false;
        code_.open(workspace);
    }
}

void ExportDialog::draw(Workspace& workspace) {
    code_.draw(workspace);
    const Dialog dialog("export", workspace.subject().isBake() ? "Bake a texture" : "Export", 720, open_);
    if (!dialog) {
        preview_.clear();
        return;
    }
    const Result<PlannedExport> planned = workspace.planFrom(form_);
    Box column = nextRow(formHeight(8));
    Box side = column.cutLeft(std::floor(column.width() * 0.44F));
    column.cutLeft(px(20));
    side.cutBottom(px(6));
    drawSwitches(workspace, side, planned ? &*planned : nullptr);
    side.cutBottom(px(4));
    drawPreview(workspace, side, planned ? &*planned : nullptr);
    drawFormat(workspace, column, planned ? &*planned : nullptr);
    drawOptions(workspace, column);
    drawButtons(workspace, planned);
}

} // namespace noiselab::ui
