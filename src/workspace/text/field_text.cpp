#include "workspace/text/field_text.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <optional>

namespace noiselab {
namespace {

/// The stand-in for byte b is U+F700 + b.
constexpr char32_t firstByteStandIn = 0xF700;
/// ImGui drops typed private-use characters, so the stand-ins for characters use a block that our fonts do not draw.
/// That block's own characters get stand-ins too.
constexpr char32_t firstCharacterStandIn = 0xA000;
constexpr std::size_t characterStandIns = 0x640;

/// The characters that have stand-ins, in the order of their stand-ins. The list only grows.
std::u32string& charactersWithStandIns() {
    static std::u32string characters;
    return characters;
}

bool fitsField(char32_t character) {
    const bool isPrivate = character >= 0xE000 && character <= 0xF8FF;
    const bool isBorrowed = character >= firstCharacterStandIn && character < firstCharacterStandIn + characterStandIns;
    return character <= 0xFFFD && !isPrivate && !isBorrowed;
}

/// The character itself if a field can hold it, or else its stand-in. Empty once all stand-ins are taken.
std::optional<char32_t> heldAs(char32_t character) {
    if (fitsField(character)) {
        return character;
    }
    std::u32string& known = charactersWithStandIns();
    const std::size_t index = std::min(known.find(character), known.size());
    if (index == characterStandIns) {
        return std::nullopt;
    }
    if (index == known.size()) {
        known += character;
    }
    return static_cast<char32_t>(firstCharacterStandIn + index);
}

} // namespace

bool isStandIn(char32_t character) {
    return !fitsField(character);
}

char32_t fieldCharacterOf(char32_t character) {
    return heldAs(character).value_or(U'\uFFFD');
}

std::size_t appendFieldText(std::string_view bytes, std::size_t mostPlain, std::string& text) {
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte < 0x7f) || byte == '\n' || byte == '\t'; };
    const std::string_view front = bytes.substr(0, mostPlain);
    if (const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(front, isPlain) - front.begin());
        plain > 0) {
        text += front.substr(0, plain);
        return plain;
    }
    const auto character = firstCharacter(bytes);
    if (const auto held = character && character->codePoint >= 0x80 ? heldAs(character->codePoint) : std::nullopt) {
        text += utf8Of(*held);
        return character->bytes;
    }
    text += utf8Of(firstByteStandIn + static_cast<unsigned char>(bytes[0]));
    return 1;
}

std::string toFieldText(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        bytes.remove_prefix(appendFieldText(bytes, bytes.size(), text));
    }
    return text;
}

std::string fromFieldText(std::string_view text) {
    const std::u32string& known = charactersWithStandIns();
    std::string bytes;
    while (!text.empty()) {
        const auto [held, length] = firstCharacter(text).value_or(Character{0, 1});
        if (held >= firstByteStandIn && held < firstByteStandIn + 256) {
            bytes += static_cast<char>(held - firstByteStandIn);
        } else if (held >= firstCharacterStandIn && held < firstCharacterStandIn + known.size()) {
            bytes += utf8Of(known[held - firstCharacterStandIn]);
        } else {
            bytes += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return bytes;
}

} // namespace noiselab
