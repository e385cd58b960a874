#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace noiselab::glsl::service {

/// The bytes from `begin` up to, but not including, `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    auto operator<=>(const Span&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

struct Place {
    /// The `FileContents::realPath` that the reader gave.
    std::filesystem::path file;
    Span span;

    auto operator<=>(const Place&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

struct TextEdit {
    Span span;
    std::string text;
};

/// The edits are in order and do not overlap. Each span counts in the text before any of them.
struct FileEdits {
    std::filesystem::path file;
    std::vector<TextEdit> edits;
};

[[nodiscard]] std::string applyEdits(std::string_view text, const std::vector<TextEdit>& edits);

} // namespace noiselab::glsl::service
