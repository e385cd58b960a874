#pragma once

#include "workspace/saved_state.hpp"

namespace noiselab {

/// The saved state on disk. Several windows may share one: each writes only what it changed.
class StateFile {
public:
    explicit StateFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// The defaults if there is no file yet. A damaged file is set aside, and the failure says where.
    Result<SavedState> load();

    Status save(const SavedState& state);

    /// Whether `state` differs from what was last loaded or saved.
    [[nodiscard]] bool isBehind(const SavedState& state) const { return state != known_; }

private:
    std::filesystem::path path_;
    SavedState known_;
};

} // namespace noiselab
