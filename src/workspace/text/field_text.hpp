#pragma once

#include <string>
#include <string_view>

namespace noiselab {

// ImGui's fields hold 16 bits a character, and damage whatever else they are given. So they get a stand-in for each
// larger character, such as an emoji, and for each byte that is not UTF-8.

/// What a field gets in place of a typed character. Call the functions of this file on the main thread only.
[[nodiscard]] char32_t fieldCharacterOf(char32_t character);

/// Appends the front of `bytes` as a field holds it, and returns how many bytes that covers: a run of plain ASCII of
/// at most `mostPlain`, or one other character.
std::size_t appendFieldText(std::string_view bytes, std::size_t mostPlain, std::string& text);

/// A stand-in is drawn as U+FFFD.
[[nodiscard]] bool isStandIn(char32_t character);

[[nodiscard]] std::string toFieldText(std::string_view bytes);
[[nodiscard]] std::string fromFieldText(std::string_view text);

} // namespace noiselab
