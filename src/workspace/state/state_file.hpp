#pragma once

#include "workspace/playback/clock.hpp"
#include "workspace/state/saved_state.hpp"

namespace noiselab {

/// The saved state on disk. Several windows may share one: each writes only what it changed.
class StateFile {
public:
    explicit StateFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// Returns the defaults if there is no file yet. A damaged file is set aside, and the error says where.
    Result<SavedState> load();

    /// Writes all changes that are not yet written. If it must set a damaged file aside first, the failure says so.
    Status save(const SavedState& state);

    /// Saves a moment after `state` has changed. The same failure is not returned twice in a row.
    Status update(const SavedState& state, Instant now);
    /// Whether `state` has a preset or a solved exercise that has not been written.
    [[nodiscard]] bool lacksWorkOf(const SavedState& state) const;

    [[nodiscard]] std::optional<Instant> nextDeadline(const SavedState& state) const;

private:
    std::filesystem::path path_;
    SavedState written_;
    /// It differs from `written_` after a failed save. `update` tries again only when the state changes.
    SavedState tried_;
    std::optional<Diagnostic> lastFailure_;
    std::optional<Instant> due_;
};

} // namespace noiselab
