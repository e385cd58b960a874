#include "ui/export_dialog.hpp"

#include "ui/containers.hpp"
#include "ui/file_form.hpp"
#include "ui/icons.hpp"
#include "ui/label.hpp"
#include "ui/widgets.hpp"
#include "workspace/quad_shape.hpp"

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

} // namespace

void drawSizeFields(Workspace& workspace, Box row) {
    const Size size = pictureSize(workspace);
    const auto edge = [&](std::string_view id, int shown) {
        const auto typed = numberField(row.cutLeft(px(68)), id, shown, true);
        return typed ? std::optional(static_cast<int>(std::clamp<double>(*typed, 1, maxExportEdge))) : std::nullopt;
    };
    const auto width = edge("width", size.width);
    drawText(row.cutLeft(px(18)), "×", {colour::faint, Face::Text, Align::Centre});
    const auto height = edge("height", size.height);
    if (width || height) {
        setPictureSize(workspace, width, height);
    }
    row.cutLeft(px(4));
    PictureSettings& settings = workspace.state().picture;
    const std::string_view help =
        settings.followsQuad ? "The width follows the quad's shape" : "Make the width follow the quad's shape";
    if (!fixedSizeOf(workspace) &&
        iconButton(row.cutLeft(px(28)), icon::link, help, settings.followsQuad ? colour::accent : colour::faint)) {
        settings = {size, !settings.followsQuad, settings.folder};
    }
}

void drawExportProgress(ExportQueue& exports, Box row) {
    if (iconButton(row.cutRight(row.height()), icon::close, "Cancel")) {
        exports.cancel();
    }
    row.cutRight(px(4));
    fillBox(row, colour::field);
    fillBox(Box(row).cutLeft(row.width() * static_cast<float>(exports.progress())), colour::fill);
    drawText(row, fmt::format("Saving… {:.0f}%", 100 * exports.progress()), {.align = Align::Centre});
}

void ExportDialog::open(Workspace& workspace) {
    open_ = true;
    named_ = form_.replaces = false;
    form_.rawWatch = workspace.viewer().showingWatch();
    form_.name = freshExportName(workspace, form_);
    // A still is of the moment that was on the screen.
    workspace.player().clock().setPlaying(false);
}

void ExportDialog::drawPreview(Workspace& workspace, Box box, const PlannedExport* planned) {
    fillBox(box, colour::stage);
    if (planned == nullptr) {
        return;
    }
    const Moment moment = planned->request.momentOf(planned->request.frameRange().first);
    const Box place = box.inset(px(6), px(6)).fitted(moment.inputs.size.aspect());
    // Buffers at the export's size may be huge, or take as long as the export.
    const bool cheap = !planned->renderer.sketch().passes[0].buffered;
    const Size pixels{static_cast<int>(place.width()), static_cast<int>(place.height())};
    const gl::RenderTarget* picture = workspace.player().preview().picture();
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
        form_.name = named_ ? form_.name : freshExportName(workspace, form_);
    }
    if (form_.format->kind == FormatKind::Obj) {
        return;
    }
    drawSizeFields(workspace, formRow(column, "Size"));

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
        workspace.player().clock().seek(*time);
    }
    named_ |= drawFolderAndName(column, workspace.state().picture, form_.name,
                                fmt::format("{}{}", form_.sequence ? "_0000" : "", form_.format->extension));
}

void ExportDialog::drawButtons(Workspace& workspace, const Result<PlannedExport>& planned) {
    const bool busy = workspace.exports().busy();
    const bool blocked = planned && planned->exists && !form_.replaces;
    Box line = nextRow();
    if (planned && planned->exists && !busy) {
        drawReplaceRow(line, form_.replaces);
    } else if (!planned || !planned->plan.warnings.empty()) {
        drawText(line, asSentence((planned ? planned->plan.warnings : planned.errors()).front().message),
                 {planned ? colour::accent : colour::error, Face::Small});
    }
    Box row = nextRow(px(32));
    if (busy) {
        return drawExportProgress(workspace.exports(), row);
    }
    ImGui::BeginDisabled(!planned || blocked);
    if (button(row.cutRight(px(120)), "Export", Emphasis::Primary)) {
        startExport(workspace, *planned);
        open_ = false;
    }
    ImGui::EndDisabled();
    ImGui::BeginDisabled(!planned);
    if (button(row.cutLeft(buttonWidth("Copy as command")), "Copy as command")) {
        ImGui::SetClipboardText(commandFor(workspace, *planned).c_str());
        workspace.notices().add(note("copied", "The command is on the clipboard"));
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
    const Result<PlannedExport> planned = planFrom(workspace, form_);
    Box column = nextRow(formHeight(8));
    Box side = column.cutLeft(std::floor(column.width() * 0.44F));
    column.cutLeft(px(20));
    const auto option = [&](std::string_view label, bool& on, std::string_view help) {
        const IdScope scope(label);
        on ^= toggle(side.cutBottom(ImGui::GetFrameHeight()), label, on);
        tooltip(help);
    };
    side.cutBottom(px(6));
    if (form_.format->kind == FormatKind::Png && workspace.subject().isOwnFile()) {
        option("Put the source in the PNG", form_.embedSource, "Anyone who has the picture can then read the shader");
    }
    if (const auto& watch = workspace.viewer().settings.watch) {
        option(fmt::format("Raw numbers of {}", watch->name), form_.rawWatch,
               "The watched variable, in place of the picture");
    }
    side.cutBottom(px(4));
    drawPreview(workspace, side, planned ? &*planned : nullptr);
    drawFormat(workspace, column, planned ? &*planned : nullptr);
    drawOptions(workspace, column);
    drawButtons(workspace, planned);
}

} // namespace noiselab::ui
