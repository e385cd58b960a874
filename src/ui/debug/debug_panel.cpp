#include "ui/debug/debug_panel.hpp"

#include "ui/debug/code_margin.hpp"
#include "ui/debug/trace_panel.hpp"
#include "ui/debug/value_row.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/passage.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::ui {
namespace {

std::string percentOfPicture(const Fault& fault, const FaultReport& report) {
    const double percent = 100 * static_cast<double>(fault.pixels) / static_cast<double>(report.size.area());
    return asTyped(percent < 0.1 ? "<0.1%" : fmt::format("{:.1f}%", percent));
}

void drawTracedPixel(DebugSession& debug, Box row) {
    const Trace& trace = debug.cursor().reader()->trace();
    if (iconButton(row.cutRight(px(26)), icon::pin,
                   debug.pinned() ? "Follow the pointer again" : "Click the picture to pin a pixel",
                   debug.pinned() ? colour::accent : colour::muted)) {
        debug.pinned() ? debug.unpin() : debug.pin(debug.position());
    }
    const std::string place = asTyped(fmt::format("x {}  y {}", trace.pixel.x, trace.pixel.y));
    drawText(row.cutRight(textWidth(place, Face::Small) + px(8)), place, {colour::muted, Face::Small});
    const Box swatch = row.cutRight(px(24)).cutLeft(px(16)).fitted(1);
    fillBox(swatch, colour::muted, 3);
    fillBox(swatch.inset(px(1), px(1)), colour::of({trace.colour[0], trace.colour[1], trace.colour[2]}), 2);
}

void drawDebugBar(Workspace& workspace, Box box) {
    const Panel panel("debug", box);
    DebugSession& debug = workspace.debug();
    Box row = box.inset(px(8), px(4));
    const auto addChip = [&](std::string_view label, bool on, std::string_view help) {
        const bool clicked = chip(row.cutLeft(textWidth(label, Face::Small) + px(18)), label, on);
        tooltip(help);
        row.cutLeft(px(4));
        return clicked;
    };
    const auto addView = [&](DebugView view, std::string_view label, std::string_view help) {
        if (addChip(label, debug.view() == view, help)) {
            debug.open(debug.view() == view ? DebugView::None : view);
        }
    };
    addView(DebugView::Trace, "Trace", "Every line's value in the pixel that you point at (F6)");
    addView(DebugView::Faults, "Find NaNs", "Finds the statements that make a NaN, an infinity or an undefined result");
    addView(DebugView::Cost, "Cost", "An estimate of each line's work, and of each pixel's");
    row.cutLeft(px(8));
    if (addChip("Previews", !debug.thumbnails().all().empty(),
                "A small picture of each line of main. Alt+P previews one line.")) {
        workspace.check(debug.toggleAllPreviews());
    }
    row.cutLeft(px(8));
    if (!debug.errors().empty()) {
        hotspot(row, "error");
        tooltip(asSentence(debug.errors().front().message));
        drawText(row, asSentence(debug.errors().front().message), {colour::error, Face::Small});
    } else if (debug.searching()) {
        drawText(row, "Compiling…", {colour::accent, Face::Small, Align::Right});
    } else if (debug.view() == DebugView::Trace && debug.cursor().reader() != nullptr) {
        drawTracedPixel(debug, row);
    } else if (const Profile* profile = debug.profile()) {
        drawText(row, fmt::format("Estimate: the work of {:.0f} additions a pixel", profile->work),
                 {colour::muted, Face::Small, Align::Right});
    }
}

void drawFaultList(DebugSession& debug, const FaultReport& report, Box box) {
    const Panel panel("faults", box, {.padding = {8, 2}, .scrolls = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (report.faults.empty()) {
        drawText(nextRow(px(24)).inset(px(6), 0), "No statement makes a NaN, an infinity or an undefined result.",
                 {colour::good, Face::Small});
    }
    for (std::size_t number = 0; number < report.faults.size(); ++number) {
        const Fault& fault = report.faults[number];
        Box row = nextRow(px(24));
        if (listRow(row, std::to_string(number + 1), false)) {
            debug.traceFault(fault);
        }
        tooltip("Click to trace a pixel that has it");
        ImGui::GetWindowDrawList()->AddCircleFilled(row.cutLeft(px(20)).centre(), px(4), colourOfFault(fault.kind));
        drawText(row.cutRight(px(56)).inset(px(4), 0), percentOfPicture(fault, report),
                 {colour::muted, Face::Small, Align::Right});
        const std::string place = asTyped(placeOf(fault.location));
        drawText(row.cutRight(std::min(textWidth(place, Face::Small), row.width() / 3)), place,
                 {colour::muted, Face::Small});
        drawText(row, asSentence(warningAbout(fault).message), {colour::text, Face::Small});
    }
    ImGui::PopStyleVar();
}

} // namespace

void drawExplainedCode(Workspace& workspace, CodePanel& code, Thumbnails& textures, Box box) {
    DebugSession& debug = workspace.debug();
    debug.noteShown();
    if (box.height() >= px(260)) {
        const float most = std::floor(box.height() * 0.3F);
        const FaultReport* faults = debug.view() == DebugView::Faults ? debug.faults() : nullptr;
        if (debug.view() == DebugView::Trace) {
            const Box panel = box.cutBottom(std::min(px(240), most));
            if (debug.cursor().reader() != nullptr) {
                drawTracePanel(workspace, panel);
            }
        } else if (faults != nullptr) {
            const auto rows = static_cast<float>(std::max<std::size_t>(faults->faults.size(), 1));
            drawFaultList(debug, *faults, box.cutBottom(std::min(px(24) * rows + px(8), most)));
        }
        const Box bar = box.cutBottom(px(32));
        ImGui::GetBackgroundDrawList()->AddRectFilled(bar.min(), {bar.right, bar.top + px(1)}, colour::border);
        drawDebugBar(workspace, bar);
    }
    const CodeMargin margin(workspace);
    const Box beside = code.draw(workspace, box, margin.decoration());
    if (!beside.empty()) {
        margin.draw(code.geometry(workspace.editor()), beside, textures);
    }
}

void drawDebugOverlay(Workspace& workspace, Thumbnails& textures, Box quad) {
    const DebugSession& debug = workspace.debug();
    if (workspace.viewer().settings.repeats) {
        return;
    }
    if (debug.overlay()) {
        drawTexture(quad, textures.whole(debug.overlay()), 4);
    }
    if (debug.view() == DebugView::Trace) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 at = quad.pointAt(debug.position());
        list.AddCircle(at, px(7), colour::veil, 0, px(4));
        list.AddCircle(at, px(7), debug.pinned() ? colour::accent : colour::text, 0, px(2));
    }
}

} // namespace noiselab::ui
