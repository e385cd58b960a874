#pragma once

#include "workspace/editing/open_texts.hpp"
#include "workspace/state/saved_state.hpp"

namespace noiselab {

// Values, presets and drafts are kept by a file's path, so a rename leaves them behind.

/// The open shader, which may have had another path.
struct ArrivedShader {
    std::filesystem::path key;
    /// Its text files, the entry first.
    std::vector<std::filesystem::path> files;
};

/// The edits and settings that are still stored for a missing file.
struct MoveOffer {
    std::filesystem::path from;
    bool hasEdits = false;
    bool hasSettings = false;
};

[[nodiscard]] std::string fingerprintOfFile(std::uint64_t stableHash);

/// Finds a missing file that is probably `shader` before a move: it had the same bytes, or the same name.
[[nodiscard]] std::optional<MoveOffer> findMove(const ArrivedShader& shader, const SavedState& state,
                                                const OpenTexts& texts);

/// Moves the settings and drafts of `from`, and of the files beside it, to `shader`. The shader's own settings win.
Status bringAlong(const std::filesystem::path& from, const ArrivedShader& shader, SavedState& state, OpenTexts& texts);

} // namespace noiselab
