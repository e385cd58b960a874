#include "workspace/editing/other_encodings.hpp"

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

#include <algorithm>
#include <array>

namespace noiselab {
namespace {

struct Encoding {
    std::string_view title;
    const char* iconvName;
};

constexpr auto usualEncodings = std::to_array<Encoding>({{"GBK", "GB18030"},
                                                         {"Big5", "CP950"},
                                                         {"Shift_JIS", "CP932"},
                                                         {"EUC-KR", "CP949"},
                                                         {"Windows-1251", "CP1251"},
                                                         {"Windows-1252", "CP1252"}});

bool isBeyondAscii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// In each of those encodings, a character's second byte is `0` or above.
bool mayBeInsideCharacter(std::string_view bytes, std::size_t offset) {
    return offset > 0 && offset < bytes.size() && isBeyondAscii(bytes[offset - 1]) &&
           static_cast<unsigned char>(bytes[offset]) >= '0';
}

/// The first run of text that is not ASCII, to the end of its line.
std::string sampleOf(std::string_view text) {
    text.remove_prefix(std::ranges::find_if(text, isBeyondAscii) - text.begin());
    return printable(takeLine(text).substr(0, longestShownLine));
}

} // namespace

bool wouldMixEncodings(std::string_view bytes, const TextBuffer::Splices& edit) {
    const auto isRisky = [&](const TextBuffer::Splice& splice) {
        const bool typesUtf8 = std::ranges::any_of(splice.inserted, isBeyondAscii) && isUtf8(splice.inserted);
        const bool mayCut =
            mayBeInsideCharacter(bytes, splice.at) || mayBeInsideCharacter(bytes, splice.at + splice.removed.size());
        return (typesUtf8 || mayCut) && splice.removed.size() < bytes.size();
    };
    return std::ranges::any_of(edit, isRisky) && !isUtf8(bytes);
}

std::vector<EncodingChoice> encodingChoicesFor(std::string_view bytes, const TextBuffer::Splices& edit) {
    std::vector<EncodingChoice> choices;
    for (const Encoding& encoding : usualEncodings) {
        // With a line end after it, a last character that is cut off is an error too.
        auto whole = convertToUtf8(std::string(bytes) + '\n', encoding.iconvName);
        if (!whole || !whole->ends_with('\n')) {
            continue;
        }
        whole->pop_back();
        // An offset inside a character moves to the start of that character.
        const auto placeOf = [&](std::size_t offset) {
            return convertToUtf8(bytes.substr(0, offset), encoding.iconvName).value_or("").size();
        };
        TextBuffer::Splices converted;
        for (const auto& [at, removed, inserted] : edit) {
            const std::size_t start = placeOf(at);
            converted.push_back(
                {start, whole->substr(start, placeOf(at + removed.size()) - start),
                 isUtf8(inserted) ? inserted : convertToUtf8(inserted, encoding.iconvName).value_or("")});
        }
        choices.push_back({encoding.title, sampleOf(*whole), *whole, std::move(converted)});
    }
    return choices;
}

} // namespace noiselab
