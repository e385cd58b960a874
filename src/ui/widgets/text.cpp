#include "ui/widgets/text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/wording.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <cmath>

namespace noiselab::ui {
namespace {

/// A noncharacter, which Unicode keeps for a program's own use.
constexpr std::string_view asTypedMark = "\uFDD0";

std::string drawable(std::string_view text) {
    const bool verbatim = text.starts_with(asTypedMark);
    text = withoutAsTypedMark(text);
    std::string shown = printable(verbatim ? text : std::string_view(Wording::current().translate(text)));
    Fonts::current().need(shown);
    return shown;
}

} // namespace

std::string asTyped(std::string_view text) {
    return fmt::format("{}{}", asTypedMark, text);
}

std::string_view withoutAsTypedMark(std::string_view text) {
    return text.substr(text.starts_with(asTypedMark) ? asTypedMark.size() : 0);
}

std::string asSentence(const Message& message) {
    return message.empty() ? "" : asTyped(withCapital(Wording::current().translateMessage(message)));
}

float textWidth(std::string_view text, Face face) {
    return std::ceil(exactWidth(drawable(text), face));
}

void drawText(Box box, std::string_view text, TextStyle style) {
    TextPiece piece{drawable(text), style.face, style.colour};
    if (exactWidth(piece.text, style.face) > box.width() + 0.5F) {
        const float room = box.width() - exactWidth("…", style.face);
        piece.text = room < 0 ? "" : piece.text.substr(0, fittingBytes(piece.text, style.face, room)) + "…";
    }
    const float spare = box.width() - exactWidth(piece.text, style.face);
    drawFragment({0, piece.text, box}, piece, {spare * static_cast<float>(style.align) / 2, 0});
}

void paragraph(std::string_view text, TextStyle style, float width) {
    TextPiece piece{{}, style.face, style.colour};
    const bool verbatim = text.starts_with(asTypedMark);
    text = withoutAsTypedMark(text);
    for (const std::string_view line : split(text, '\n')) {
        piece.text += line.empty() ? "" : drawable(verbatim ? asTyped(line) : std::string(line)) + '\n';
    }
    const Flow flow = flowOf(std::span(&piece, 1), width > 0 ? width : ImGui::GetContentRegionAvail().x,
                             Fonts::current().size(style.face) + px(3));
    for (const Fragment& fragment : flow.fragments) {
        drawFragment(fragment, piece, ImGui::GetCursorScreenPos());
    }
    ImGui::Dummy(flow.size);
}

Box heading(std::string_view text) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    const Box row = Box::ofLastItem();
    drawText(row, text, {colour::muted, Face::Strong});
    return row;
}

void tooltip(std::string_view text) {
    constexpr float restSeconds = 0.4F;
    const bool rested = GImGui->HoveredId == 0 || GImGui->HoveredIdTimer > restSeconds;
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive() ||
        !rested) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 7));
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    Places::current().add("tooltip", Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize()));
    paragraph(text, {.face = Face::Small}, px(300));
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

} // namespace noiselab::ui
