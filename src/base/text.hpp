#pragma once

#include <charconv>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace noiselab {

[[nodiscard]] std::string_view trim(std::string_view text);

[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

/// Takes the first line off the front of `text`, and returns it without its CR, LF or CRLF.
[[nodiscard]] std::string_view takeLine(std::string_view& text);

/// The pieces between separators, each trimmed.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

[[nodiscard]] std::string join(std::span<const std::string> pieces, std::string_view separator);

[[nodiscard]] std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

/// Lowers ASCII letters only, so bytes of any encoding pass through.
[[nodiscard]] std::string lowercase(std::string_view text);

/// `.png` for `a.PNG`.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& path);

/// The candidate that `word` is most likely a misspelling of, if any is near.
[[nodiscard]] std::optional<std::string> nearestWord(std::string_view word, std::span<const std::string> candidates);

/// The number that is the whole of `text`.
template <typename Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number number{};
    const char* last = text.data() + text.size();
    const auto [end, failure] = std::from_chars(text.data(), last, number);
    return failure == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

} // namespace noiselab
