#include "lesson/course_file.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace noiselab {

Diagnostic unknownWord(const Message& kind, std::string_view word, std::span<const std::string> known) {
    Message hint = didYouMean(word, known);
    if (hint.empty() && !known.empty()) {
        hint = Message::format("choose from {}", join(known, ", "));
    }
    return error("unknown-word", "there is no {} '{}'", kind, word).withHint(hint);
}

Result<std::size_t> findWord(const Message& kind, std::string_view word, std::span<const std::string_view> known) {
    const auto found = std::ranges::find(known, word);
    if (found == known.end()) {
        return unknownWord(kind, word, std::vector<std::string>(known.begin(), known.end()));
    }
    return static_cast<std::size_t>(found - known.begin());
}

std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator) {
    const std::size_t at = std::min(text.find(separator), text.size());
    return {trim(text.substr(0, at)), trim(text.substr(std::min(at + 1, text.size())))};
}

} // namespace noiselab
