#include "glsl/service/name_match.hpp"

#include "base/text.hpp"

#include <bitset>
#include <cctype>

namespace noiselab::glsl::service {
namespace {

bool startsWord(std::string_view name, std::size_t index) {
    const auto isUpper = [&](std::size_t at) { return std::isupper(static_cast<unsigned char>(name[at])) != 0; };
    return index == 0 || name[index - 1] == '_' || (isUpper(index) && !isUpper(index - 1));
}

bool matchesWordStarts(std::string_view typed, std::string_view lowered, std::string_view name) {
    constexpr std::size_t longest = 64;
    // Bit i is set if the letters so far can end just before the name's letter i.
    std::bitset<longest + 1> ends = 1;
    for (const char letter : typed) {
        std::bitset<longest + 1> next;
        bool endedEarlier = false;
        for (std::size_t index = 0; index < std::min(name.size(), longest); ++index) {
            endedEarlier = endedEarlier || ends[index];
            next[index + 1] = lowered[index] == letter && (ends[index] || (endedEarlier && startsWord(name, index)));
        }
        ends = next;
    }
    return ends.any();
}

} // namespace

std::optional<Match> matchName(std::string_view typed, std::string_view name) {
    if (name.starts_with(typed)) {
        return name.size() == typed.size() ? Match::Whole : Match::Prefix;
    }
    const std::string letters = lowercase(typed);
    const std::string lowered = lowercase(name);
    std::size_t found = 0;
    for (const char letter : lowered) {
        found += found < letters.size() && letters[found] == letter ? 1 : 0;
    }
    if (found < letters.size()) {
        return std::nullopt;
    }
    if (lowered.starts_with(letters)) {
        return Match::PrefixInOtherCase;
    }
    if (matchesWordStarts(letters, lowered, name)) {
        return Match::WordStarts;
    }
    return letters[0] == lowered[0] ? std::optional(Match::Scattered) : std::nullopt;
}

} // namespace noiselab::glsl::service
