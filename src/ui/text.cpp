#include "ui/text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <imgui_internal.h>
#include <linebreak.h>

#include <cmath>

namespace noiselab::ui {
namespace {

float rawWidth(std::string_view text, Face face) {
    const Fonts& fonts = Fonts::current();
    return text.empty() ? 0 : fonts.font(face)->CalcTextSizeA(fonts.size(face), FLT_MAX, 0, text.begin(), text.end()).x;
}

/// How many bytes of `text` fit in `width`.
std::size_t fittingBytes(std::string_view text, Face face, float width) {
    const char* end = text.begin();
    Fonts::current().font(face)->CalcTextSizeA(Fonts::current().size(face), width + 0.5F, 0, text.begin(), text.end(),
                                               &end);
    return end - text.begin();
}

std::string drawable(std::string_view text) {
    std::string shown = printable(text);
    Fonts::current().need(shown);
    return shown;
}

/// Appends the lines of a text that has no line ends of its own.
void wrap(std::string_view raw, Face face, float width, std::vector<std::string>& lines) {
    const std::string text = drawable(raw);
    std::string breaks(text.size(), '\0');
    [[maybe_unused]] static const bool ready = (init_linebreak(), true);
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "zh", breaks.data());
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view rest = std::string_view(text).substr(start);
        std::size_t length = std::max(fittingBytes(rest, face, width), firstCharacter(rest)->bytes);
        if (length < rest.size()) {
            // A space may hang over the edge. A word wider than the line is cut anywhere.
            const std::size_t last = breaks.rfind(LINEBREAK_ALLOWBREAK, start + length - (rest[length] == ' ' ? 0 : 1));
            length = last != std::string::npos && last >= start ? last + 1 - start : length;
        }
        const std::string_view line = rest.substr(0, length);
        lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
        start += length;
    }
}

} // namespace

float textWidth(std::string_view text, Face face) {
    return std::ceil(rawWidth(drawable(text), face));
}

void drawText(Box box, std::string_view text, TextStyle style) {
    std::string shown = drawable(text);
    if (rawWidth(shown, style.face) > box.width() + 0.5F) {
        shown.resize(fittingBytes(shown, style.face, box.width() - rawWidth("…", style.face)));
        shown += box.width() >= rawWidth("…", style.face) ? "…" : "";
    }
    const float size = Fonts::current().size(style.face);
    const float spare = box.width() - rawWidth(shown, style.face);
    const ImVec2 corner(std::floor(box.left + spare * static_cast<float>(style.align) / 2),
                        std::floor(box.top + (box.height() - size) / 2));
    ImGui::GetWindowDrawList()->AddText(Fonts::current().font(style.face), size, corner,
                                        ImGui::GetColorU32(style.colour), shown.data(), shown.data() + shown.size());
}

void paragraph(std::string_view text, TextStyle style, float width) {
    width = width > 0 ? width : ImGui::GetContentRegionAvail().x;
    std::vector<std::string> lines;
    for (const std::string_view given : split(text, '\n')) {
        wrap(given, style.face, width, lines);
    }
    const float lineHeight = Fonts::current().size(style.face) + px(3);
    Box rest = Box::at(ImGui::GetCursorScreenPos(), {width, lineHeight * static_cast<float>(lines.size())});
    ImVec2 used(0, rest.height());
    for (const std::string& line : lines) {
        drawText(rest.cutTop(lineHeight), line, style);
        used.x = std::max(used.x, textWidth(line, style.face));
    }
    ImGui::Dummy(used);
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
    paragraph(text, {.face = Face::Small}, px(300));
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

} // namespace noiselab::ui
