#pragma once

#include "glsl/service/graph.hpp"
#include "ui/editor/code_geometry.hpp"
#include "ui/widgets/passage.hpp"

namespace noiselab::ui {

enum class HoverButton : std::uint8_t { ShowVariable, DragNumber, MakeSlider, PickColour, CreateInclude };

struct HoverContent {
    Passage text;
    std::optional<glsl::service::Graph> graph;
    std::vector<HoverButton> buttons;
};

/// Tells about the word that the pointer rests on, and offers what can be done with it.
class HoverCard {
public:
    /// Returns the offset that the card is about, once the pointer has rested there, and while it is on the card.
    [[nodiscard]] std::optional<std::size_t> follow(const CodeGeometry& geometry, bool overText);
    /// Call after `follow` has given an offset. The drag handle counts when it is pressed, and a button when it is
    /// clicked.
    std::optional<HoverButton> draw(const HoverContent& content);

    /// The card stays away until the pointer moves again. Returns whether it was shown.
    bool dismiss();
    [[nodiscard]] bool pointedAt() const { return card_ && card_->contains(ImGui::GetMousePos()); }

private:
    struct Target {
        std::size_t offset = 0;
        Box word;
        double since = 0;
    };

    std::optional<Target> target_;
    std::optional<Box> card_;
    /// ImGui reports no movement when the pointer enters the window.
    ImVec2 lastPointer_{-FLT_MAX, -FLT_MAX};
};

} // namespace noiselab::ui
