#include "ui/editor/code_scrollbar.hpp"

#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {
namespace {

double rowsInView(const CodeGeometry& geometry) {
    return geometry.text().height() / geometry.metrics().row;
}

Box thumbOf(const CodeGeometry& geometry, double topRow) {
    const Box track = geometry.scrollbar();
    const double last = CodeScrollbar::lastTopRow(geometry);
    const auto share = static_cast<float>(rowsInView(geometry) / (last + rowsInView(geometry)));
    const float height = std::max(track.height() * share, geometry.metrics().row);
    const float travelled = last > 0 ? static_cast<float>(topRow / last) : 0;
    return Box::at({track.left, std::round(track.top + (track.height() - height) * travelled)},
                   {track.width(), height});
}

} // namespace

double CodeScrollbar::lastTopRow(const CodeGeometry& geometry) {
    const double rows = geometry.rows().count();
    return rows + 1 <= rowsInView(geometry) ? 0 : std::ceil(rows - rowsInView(geometry) / 2);
}

std::optional<double> CodeScrollbar::drag(const CodeGeometry& geometry, double topRow) {
    const Box track = geometry.scrollbar();
    const Box thumb = thumbOf(geometry, topRow);
    const ImVec2 pointer = ImGui::GetMousePos();
    hotspot(track, "scrollbar");
    lit_ = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (ImGui::IsItemActivated()) {
        grip_ = thumb.contains(pointer) ? pointer.y - thumb.top : thumb.height() / 2;
    }
    if (!ImGui::IsItemActive() || thumb.height() >= track.height()) {
        return std::nullopt;
    }
    return (pointer.y - grip_ - track.top) / (track.height() - thumb.height()) * lastTopRow(geometry);
}

void CodeScrollbar::paint(const CodeGeometry& geometry, double topRow, std::span<const Highlight> highlights) const {
    const Box track = geometry.scrollbar();
    const double last = lastTopRow(geometry);
    if (last > 0) {
        fillBox(thumbOf(geometry, topRow).inset(px(1), 0), lit_ ? colour::fill : colour::hovered, 3);
    }
    const double rowHeight = track.height() / (last + rowsInView(geometry));
    float lastTop = -1;
    for (const Highlight& highlight : highlights) {
        if (!highlight.inScrollbar) {
            continue;
        }
        const double row = geometry.rows().rowAt(highlight.span.from) + 0.5;
        const float top = std::floor(track.top + static_cast<float>(row * rowHeight));
        const bool isProblem = highlight.shape == Highlight::Shape::Squiggle;
        // Thousands of matches may fall on one pixel.
        if (top != lastTop || isProblem) {
            fillBox(Box::at({track.left, top}, {track.width(), px(isProblem ? 3 : 2)}).inset(px(isProblem ? 0 : 2), 0),
                    highlight.colour | IM_COL32_A_MASK, 0);
        }
        lastTop = top;
    }
}

} // namespace noiselab::ui
