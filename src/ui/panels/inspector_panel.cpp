#include "ui/panels/inspector_panel.hpp"

#include "base/text.hpp"
#include "ui/panels/inspector_plots.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/slider.hpp"

namespace noiselab::ui {
namespace {

/// A field for the variable to measure, and the eye that puts it on the quad.
void drawWatchField(View& view, Box row) {
    const Viewer& viewer = view.workspace.viewer();
    const ViewSettings& settings = viewer.settings;
    if (settings.watch && iconButton(row.cutRight(px(28)), icon::eye, "Show the variable on the quad (V)",
                                     viewer.showingWatch() ? colour::accent : colour::muted)) {
        view.workspace.toggleWatchOnQuad();
    }
    std::string text = settings.watch ? glsl::formatWatch(*settings.watch) : "";
    const bool entered = textField(row.cutRight(std::min(row.width(), px(150))), "watch", text,
                                   {.selectsAll = true, .face = Face::Small, .placeholder = "Output, or a variable"}) ==
                         FieldEvent::Entered;
    tooltip("Type a variable's name, or NAME@LINE, and press Enter. Or click one in the code.");
    if (entered && text.empty()) {
        view.workspace.measureOnly(std::nullopt);
    } else if (entered) {
        const auto watch = glsl::parseWatch(text);
        view.workspace.check(watch ? view.workspace.showVariable(*watch) : watch.errors());
    }
}

void drawOverlayChips(Workspace& workspace, Box row, int channels) {
    const Viewer& viewer = workspace.viewer();
    ViewSettings settings = viewer.settings;
    const auto addChip = [&](std::string_view label, bool& on, std::string_view help) {
        if (chip(row.cutLeft(textWidth(label, Face::Small) + px(14)), label, on)) {
            on = !on;
        }
        tooltip(help);
        row.cutLeft(px(3));
    };
    if (channels > 1) {
        constexpr std::array<std::string_view, 4> colours{"r", "g", "b", "a"};
        constexpr std::array<std::string_view, 4> axes{"x", "y", "z", "w"};
        InspectorSettings inspecting = viewer.inspector.settings;
        const auto names = std::span(viewer.scale().components == 0 ? colours : axes).first(channels);
        if (const auto picked =
                segmented(row.cutRight(px(20) * static_cast<float>(channels)), names, inspecting.channel)) {
            inspecting.channel = static_cast<int>(*picked);
            workspace.setInspectorSettings(inspecting);
        }
    }
    addChip("Faults", settings.overlays.faults, "Magenta is NaN, cyan is infinite, and stripes are out of range");
    addChip("Contours", settings.overlays.contours, "Lines of equal value");
    if (channels == 2) {
        addChip("Arrows", settings.overlays.arrows, "The vector as arrows");
    }
    addChip("3×3", settings.repeats, "Repeat the picture, and score its seams (T)");
    if (const SharedRenderer watched = viewer.watchedRenderer();
        watched != nullptr && watched->sketch().watched->inLoop && row.width() > px(60)) {
        drawText(row.cutLeft(px(34)), "Loop", {colour::muted, Face::Small, Align::Centre});
        std::optional<int>& iteration = settings.watch->iteration;
        std::string text = iteration ? std::to_string(*iteration) : "";
        if (textField(row.cutLeft(px(44)), "iteration", text,
                      {.selectsAll = true, .face = Face::Small, .placeholder = "last"}) == FieldEvent::Edited) {
            iteration = parseNumber<std::uint16_t>(text);
        }
    }
    workspace.setViewSettings(settings);
}

void drawCompareView(Workspace& workspace, Box box) {
    const Viewer& viewer = workspace.viewer();
    const auto takeRow = [&] {
        const Box row = box.cutTop(ImGui::GetFrameHeight());
        box.cutTop(px(4));
        return row;
    };
    Box row = takeRow();
    if (viewer.held() != nullptr && iconButton(row.cutRight(px(28)), icon::close, "Let go of A")) {
        workspace.releasePicture();
    }
    if (button(row, "Hold this as A")) {
        workspace.holdPicture();
    }
    const HeldPicture* held = viewer.held();
    if (held == nullptr) {
        ImGui::SetCursorScreenPos(box.min());
        paragraph("Then change a value, edit the code or open another shader, and see both at once.",
                  {colour::faint, Face::Small}, box.width());
        return;
    }
    constexpr std::array<std::string_view, 3> modes{"Wipe", "Side by side", "Difference"};
    ViewSettings settings = viewer.settings;
    if (const auto picked = segmented(takeRow(), modes, static_cast<std::size_t>(settings.compare))) {
        settings.compare = static_cast<CompareMode>(*picked);
    }
    const auto costRow = [&](std::string_view letter, const std::string& title, Seconds cost) {
        Box line = box.cutTop(px(20));
        drawText(line.cutLeft(px(18)), letter, {colour::accent, Face::Strong});
        drawText(line.cutRight(px(70)), fmt::format("{:.1f} ms", cost.count() * 1000),
                 {colour::muted, Face::Small, Align::Right});
        drawText(line, asTyped(title), {.face = Face::Small});
    };
    costRow("A", held->title, held->preview.cost());
    costRow("B", workspace.subject().title(), viewer.player.preview().cost());
    if (settings.compare == CompareMode::Difference) {
        box.cutTop(px(2));
        const std::string label = fmt::format("Magnify {:.0f}×", settings.differenceGain);
        settings.differenceGain = slider(takeRow(), label, settings.differenceGain, {glsl::Range{1, 256}, true, 1})
                                      .value_or(settings.differenceGain);
    }
    workspace.setViewSettings(settings);
}

void drawOpenView(View& view, Box box, int channels) {
    const Viewer& viewer = view.workspace.viewer();
    const Readings* readings = viewer.inspector.readings();
    const InspectorView open = viewer.inspector.settings.view;
    if (open == InspectorView::Compare) {
        drawCompareView(view.workspace, box);
    } else if (open == InspectorView::Value) {
        drawValueView(view.workspace, box, std::min(channels, viewer.scale().components == 0 ? 3 : 4));
    } else if (readings == nullptr || readings->statistics.counted == 0) {
        fillBox(box, colour::backdrop);
        drawText(box, readings == nullptr ? "" : "No pixel has a value", {colour::faint, Face::Small, Align::Centre});
    } else if (open == InspectorView::Histogram) {
        drawHistogramView(view.workspace, *readings, box);
    } else if (open == InspectorView::Slice) {
        drawSliceView(viewer.inspector, box);
    } else if (readings->spectrum) {
        drawSpectrumView(*readings, box, view.thumbnails);
    }
}

} // namespace

void drawInspectorPanel(View& view, Box box) {
    const Panel panel("inspector", box);
    const Viewer& viewer = view.workspace.viewer();
    // A taller plot would show no more.
    box = box.cutTop(px(400)).inset(px(12), px(6));
    Box title = box.cutTop(ImGui::GetFrameHeight());
    Box fold = title.cutLeft(px(108));
    if (hotspot(fold, "fold")) {
        view.workspace.toggleInspector();
    }
    tooltip("Fold the inspector (I)");
    drawText(fold.cutLeft(px(16)), box.height() > px(20) ? icon::more : icon::forward, {colour::muted});
    drawText(fold, "Inspector", {colour::muted, Face::Strong});
    drawWatchField(view, title);
    if (box.height() <= px(20)) {
        return;
    }
    box.cutTop(px(5));
    constexpr std::array<std::string_view, 5> views{"Value", "Histogram", "Slice", "Spectrum", "Compare"};
    if (const auto picked = segmented(box.cutTop(px(26)).inset(box.width() < px(290) ? -px(8) : 0, 0), views,
                                      static_cast<std::size_t>(viewer.inspector.settings.view))) {
        InspectorSettings settings = viewer.inspector.settings;
        settings.view = static_cast<InspectorView>(*picked);
        view.workspace.setInspectorSettings(settings);
    }
    const int channels = viewer.scale().components == 0 ? 4 : viewer.scale().components;
    drawOverlayChips(view.workspace, box.cutBottom(px(24)), channels);
    drawOpenView(view, box.inset(0, px(6)), channels);
}

} // namespace noiselab::ui
