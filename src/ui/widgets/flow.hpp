#pragma once

#include "ui/widgets/box.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/theme.hpp"

#include <optional>
#include <span>

namespace noiselab::ui {

/// Printable text in one face and colour.
struct TextPiece {
    std::string text;
    Face face = Face::Text;
    ImU32 colour = colour::text;
    /// The piece stays on one line, as a number and its unit should.
    bool unbroken = false;
};

/// A part of a piece on one line, in pixels from the top left of the whole.
struct Fragment {
    std::size_t piece = 0;
    std::string_view text;
    Box place;
};

struct Flow {
    std::vector<Fragment> fragments;
    ImVec2 size;
};

/// Wraps pieces at `width` by Unicode's rules, so Chinese needs no spaces. Lines after the first start at `hang`.
/// The fragments point into the pieces.
[[nodiscard]] Flow flowOf(std::span<const TextPiece> pieces, float width, float lineHeight, float hang = 0);

/// Returns where the fragment is on the screen.
Box drawFragment(const Fragment& fragment, const TextPiece& piece, ImVec2 origin);

/// The width of printable text, with no rounding.
[[nodiscard]] float exactWidth(std::string_view text, Face face);
/// How many bytes of `text` fit in `width`.
[[nodiscard]] std::size_t fittingBytes(std::string_view text, Face face, float width);

} // namespace noiselab::ui
