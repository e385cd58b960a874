#pragma once

#include "workspace/state/notices.hpp"
#include "workspace/state/window_record.hpp"

#include <optional>

namespace noiselab {

/// Text that was typed and not saved.
struct Draft {
    /// `stableHash` of the file as it was when the editing began.
    std::uint64_t base = 0;
    std::string bytes;
};

/// FNV-1a, which unlike std::hash is the same in every build.
[[nodiscard]] std::uint64_t stableHash(std::string_view bytes);

Status storeDraft(const std::filesystem::path& draftPath, const Draft& draft);
void dropDraft(const std::filesystem::path& draftPath);

/// Keeps this window's drafts across a crash or a quit. No other window touches them while this one is open.
class Drafts {
public:
    Drafts(const WindowRecord& window, Notices& notices) : window_(window), notices_(notices) {}

    [[nodiscard]] std::filesystem::path pathOf(const std::filesystem::path& file) const;
    /// Reads the latest draft of `file` that a closed window left, and does not take it over.
    [[nodiscard]] std::optional<Draft> peek(const std::filesystem::path& file) const;

    /// Takes over the latest draft of `file` that a closed window left. Older drafts are set aside.
    [[nodiscard]] std::optional<Draft> inherit(const std::filesystem::path& file) const;

    /// Writes text that cannot go into `file` to a new file in the user's folder, and tells the user where.
    Status setAside(const std::filesystem::path& file, std::string_view bytes) const;

private:
    /// The drafts of `file` that closed windows left, newest first.
    [[nodiscard]] std::vector<std::filesystem::path> leftFor(const std::filesystem::path& file) const;

    const WindowRecord& window_;
    Notices& notices_;
};

} // namespace noiselab
