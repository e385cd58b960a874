#pragma once

#include "workspace/text/edit.hpp"

#include <string_view>

namespace noiselab {

struct SearchQuery {
    std::string text;
    bool matchCase = false;
    bool wholeWord = false;

    bool operator==(const SearchQuery&) const = default;
};

/// The matches in order. They do not overlap.
[[nodiscard]] std::vector<TextSpan> findAll(std::string_view text, const SearchQuery& query);

/// Selects the word at each caret. If there is a selection already, it adds the next occurrence of that.
[[nodiscard]] Carets withNextOccurrence(std::string_view text, Carets carets);

/// Selects each occurrence of the main caret's selection, or of its word.
[[nodiscard]] Carets allOccurrences(std::string_view text, const Carets& carets);

/// Selects `spans`, which must not be empty. The main caret is the first that ends at or after `near`.
[[nodiscard]] Carets caretsOver(std::span<const TextSpan> spans, std::size_t near);

} // namespace noiselab
