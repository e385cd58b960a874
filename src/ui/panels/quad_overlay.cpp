#include "ui/panels/quad_overlay.hpp"

#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

glm::dvec2 pointerIn(Box quad) {
    const ImVec2 at = ImGui::GetMousePos();
    return {std::clamp((at.x - quad.left) / quad.width(), 0.0F, 1.0F),
            std::clamp((quad.bottom - at.y) / quad.height(), 0.0F, 1.0F)};
}

bool shows(View& view, InspectorView which) {
    const Viewer& viewer = view.workspace.viewer();
    return view.inspectorShown && !viewer.settings.repeats && viewer.inspector.settings.view == which;
}

/// Returns whether it is being dragged.
bool grab(std::string_view id, Box box) {
    hotspot(box, id);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return ImGui::IsItemActive();
}

Box around(ImVec2 centre, float radius) {
    return Box::at(centre, {0, 0}).inset(-radius, -radius);
}

void drawKnob(ImVec2 centre, float radius) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius + px(2), colour::veil);
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, colour::accent);
}

void drawRod(ImVec2 from, ImVec2 to) {
    ImGui::GetWindowDrawList()->AddLine(from, to, colour::veil, px(4));
    ImGui::GetWindowDrawList()->AddLine(from, to, colour::accent, px(2));
}

void drawLegend(const Viewer& viewer, Box& row) {
    const ColourScale& scale = viewer.scale();
    glsl::Watch watch = *viewer.settings.watch;
    watch.file = std::filesystem::path(watch.file).filename().string();
    drawTag(row, asTyped(glsl::formatWatch(watch)), colour::accent);
    Box legend = row.cutLeft(px(210));
    fillBox(legend, colour::veil);
    drawText(legend.cutLeft(px(44)), fmt::format("{:g}", scale.range.low), {colour::text, Face::Small, Align::Centre});
    drawText(legend.cutRight(px(44)), fmt::format("{:g}", scale.range.high),
             {colour::text, Face::Small, Align::Centre});
    legend = legend.inset(0, px(7));
    // A scalar gets one bar. A vector gets one bar for each component that has a colour.
    const int bars = std::clamp(scale.components, 1, 3);
    const float height = legend.height() / static_cast<float>(bars);
    for (int bar = 0; bar < bars; ++bar) {
        Box strip = legend.cutTop(height);
        const auto colourAt = [&](double share) {
            glm::vec4 value(static_cast<float>(scale.range.low));
            value[bar] = static_cast<float>(std::lerp(scale.range.low, scale.range.high, share));
            return colour::of(scale.colourOf(value));
        };
        const float half = strip.width() / 2;
        for (const double share : {0.0, 0.5}) {
            const Box part = strip.cutLeft(half);
            ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
                part.min(), part.max(), colourAt(share), colourAt(share + 0.5), colourAt(share + 0.5), colourAt(share));
        }
    }
    row.cutLeft(px(4));
}

void drawTags(View& view, Box quad) {
    const Viewer& viewer = view.workspace.viewer();
    Box row = quad.inset(px(8), px(8)).cutTop(px(24));
    if (viewer.comparing() && viewer.settings.compare != CompareMode::Difference) {
        drawTag(row, "A", colour::accent);
        drawTag(row, "B", colour::accent, Align::Right);
    }
    if (view.workspace.openingMesh()) {
        drawTag(row, "Opening…", colour::text);
    }
    if (viewer.showingWatch() && viewer.settings.watch) {
        drawLegend(viewer, row);
    }
    if (const Readings* readings = viewer.inspector.readings();
        readings != nullptr && readings->statistics.nan + readings->statistics.infinite > 0) {
        drawTag(row, fmt::format("{} NaN, {} infinite", readings->statistics.nan, readings->statistics.infinite),
                colour::error);
    }
    if (const FaultReport* report = view.workspace.debug().faults(); report != nullptr && !report->faults.empty()) {
        const Fault& first = report->faults.front();
        drawTag(row, asSentence(Message::format("Line {}: {}", first.location.line, first.message)), colour::error);
    }
    if (const auto& seam = viewer.seam(); seam && viewer.settings.repeats) {
        drawTag(row, fmt::format("{} · score {:.2f}", seam->seamless() ? "No seam" : "A seam shows", seam->worst()),
                seam->seamless() ? colour::good : colour::error, Align::Right);
    }
}

} // namespace

void grabQuadHandles(View& view, Box quad) {
    const Viewer& viewer = view.workspace.viewer();
    if (shows(view, InspectorView::Slice)) {
        InspectorSettings settings = viewer.inspector.settings;
        if (grab("from", around(quad.pointAt(settings.sliceFrom), px(10)))) {
            settings.sliceFrom = pointerIn(quad);
        }
        if (grab("to", around(quad.pointAt(settings.sliceTo), px(10)))) {
            settings.sliceTo = pointerIn(quad);
        }
        const glm::dvec2 half = (settings.sliceTo - settings.sliceFrom) / 2.0;
        if (grab("middle", around(quad.pointAt(settings.sliceFrom + half), px(10)))) {
            const glm::dvec2 room(std::abs(half.x), std::abs(half.y));
            const glm::dvec2 middle(std::clamp(pointerIn(quad).x, room.x, 1 - room.x),
                                    std::clamp(pointerIn(quad).y, room.y, 1 - room.y));
            settings.sliceFrom = middle - half;
            settings.sliceTo = middle + half;
        }
        view.workspace.setInspectorSettings(settings);
    }
    if (shows(view, InspectorView::Compare) && viewer.comparing() && viewer.settings.compare == CompareMode::Wipe) {
        const float x = quad.pointAt({viewer.settings.wipe, 0}).x;
        if (grab("wipe", {x - px(8), quad.top, x + px(8), quad.bottom})) {
            ViewSettings settings = viewer.settings;
            settings.wipe = pointerIn(quad).x;
            view.workspace.setViewSettings(settings);
        }
    }
}

void drawQuadOverlay(View& view, Box quad) {
    const Viewer& viewer = view.workspace.viewer();
    const InspectorSettings& settings = viewer.inspector.settings;
    if (shows(view, InspectorView::Slice)) {
        drawRod(quad.pointAt(settings.sliceFrom), quad.pointAt(settings.sliceTo));
        for (const auto& [share, radius] : {std::pair{0.0, 5.0F}, {0.5, 3.0F}, {1.0, 5.0F}}) {
            drawKnob(quad.pointAt(settings.sliceFrom + (settings.sliceTo - settings.sliceFrom) * share), px(radius));
        }
    }
    if (shows(view, InspectorView::Value)) {
        for (std::size_t pin = 0; pin < settings.pins.size(); ++pin) {
            const ImVec2 at = quad.pointAt(settings.pins[pin]);
            drawKnob(at, px(2));
            Box row = Box::at({at.x + px(6), at.y - px(24)}, px(40, 20));
            drawTag(row, std::to_string(pin + 1), colour::accent);
        }
    }
    if (shows(view, InspectorView::Compare) && viewer.comparing() &&
        viewer.settings.compare != CompareMode::Difference) {
        const double share = viewer.settings.compare == CompareMode::Wipe ? viewer.settings.wipe : 0.5;
        drawRod(quad.pointAt({share, 0}), quad.pointAt({share, 1}));
        drawKnob(quad.pointAt({share, 0.5}), viewer.settings.compare == CompareMode::Wipe ? px(6) : 0);
    }
    drawTags(view, quad.within(Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize())));
}

} // namespace noiselab::ui
