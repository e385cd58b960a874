#pragma once

#include "glsl/service/analysis.hpp"
#include "glsl/service/description.hpp"

namespace noiselab::glsl::service {

struct Completion {
    /// This is what replaces `Completions::typed`.
    std::string name;
    Description description;
    /// Adds the `#include` or the uniform that the name needs. It lies before `Completions::typed`.
    std::optional<TextEdit> extraEdit;
};

struct Completions {
    /// The part of the name that is there already. It ends at the caret.
    Span typed;
    /// The best comes first. There are at most `maxCompletions`, so ask again after each key.
    std::vector<Completion> items;
};

inline constexpr std::size_t maxCompletions = 200;

/// The names in a folder, with a `/` after those that are folders. Empty if it cannot be read.
using FolderLister = std::function<std::vector<std::string>(const std::filesystem::path&)>;

[[nodiscard]] Completions completionsAt(const Analysis& analysis, std::size_t offset,
                                        const FolderLister& listFolder = {});

} // namespace noiselab::glsl::service
