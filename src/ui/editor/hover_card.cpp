#include "ui/editor/hover_card.hpp"

#include "ui/widgets/icons.hpp"
#include "ui/widgets/popover.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/text/words.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace noiselab::ui {
namespace {

struct ButtonLook {
    std::string_view glyph;
    std::string_view label;
};

ButtonLook lookOfButton(HoverButton button) {
    constexpr std::array<ButtonLook, 5> looks{{{icon::eye, "Show on the picture"},
                                               {icon::sideways, "Drag to change"},
                                               {icon::sliders, "Make a slider"},
                                               {icon::drop, "Pick the colour"},
                                               {icon::plus, "Create the file"}}};
    return looks.at(static_cast<std::size_t>(button));
}

float widthOfHoverButton(HoverButton button) {
    return textWidth(lookOfButton(button).label, Face::Small) + px(36);
}

bool drawHoverButton(Box box, HoverButton button) {
    const ButtonLook look = lookOfButton(button);
    bool used = listRow(box, look.label, true);
    if (button == HoverButton::DragNumber) {
        used = ImGui::IsItemActivated();
        if (ImGui::IsItemHovered()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        }
    }
    drawText(box.cutLeft(px(28)), look.glyph, {colour::accent, Face::Text, Align::Centre});
    drawText(box, look.label, {.face = Face::Small});
    return used;
}

/// With its axes where they are in range, and the ends of both ranges as numbers.
void drawGraph(Box box, const glsl::service::Graph& graph) {
    std::vector<glm::dvec2> curve;
    curve.reserve(graph.points.size());
    for (const auto [x, y] : graph.points) {
        curve.emplace_back(x, y);
    }
    const auto [lowest, highest] = std::ranges::minmax(curve, {}, [](glm::dvec2 point) { return point.y; });
    const glm::dvec2 low{curve.front().x, lowest.y};
    const glm::dvec2 high{curve.back().x, std::max(highest.y, lowest.y + 1e-9)};
    const auto label = [](Box place, double value, Align align) {
        drawText(place, asTyped(fmt::format("{:g}", std::round(value * 100) / 100 + 0.0)),
                 {colour::faint, Face::Small, align});
    };
    Box below = box.cutBottom(px(16));
    Box beside = box.cutLeft(px(36)).inset(px(3), 0);
    below.left = box.left;
    drawText(below.inset(px(24), 0), asTyped(graph.caption), {colour::muted, Face::Small, Align::Centre});
    label(below, low.x, Align::Left);
    label(below, high.x, Align::Right);
    label(beside.cutTop(px(14)), high.y, Align::Right);
    label(beside.cutBottom(px(14)), low.y, Align::Right);
    fillBox(box, colour::backdrop, 3);

    const Box plot = box.inset(px(6), px(7));
    const ImVec2 zero = plot.pointAt(-low / (high - low));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.min(), box.max(), true);
    list.AddLine({box.left, zero.y}, {box.right, zero.y}, colour::hovered, px(1));
    list.AddLine({zero.x, box.top}, {zero.x, box.bottom}, colour::hovered, px(1));
    for (const glm::dvec2 point : curve) {
        list.PathLineTo(plot.pointAt((point - low) / (high - low)));
    }
    list.PathStroke(colour::accent, 0, px(2));
    list.PopClipRect();
}

} // namespace

bool HoverCard::dismiss() {
    target_.reset();
    return std::exchange(card_, std::nullopt).has_value();
}

std::optional<std::size_t> HoverCard::follow(const CodeGeometry& geometry, bool overText) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool stays =
        target_ && io.MouseWheel == 0 && (pointedAt() || (overText && target_->word.contains(io.MousePos)));
    if (stays) {
        constexpr double restSeconds = 0.35;
        return ImGui::GetTime() - target_->since >= restSeconds ? std::optional(target_->offset) : std::nullopt;
    }
    dismiss();
    const bool pointerMoved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || !ImGui::IsMousePosValid(&lastPointer_);
    lastPointer_ = io.MousePos;
    if (const auto offset = overText && pointerMoved ? geometry.characterAt(io.MousePos) : std::nullopt) {
        const CodeIndex& index = geometry.rows().index();
        const glsl::Token* token = index.tokenAt(*offset);
        const bool isCode = token != nullptr && token->kind != glsl::TokenKind::Comment;
        for (const Box word : geometry.boxesOf(isCode ? index.spanOf(*token) : wordOrGapAt(index.text(), *offset))) {
            if (word.contains(io.MousePos)) {
                target_ = {*offset, word, ImGui::GetTime()};
            }
        }
    }
    return std::nullopt;
}

std::optional<HoverButton> HoverCard::draw(const HoverContent& content) {
    if (content.text.empty() && content.buttons.empty()) {
        card_.reset();
        return std::nullopt;
    }
    const float gap = px(6);
    const ImVec2 graph = content.graph ? px(300, 110) : ImVec2();
    ImVec2 buttons{-gap, content.buttons.empty() ? 0 : px(26)};
    for (const HoverButton button : content.buttons) {
        buttons.x += widthOfHoverButton(button) + gap;
    }
    ImVec2 size{0, -gap};
    for (const ImVec2 part : {content.text.size(), graph, buttons}) {
        size = {std::max(size.x, part.x), size.y + (part.y > 0 ? part.y + gap : 0)};
    }
    const ImVec2 padding = content.text.empty() ? px(5, 5) : px(10, 7);
    card_ = boxBeside(target_->word.inset(-padding.x, 0), {size.x + 2 * padding.x, size.y + 2 * padding.y},
                      Preferred::Above);
    const Popover popover("hover", *card_);
    Box inside = card_->inset(padding.x, padding.y);
    content.text.draw(inside.min());
    if (content.graph) {
        drawGraph(Box::at({inside.left, inside.top + content.text.size().y + gap}, graph), *content.graph);
    }
    Box row = inside.cutBottom(buttons.y);
    std::optional<HoverButton> used;
    for (const HoverButton button : content.buttons) {
        if (drawHoverButton(row.cutLeft(widthOfHoverButton(button)), button)) {
            used = button;
        }
        row.cutLeft(gap);
    }
    return used;
}

} // namespace noiselab::ui
