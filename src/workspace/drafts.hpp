#pragma once

#include "base/result.hpp"

#include <filesystem>
#include <optional>

namespace noiselab {

/// Text that was typed and not saved, kept on the disk so that it survives a crash or a quit.
struct Draft {
    /// `stableHash` of the file as it was when the editing began.
    std::uint64_t base = 0;
    std::string bytes;
};

/// FNV-1a, which unlike std::hash is the same in every build.
[[nodiscard]] std::uint64_t stableHash(std::string_view bytes);

/// Each takes the path of the file that the draft is of.
[[nodiscard]] std::optional<Draft> loadDraft(const std::filesystem::path& file);
Status storeDraft(const std::filesystem::path& file, const Draft& draft);
void dropDraft(const std::filesystem::path& file);

} // namespace noiselab
