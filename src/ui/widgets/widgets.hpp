#pragma once

#include "gl/texture.hpp"
#include "ui/widgets/text.hpp"

#include <functional>
#include <optional>
#include <span>

namespace noiselab::ui {

// A widget fills the box that it is given and leaves ImGui's cursor alone, so that a row is laid out by cutting it.

/// Takes the panel's next row, as high as a field unless given.
[[nodiscard]] Box nextRow(float height = 0);

void fillBox(Box box, ImU32 colour, float roundingInPoints = 5);

/// An invisible item. Returns whether it was clicked; ImGui's `IsItem...` functions tell the rest.
bool hotspot(Box box, std::string_view id);

enum class Emphasis : std::uint8_t { Quiet, Plain, Primary };

bool button(Box box, std::string_view label, Emphasis emphasis = Emphasis::Plain);
[[nodiscard]] float buttonWidth(std::string_view label);
bool iconButton(Box box, std::string_view glyph, std::string_view help, ImU32 colour = colour::muted);

/// A row of a list. Returns whether it was clicked; the caller draws what is in it.
bool listRow(Box box, std::string_view id, bool selected);

/// A labelled switch. Returns whether it was flipped.
bool toggle(Box box, std::string_view label, bool on);

/// A small button that stays lit. Returns whether it was flipped.
bool chip(Box box, std::string_view label, bool on);

/// A label with a dark background, to draw over the picture. It takes the left or the right of `row`.
void drawTag(Box& row, std::string_view text, ImU32 colour, Align side = Align::Left);

/// An item that edits three or four channels. Returns whether they changed.
bool colourPicker(std::span<float> channels);

/// Shows the first 1, 3 or 4 channels of a texture whose bottom row is first.
void drawTexture(Box box, const gl::Texture& texture, int channels);

/// Choices side by side, or in a list that drops down. Each returns the one that was picked.
std::optional<std::size_t> segmented(Box box, std::span<const std::string_view> choices, std::size_t current);
std::optional<std::size_t> dropdown(Box box, std::string_view id, std::string_view shown,
                                    std::span<const std::string> choices, std::optional<std::size_t> current,
                                    Emphasis emphasis = Emphasis::Plain);

struct FieldOptions {
    bool takesFocus = false;
    /// Selects the text on focus. This suits short values, which users replace and do not edit.
    bool selectsAll = false;
    Face face = Face::Text;
    /// Shown while the field is empty.
    std::string_view placeholder;
};

enum class FieldEvent : std::uint8_t { None, Edited, Entered };

FieldEvent textField(Box box, std::string_view id, std::string& text, FieldOptions options = {});

/// Parses a number. It accepts a decimal comma, and full-width digits and punctuation.
[[nodiscard]] std::optional<double> typedNumber(std::string_view text);

/// Shows `value`, and returns each number as it is typed.
std::optional<double> numberField(Box box, std::string_view id, double value, bool whole);

} // namespace noiselab::ui
