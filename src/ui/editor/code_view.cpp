#include "ui/editor/code_view.hpp"

#include "ui/widgets/own_input.hpp"
#include "ui/widgets/places.hpp"

#include <array>

namespace noiselab::ui {
namespace {

/// How far `value` lies outside the range, with a sign.
double overshoot(double value, double low, double high) {
    return value - std::clamp(value, low, std::max(low, high));
}

} // namespace

void CodeView::place(Editor& editor, Box box) {
    const CodeGeometry before = geometry(editor);
    const bool caretWasSeen = before.text().contains(before.cellAt(editor.mainCaret().at).centre());
    const bool shrank = box.height() < box_.height();
    box_ = box;
    const CodeMetrics metrics = CodeMetrics::current();
    const Box text = geometry(editor).text();
    constexpr int fewestColumns = 8;
    editor.setPage(static_cast<int>(text.height() / metrics.row) - 1,
                   wraps ? std::max(static_cast<int>(text.width() / metrics.column), fewestColumns) : 0);
    if (shrank && caretWasSeen) {
        reveal(editor, Reveal::Nearest);
    }
    hovered_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup |
                                      ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
               Box{box.left, box.top, text.right, box.bottom}.contains(ImGui::GetMousePos());
    Places::current().add("text", text);
}

void CodeView::press(Editor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    const CodeGeometry now = geometry(editor);
    const std::size_t offset = now.offsetAt(io.MousePos);
    constexpr std::array grains{Grain::Character, Grain::Word, Grain::Line};
    const int clicks = std::clamp(ImGui::GetMouseClickedCount(ImGuiMouseButton_Left), 1, 3);
    Drag drag{.start = offset, .grain = grains.at(clicks - 1), .revision = editor.revision()};
    if (now.gutter().contains(io.MousePos)) {
        drag.grain = Grain::Line;
    }
    if (io.KeyShift) {
        drag.start = editor.mainCaret().anchor;
    } else if (io.KeyAlt) {
        drag.others = editor.carets();
        const auto isClicked = [&](const Caret& caret) { return caret.span().touches(offset); };
        // Alt+click on a caret removes it.
        if (std::erase_if(drag.others, isClicked) > 0 && clicks == 1 && !drag.others.empty()) {
            editor.select(drag.others, Reveal::No);
            return;
        }
    }
    drag_ = std::move(drag);
}

void CodeView::dragSelection(Editor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || drag_->revision != editor.revision()) {
        drag_.reset();
        return;
    }
    const CodeGeometry now = geometry(editor);
    const Box text = now.text();
    Carets carets = drag_->others;
    carets.push_back(dragged(editor.index(), drag_->start, now.offsetAt(io.MousePos), drag_->grain));
    editor.select(std::move(carets), Reveal::No);

    const double rows = overshoot(io.MousePos.y, text.top, text.bottom) / now.metrics().row;
    const double columns = wraps ? 0 : overshoot(io.MousePos.x, box_.left, text.right) / now.metrics().column;
    if (rows != 0 || columns != 0) {
        // Each row that the pointer is past the edge adds this many rows a second.
        constexpr double speed = 15;
        const double step = speed * std::min(io.DeltaTime, 0.05F);
        editor.scrollTo({editor.scroll().row + rows * step, editor.scroll().column + columns * step});
        OwnInput::current().animates = true;
    }
}

void CodeView::reveal(Editor& editor, Reveal how) const {
    const CodeGeometry now = geometry(editor);
    const CodeMetrics& metrics = now.metrics();
    const double rows = (now.text().height() - 2 * metrics.padding) / metrics.row;
    const double columns = now.text().width() / metrics.column;
    const int row = now.rows().rowAt(editor.mainCaret().at);
    ScrollPlace scroll = editor.scroll();
    const double beyond = overshoot(row, scroll.row, scroll.row + rows - 1);
    scroll.row = how == Reveal::Middle && beyond != 0 ? std::round(row - rows / 2) : scroll.row + beyond;
    constexpr double margin = 4;
    scroll.column +=
        overshoot(now.rows().columnAt(editor.mainCaret().at), scroll.column + margin, scroll.column + columns - margin);
    editor.scrollTo(scroll);
}

void CodeView::keepScrollInRange(Editor& editor) const {
    ScrollPlace scroll = editor.scroll();
    scroll.row = std::clamp(scroll.row, 0.0, CodeScrollbar::lastTopRow(geometry(editor)));
    editor.scrollTo(scroll);
    const CodeGeometry now = geometry(editor);
    double lastColumn = 0;
    for (int row = now.firstRow(); !wraps && scroll.column > 0 && row < now.endRow(); ++row) {
        constexpr int spare = 4;
        const int length = now.rows().columnAt(row, now.rows()[row].span.to) + spare;
        lastColumn = std::max(lastColumn, length - std::floor(double{now.text().width() / now.metrics().column}));
    }
    editor.scrollTo({scroll.row, std::clamp(scroll.column, 0.0, lastColumn)});
}

void CodeView::follow(Editor& editor) {
    const ImGuiIO& io = ImGui::GetIO();
    if (drag_) {
        dragSelection(editor);
    }
    ScrollPlace scroll = editor.scroll();
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && !io.KeyCtrl) {
        constexpr double rowsPerNotch = 3;
        constexpr double columnsPerNotch = 6;
        scroll.row -= io.KeyShift ? 0 : rowsPerNotch * io.MouseWheel;
        scroll.column -= columnsPerNotch * (io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0));
    }
    scroll.row = scrollbar_.drag(geometry(editor), scroll.row).value_or(scroll.row);
    editor.scrollTo(scroll);
    if (const Reveal how = editor.takeReveal(); how != Reveal::No) {
        reveal(editor, how);
    }
    keepScrollInRange(editor);
}

void CodeView::paint(Editor& editor, bool focused, std::span<const Highlight> highlights) const {
    const CodeGeometry now = geometry(editor);
    paintCode(now, editor.carets(), focused, highlights);
    scrollbar_.paint(now, editor.scroll().row, highlights);
    Places::current().add("caret", now.cellAt(editor.mainCaret().at));
}

} // namespace noiselab::ui
