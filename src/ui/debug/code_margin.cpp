#include "ui/debug/code_margin.hpp"

#include "ui/debug/value_row.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::ui {
namespace {

constexpr float valuesWidth = 214;

/// The part of `column` beside the first row of a line. Empty if that is out of view.
Box besideLine(const CodeGeometry& geometry, Box column, int line) {
    if (line > geometry.rows().index().lineCount()) {
        return {};
    }
    const float top = geometry.lineBox(line).top;
    const Box row{column.left, top, column.right, top + geometry.metrics().row};
    return row.within(column).empty() ? Box() : row;
}

/// A thumbnail is two rows high, so those of neighbouring lines take turns in two columns.
ImVec2 thumbnailRoom() {
    const float height = 2 * CodeMetrics::current().row;
    return {std::round(height * 1.5F), height};
}

/// A condition says little beside the values of its line, as in a `for`.
std::vector<StepIndex> stepsWorthShowing(const TraceReader& reader, const LineTrace& line) {
    std::vector<StepIndex> steps = line.values;
    const auto isCondition = [&](StepIndex step) { return reader.siteOf(step).kind == glsl::SiteKind::Condition; };
    if (!std::ranges::all_of(steps, isCondition)) {
        std::erase_if(steps, isCondition);
    }
    // A loop's counter is both initialised and stepped, and only the later value counts.
    std::vector<StepIndex> latest;
    for (const StepIndex step : steps) {
        std::erase_if(latest, [&](StepIndex other) { return reader.steps()[other].name == reader.steps()[step].name; });
        latest.push_back(step);
    }
    return latest;
}

std::string allValuesOf(const TraceReader& reader, const LineTrace& line) {
    std::string text;
    for (const StepIndex step : line.values) {
        text += fmt::format("{} = {}\n", reader.steps()[step].name, reader.valueTextOf(step));
    }
    return asTyped(text +
                   (line.runs > 1 ? Wording::current().translate(fmt::format("It ran {} times", line.runs)) : ""));
}

void drawEnlarged(const LineThumbnail& thumbnail, const gl::Texture& texture) {
    const auto shape = static_cast<float>(texture.size().aspect());
    const ImVec2 size =
        shape > 1 ? ImVec2(px(216), std::round(px(216) / shape)) : ImVec2(std::round(px(216) * shape), px(216));
    ImGui::BeginTooltip();
    ImGui::Dummy(size);
    drawTexture(Box::ofLastItem(), texture, 3);
    const auto& [low, high] = thumbnail.picture.range;
    const std::string name = thumbnail.shows ? thumbnail.shows->name : "";
    paragraph(asTyped(fmt::format("{}    {:g} … {:g}", name, low, high)), {colour::accent, Face::Small}, px(216));
    paragraph("Click to see it on the picture. A right click removes it.", {colour::muted, Face::Small}, px(216));
    ImGui::EndTooltip();
}

float findingsWidth(const DebugSession& debug) {
    switch (debug.view()) {
    case DebugView::Trace: return px(valuesWidth);
    case DebugView::Cost: return px(120);
    case DebugView::Faults: return px(22);
    case DebugView::None: break;
    }
    return 0;
}

float previewsWidth(const DebugSession& debug) {
    const std::vector<LineThumbnail>& all = debug.thumbnails().all();
    const auto areNeighbours = [](const LineThumbnail& one, const LineThumbnail& next) {
        return next.line == one.line + 1;
    };
    const float columns = std::ranges::adjacent_find(all, areNeighbours) != all.end() ? 2 : 1;
    return all.empty() ? 0 : columns * thumbnailRoom().x + px(12);
}

} // namespace

CodeMargin::CodeMargin(Workspace& workspace)
    : workspace_(workspace), debug_(workspace.debug()), file_(workspace.editor().sourceName()) {
    if (debug_.view() == DebugView::Trace && debug_.matchesText()) {
        traced_ = debug_.cursor().linesOf(file_);
    }
}

float CodeMargin::roomFor(const DebugSession& debug) {
    return (debug.view() == DebugView::None ? 0 : px(valuesWidth)) + previewsWidth(debug);
}

CodeDecoration CodeMargin::decoration() const {
    CodeDecoration decoration{.marginWidth = findingsWidth(debug_) + previewsWidth(debug_)};
    for (const LineTrace& line : traced_) {
        if (line.runs == 0) {
            decoration.dimmedLines.push_back(line.line);
        }
    }
    const TraceCursor& cursor = debug_.cursor();
    if (const auto step = cursor.step(); step && !traced_.empty()) {
        const glsl::Site& site = cursor.reader()->siteOf(*step);
        decoration.markedLine =
            cursor.reader()->table().files[site.file] == file_ ? std::optional(site.line) : std::nullopt;
    }
    return decoration;
}

void CodeMargin::drawValues(const CodeGeometry& geometry, Box column) const {
    for (const LineTrace& line : traced_) {
        Box row = besideLine(geometry, column, line.line);
        if (row.empty() || line.values.empty()) {
            continue;
        }
        const TraceReader& reader = *debug_.cursor().reader();
        if (listRow(row, fmt::format("values {}", line.line), false)) {
            debug_.moveCursor([&](TraceCursor& cursor) { cursor.select(line.values.back()); });
        }
        tooltip(ImGui::IsItemHovered() ? allValuesOf(reader, line) : "");
        row.cutLeft(px(6));
        for (const StepIndex step : stepsWorthShowing(reader, line)) {
            const ReadStep& read = reader.steps()[step];
            const glsl::ValueLayout& layout = reader.table().layouts[reader.siteOf(step).layout.value_or(0)];
            drawValue(row, read.name, read.value, layout, read.value.size() <= 2 ? 4 : 3);
        }
    }
}

void CodeMargin::drawCosts(const CodeGeometry& geometry, Box column) const {
    const Profile* profile = debug_.profile();
    if (profile == nullptr || profile->lines.empty()) {
        return;
    }
    const double largest = std::ranges::max(profile->lines, {}, &LineCost::share).share;
    for (const LineCost& cost : profile->lines) {
        Box row = cost.line.file == file_ ? besideLine(geometry, column, cost.line.line) : Box();
        if (row.empty() || cost.share < 0.0005) {
            continue;
        }
        hotspot(row, fmt::format("cost {}", cost.line.line));
        tooltip(fmt::format("It runs {:.3g} times for each pixel", cost.runs));
        row = row.inset(px(6), 0);
        drawText(row.cutRight(px(44)), asTyped(fmt::format("{:.1f}%", 100 * cost.share)),
                 {cost.share >= 0.1 ? colour::text : colour::faint, Face::Small, Align::Right});
        const float length = std::ceil(row.width() * static_cast<float>(cost.share / largest));
        fillBox(row.cutLeft(length).inset(0, px(4)), cost.share >= 0.1 ? colour::accent : colour::fill, 1);
    }
}

void CodeMargin::drawFaults(const CodeGeometry& geometry, Box column) const {
    for (const Fault& fault :
         debug_.faults() != nullptr ? std::span(debug_.faults()->faults) : std::span<const Fault>()) {
        if (const Box row = besideLine(geometry, column, fault.location.line);
            !row.empty() && fault.location.file == file_) {
            ImGui::GetWindowDrawList()->AddCircleFilled(row.centre(), px(4), colourOfFault(fault.kind));
        }
    }
}

void CodeMargin::drawPreviews(const CodeGeometry& geometry, Box column, Thumbnails& textures) const {
    const ImVec2 room = thumbnailRoom();
    std::optional<int> removed;
    float firstColumnEnd = -FLT_MAX;
    for (const LineThumbnail& thumbnail : debug_.thumbnails().all()) {
        const float middle = geometry.lineBox(thumbnail.line).top + std::floor(geometry.metrics().row / 2);
        const bool isSecond = middle - room.y / 2 < firstColumnEnd;
        firstColumnEnd = isSecond ? firstColumnEnd : middle + room.y / 2;
        const Box place =
            Box::at({column.left + px(8) + (isSecond ? room.x : 0), middle - room.y / 2}, room).inset(px(2), px(2));
        if (place.within(column).empty()) {
            continue;
        }
        fillBox({column.left, middle, place.left, middle + px(1)}, colour::faint, 0);
        const bool clicked = hotspot(place, fmt::format("preview {}", thumbnail.line));
        if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
            removed = thumbnail.line;
        }
        if (!thumbnail.picture.image || !thumbnail.shows) {
            fillBox(place, colour::field, 0);
            continue;
        }
        const gl::Texture& texture = textures.of(thumbnail.picture.image);
        drawTexture(place.fitted(texture.size().aspect()), texture, 3);
        if (ImGui::IsItemHovered()) {
            drawEnlarged(thumbnail, texture);
        }
        if (clicked) {
            workspace_.check(workspace_.showVariable({thumbnail.shows->name, file_, thumbnail.line}));
        }
    }
    if (removed) {
        workspace_.check(debug_.togglePreview(*removed));
    }
}

void CodeMargin::draw(const CodeGeometry& geometry, Box box, Thumbnails& textures) const {
    if (box.empty()) {
        return;
    }
    const Panel panel("margin", box, {.padding = {0, 0}});
    drawPreviews(geometry, box.cutLeft(previewsWidth(debug_)), textures);
    if (!debug_.matchesText()) {
        return;
    }
    if (debug_.view() == DebugView::Cost) {
        drawCosts(geometry, box);
    } else if (debug_.view() == DebugView::Faults) {
        drawFaults(geometry, box);
    } else {
        drawValues(geometry, box);
    }
}

} // namespace noiselab::ui
