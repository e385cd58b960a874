#include "ui/widgets/widgets.hpp"

#include "base/unicode.hpp"
#include "glsl/controls/control.hpp"
#include "ui/platform/imgui_version.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/places.hpp"
#include "workspace/text/field_text.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cmath>

namespace noiselab::ui {
namespace {

/// Puts the next item at `box`, under the name of its scope, and restores ImGui's cursor afterwards.
class Placement {
public:
    explicit Placement(Box box) : before_(ImGui::GetCursorScreenPos()) {
        ImGui::SetCursorScreenPos(box.min());
        if (ImGui::IsRectVisible(box.size())) {
            Places::current().add("", box);
        }
    }
    Placement(const Placement&) = delete;
    Placement& operator=(const Placement&) = delete;
    ~Placement() { ImGui::GetCurrentWindow()->DC.CursorPos = before_; }

private:
    ImVec2 before_;
};

ImU32 backgroundOfLastItem(Emphasis emphasis) {
    if (emphasis == Emphasis::Primary) {
        return ImGui::IsItemHovered() ? colour::accentHovered : colour::accent;
    }
    if (ImGui::IsItemActive()) {
        return colour::fill;
    }
    if (ImGui::IsItemHovered()) {
        return colour::hovered;
    }
    return emphasis == Emphasis::Plain ? colour::field : colour::none;
}

std::string shortNumber(double value, bool whole) {
    const bool plain = whole || (std::abs(value) >= 1000 && std::abs(value) < 1e7);
    return plain ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value);
}

} // namespace

Box nextRow(float height) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, height > 0 ? height : ImGui::GetFrameHeight()});
    return Box::ofLastItem();
}

void fillBox(Box box, ImU32 colour, float roundingInPoints) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.min(), box.max(), ImGui::GetColorU32(colour), px(roundingInPoints));
}

bool hotspot(Box box, std::string_view id) {
    const IdScope scope(id);
    const Placement placement(box);
    return ImGui::InvisibleButton("", {std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)});
}

bool button(Box box, std::string_view label, Emphasis emphasis) {
    // An icon stands two spaces before the words, and is no part of the name.
    const std::size_t gap = label.find("  ");
    const bool clicked = hotspot(box, gap == std::string_view::npos ? label : label.substr(gap + 2));
    const bool primary = emphasis == Emphasis::Primary;
    fillBox(box, backgroundOfLastItem(emphasis));
    drawText(box, label,
             {primary ? colour::onAccent : colour::text, primary ? Face::Strong : Face::Text, Align::Centre});
    return clicked;
}

float buttonWidth(std::string_view label) {
    return textWidth(label, Face::Strong) + px(20);
}

bool iconButton(Box box, std::string_view glyph, std::string_view help, ImU32 colour) {
    const bool clicked = hotspot(box, help.empty() ? glyph : help);
    fillBox(box, backgroundOfLastItem(Emphasis::Quiet));
    drawText(box, glyph,
             {ImGui::IsItemHovered() && colour == colour::muted ? colour::text : colour, Face::Text, Align::Centre});
    tooltip(help);
    return clicked;
}

bool listRow(Box box, std::string_view id, bool selected) {
    const bool clicked = hotspot(box, id);
    fillBox(box, backgroundOfLastItem(selected ? Emphasis::Plain : Emphasis::Quiet));
    return clicked;
}

bool toggle(Box box, std::string_view label, bool on) {
    const bool flipped = hotspot(box, "toggle");
    if (flipped) {
        on = !on;
    }
    fillBox(box, backgroundOfLastItem(Emphasis::Quiet));
    box = box.inset(px(8), 0);
    const Box track = box.cutRight(px(30)).inset(0, (box.height() - px(16)) / 2);
    fillBox(track, on ? colour::accent : colour::faint, 8);
    const ImVec2 knob(on ? track.right - px(8) : track.left + px(8), track.centre().y);
    ImGui::GetWindowDrawList()->AddCircleFilled(knob, px(6), colour::panel);
    drawText(box, label);
    return flipped;
}

bool chip(Box box, std::string_view label, bool on) {
    const bool flipped = hotspot(box, label);
    fillBox(box, on ? colour::fill : backgroundOfLastItem(Emphasis::Plain));
    drawText(box, label, {on ? colour::text : colour::muted, Face::Small, Align::Centre});
    return flipped;
}

void drawTag(Box& row, std::string_view text, ImU32 colour, Align side) {
    const auto take = [&](float width) { return side == Align::Right ? row.cutRight(width) : row.cutLeft(width); };
    const Box pill = take(textWidth(text, Face::Small) + px(16));
    fillBox(pill, colour::veil);
    drawText(pill, text, {colour, Face::Small, Align::Centre});
    take(px(4));
}

bool colourPicker(std::span<float> channels) {
    constexpr ImGuiColorEditFlags plain = ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                          ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions;
    ImGui::SetNextItemWidth(px(230));
    return channels.size() == 4 ? ImGui::ColorPicker4("##picker", channels.data(), plain | ImGuiColorEditFlags_AlphaBar)
                                : ImGui::ColorPicker3("##picker", channels.data(), plain);
}

void drawTexture(Box box, const gl::Texture& texture, int channels) {
    // ImGui draws later, so the swizzle must stay set: nothing else may sample this texture's other channels.
    const std::array<GLint, 4> swizzle{GL_RED, channels == 1 ? GL_RED : GL_GREEN, channels == 1 ? GL_RED : GL_BLUE,
                                       channels == 4 ? GL_ALPHA : GL_ONE};
    texture.bind();
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, swizzle.data());
    ImGui::GetWindowDrawList()->AddImage(compat::textureId(texture.id()), box.min(), box.max(), {0, 1}, {1, 0});
}

std::optional<std::size_t> segmented(Box box, std::span<const std::string_view> choices, std::size_t current) {
    fillBox(box, colour::backdrop);
    box = box.inset(px(2), px(2));
    float spare = box.width();
    for (const std::string_view choice : choices) {
        spare -= textWidth(choice, Face::Small);
    }
    const float padding = std::floor(spare / static_cast<float>(choices.size()));
    std::optional<std::size_t> picked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const Box cell =
            box.cutLeft(index + 1 < choices.size() ? textWidth(choices[index], Face::Small) + padding : box.width());
        if (hotspot(cell, choices[index])) {
            picked = index;
        }
        fillBox(cell, index == current ? colour::hovered : colour::none, 4);
        const bool bright = index == current || ImGui::IsItemHovered();
        drawText(cell, choices[index], {bright ? colour::text : colour::muted, Face::Small, Align::Centre});
    }
    return picked;
}

std::optional<std::size_t> dropdown(Box box, std::string_view id, std::string_view shown,
                                    std::span<const std::string> choices, std::optional<std::size_t> current,
                                    Emphasis emphasis) {
    const IdScope scope(id);
    float width = box.width();
    for (const std::string& choice : choices) {
        width = std::max(width, textWidth(choice) + px(48));
    }
    const float height = static_cast<float>(choices.size()) * ImGui::GetFrameHeight() + px(8);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool upwards = box.bottom + height > screen.y && box.top > screen.y / 2;

    std::optional<std::size_t> picked;
    ImGui::SetNextWindowPos(
        {std::max(std::min(box.left, screen.x - width), 0.0F), upwards ? box.top - px(3) : box.bottom + px(3)},
        ImGuiCond_Always, {0, upwards ? 1.0F : 0.0F});
    ImGui::SetNextWindowSize({std::min(width, screen.x), std::min(height, upwards ? box.top : screen.y - box.bottom)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (ImGui::BeginPopup("choices", ImGuiWindowFlags_NoMove)) {
        for (std::size_t index = 0; index < choices.size(); ++index) {
            Box row = nextRow();
            // Two choices may have the same text.
            ImGui::PushID(static_cast<int>(index));
            if (listRow(row, choices[index], false)) {
                picked = index;
                ImGui::CloseCurrentPopup();
            }
            ImGui::PopID();
            drawText(row.cutLeft(px(28)), index == current ? icon::check : "",
                     {colour::accent, Face::Text, Align::Centre});
            drawText(row, choices[index]);
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);

    if (hotspot(box, "opener")) {
        ImGui::OpenPopup("choices");
    }
    fillBox(box, backgroundOfLastItem(emphasis));
    box = box.inset(px(8), 0);
    drawText(box.cutRight(px(14)), icon::more, {colour::muted, Face::Text, Align::Right});
    drawText(box, shown, emphasis == Emphasis::Quiet ? TextStyle{colour::muted, Face::Small} : TextStyle{});
    return picked;
}

FieldEvent textField(Box box, std::string_view id, std::string& text, FieldOptions options) {
    const IdScope scope(id);
    const Placement placement(box);
    std::string held = toFieldText(text);
    Fonts::current().need(held);
    Fonts::current().push(options.face);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), (box.height() - ImGui::GetFontSize()) / 2});
    ImGui::SetNextItemWidth(std::max(box.width(), 1.0F));
    // The caller may set the text in each frame, which is not an edit. Reverting it with Escape is an edit.
    bool edited = false;
    const auto noteEdit = [](ImGuiInputTextCallbackData* data) {
        *static_cast<bool*>(data->UserData) = true;
        return 0;
    };
    const int flags = ImGuiInputTextFlags_CallbackEdit | (options.selectsAll ? ImGuiInputTextFlags_AutoSelectAll : 0);
    closeMenusOnClickIn(box);
    compat::prepareField(options.takesFocus);
    if (ImGui::InputText("##field", &held, flags, noteEdit, &edited)) {
        text = fromFieldText(held);
        edited = edited || compat::pressed(ImGuiKey_Escape);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
    if (text.empty()) {
        drawText(box.inset(px(7), 0), options.placeholder, {colour::faint, options.face});
    }
    if (ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRect(box.min(), box.max(), colour::accent, px(5), 0, px(1));
    }
    if (ImGui::IsItemDeactivated() && compat::enterPressed()) {
        return FieldEvent::Entered;
    }
    return edited ? FieldEvent::Edited : FieldEvent::None;
}

std::optional<double> numberField(Box box, std::string_view id, double value, bool whole) {
    std::string text = shortNumber(value, whole);
    if (textField(box, id, text, {.selectsAll = true, .face = Face::Small}) != FieldEvent::Edited) {
        return std::nullopt;
    }
    const auto typed = typedNumber(text);
    return typed && whole ? std::round(*typed) : typed;
}

std::optional<double> typedNumber(std::string_view text) {
    // Many users type a decimal comma, and a Chinese input method types its own full stop.
    std::string plain;
    for (const char32_t character : codePointsOf(text)) {
        const auto meant = asciiLookalike(character);
        plain += meant ? std::string(1, *meant) : utf8Of(character);
    }
    std::ranges::replace(plain, ',', '.');
    const auto typed = glsl::parseValue({}, plain);
    return typed ? std::optional(typed->front()) : std::nullopt;
}

} // namespace noiselab::ui
