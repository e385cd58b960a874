#include "ui/quad_overlay.hpp"

#include "ui/inspector_plots.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

constexpr ImU32 veil = colour::rgb(0x0d1017, 215);

ImVec2 onScreen(glm::dvec2 position, Box quad) {
    return {quad.left + quad.width() * static_cast<float>(position.x),
            quad.bottom - quad.height() * static_cast<float>(position.y)};
}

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
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius + px(2), veil);
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, colour::accent);
}

void drawRod(ImVec2 from, ImVec2 to) {
    ImGui::GetWindowDrawList()->AddLine(from, to, veil, px(4));
    ImGui::GetWindowDrawList()->AddLine(from, to, colour::accent, px(2));
}

/// A label on a dark pill, at the left or the right of `row`.
void drawTag(Box& row, std::string_view text, ImU32 colour, bool right = false) {
    const float width = textWidth(text, Face::Small) + px(16);
    const Box pill = right ? row.cutRight(width) : row.cutLeft(width);
    fillBox(pill, veil);
    drawText(pill, text, {colour, Face::Small, Align::Centre});
    right ? row.cutRight(px(4)) : row.cutLeft(px(4));
}

void drawLegend(const Viewer& viewer, Box& row) {
    const ColourScale& scale = viewer.scale();
    glsl::Watch watch = *viewer.settings.watch;
    watch.file = std::filesystem::path(watch.file).filename().string();
    drawTag(row, glsl::formatWatch(watch), colour::accent);
    Box legend = row.cutLeft(px(210));
    fillBox(legend, veil);
    drawText(legend.cutLeft(px(44)), fmt::format("{:g}", scale.range.low), {colour::text, Face::Small, Align::Centre});
    drawText(legend.cutRight(px(44)), fmt::format("{:g}", scale.range.high),
             {colour::text, Face::Small, Align::Centre});
    legend = legend.inset(0, px(7));
    // One bar for a number, and for a vector one for each component that has a colour.
    const int bars = std::clamp(scale.components, 1, 3);
    const float height = legend.height() / static_cast<float>(bars);
    for (int bar = 0; bar < bars; ++bar) {
        Box strip = legend.cutTop(height);
        const auto colourAt = [&](double share) {
            glm::vec4 value(static_cast<float>(scale.range.low));
            value[bar] = static_cast<float>(std::lerp(scale.range.low, scale.range.high, share));
            const glm::vec3 colour = scale.colourOf(value);
            return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1});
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
    Viewer& viewer = view.workspace.viewer();
    Box row = quad.inset(px(8), px(8)).cutTop(px(24));
    if (viewer.comparing() && viewer.settings.compare != CompareMode::Difference) {
        drawTag(row, "A", colour::accent);
        drawTag(row, "B", colour::accent, true);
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
    if (const auto& seam = viewer.seam(); seam && viewer.settings.repeats) {
        drawTag(row, fmt::format("{} · score {:.2f}", seam->seamless() ? "No seam" : "A seam shows", seam->worst()),
                seam->seamless() ? colour::good : colour::error, true);
    }
}

} // namespace

void grabQuadHandles(View& view, Box quad) {
    Viewer& viewer = view.workspace.viewer();
    InspectorSettings& settings = viewer.inspector.settings;
    if (shows(view, InspectorView::Slice)) {
        settings.sliceFrom =
            grab("from", around(onScreen(settings.sliceFrom, quad), px(10))) ? pointerIn(quad) : settings.sliceFrom;
        settings.sliceTo =
            grab("to", around(onScreen(settings.sliceTo, quad), px(10))) ? pointerIn(quad) : settings.sliceTo;
        const glm::dvec2 half = (settings.sliceTo - settings.sliceFrom) / 2.0;
        if (grab("middle", around(onScreen(settings.sliceFrom + half, quad), px(10)))) {
            const glm::dvec2 room(std::abs(half.x), std::abs(half.y));
            const glm::dvec2 middle(std::clamp(pointerIn(quad).x, room.x, 1 - room.x),
                                    std::clamp(pointerIn(quad).y, room.y, 1 - room.y));
            settings.sliceFrom = middle - half;
            settings.sliceTo = middle + half;
        }
    }
    if (shows(view, InspectorView::Compare) && viewer.comparing() && viewer.settings.compare == CompareMode::Wipe) {
        const float x = onScreen({viewer.settings.wipe, 0}, quad).x;
        viewer.settings.wipe =
            grab("wipe", {x - px(8), quad.top, x + px(8), quad.bottom}) ? pointerIn(quad).x : viewer.settings.wipe;
    }
}

void drawQuadOverlay(View& view, Box quad) {
    Viewer& viewer = view.workspace.viewer();
    const InspectorSettings& settings = viewer.inspector.settings;
    if (shows(view, InspectorView::Slice)) {
        drawRod(onScreen(settings.sliceFrom, quad), onScreen(settings.sliceTo, quad));
        for (const auto& [share, radius] : {std::pair{0.0, 5.0F}, {0.5, 3.0F}, {1.0, 5.0F}}) {
            drawKnob(onScreen(settings.sliceFrom + (settings.sliceTo - settings.sliceFrom) * share, quad), px(radius));
        }
    }
    for (std::size_t pin = 0; shows(view, InspectorView::Value) && pin < settings.pins.size(); ++pin) {
        const ImVec2 at = onScreen(settings.pins[pin], quad);
        drawKnob(at, px(2));
        Box row = Box::at({at.x + px(6), at.y - px(24)}, px(40, 20));
        drawTag(row, std::to_string(pin + 1), colour::accent);
    }
    if (shows(view, InspectorView::Compare) && viewer.comparing() &&
        viewer.settings.compare != CompareMode::Difference) {
        const double share = viewer.settings.compare == CompareMode::Wipe ? viewer.settings.wipe : 0.5;
        drawRod(onScreen({share, 0}, quad), onScreen({share, 1}, quad));
        drawKnob(onScreen({share, 0.5}, quad), viewer.settings.compare == CompareMode::Wipe ? px(6) : 0);
    }
    drawTags(view, quad);
}

} // namespace noiselab::ui
