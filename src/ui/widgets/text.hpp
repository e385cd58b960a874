#pragma once

#include "base/message.hpp"
#include "ui/widgets/box.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/theme.hpp"

namespace noiselab::ui {

// All text is drawn by these functions. In ImGui's own labels, `##` and `%` in a user's words would be syntax.

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    ImU32 colour = colour::text;
    Face face = Face::Text;
    Align align = Align::Left;
};

/// Marks words that must not be translated: the user's own, and those that are translated already. Any widget takes
/// the result.
[[nodiscard]] std::string asTyped(std::string_view text);
[[nodiscard]] std::string_view withoutAsTypedMark(std::string_view text);

/// A message in the user's language, with a capital at the start. Any widget takes the result.
[[nodiscard]] std::string asSentence(const Message& message);

[[nodiscard]] float textWidth(std::string_view text, Face face = Face::Text);

/// One line, centred from top to bottom in `box`, and shortened with `…` if it is too wide.
void drawText(Box box, std::string_view text, TextStyle style = {});

/// An item that wraps at `width`, or at the edge of the panel, by Unicode's rules: Chinese needs no spaces.
void paragraph(std::string_view text, TextStyle style = {}, float width = 0);

/// A section's title. Returns its row, so that a button can join it.
Box heading(std::string_view text);

/// Shows `text` while the pointer rests on the last item.
void tooltip(std::string_view text);

} // namespace noiselab::ui
