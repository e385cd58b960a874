#pragma once

#include "base/file_reader.hpp"
#include "os/file_watcher.hpp"

#include <atomic>
#include <map>

namespace noiselab {

/// A hash of what a read gave: the bytes, or why there were none.
[[nodiscard]] std::size_t fingerprintOf(const Result<FileSummary>& file);

using Fingerprints = std::map<std::filesystem::path, std::size_t>;

/// The files that something was loaded from, and whether they would now read otherwise.
class FollowedFiles {
public:
    /// `wake` is called on another thread when they may have changed.
    explicit FollowedFiles(const std::function<void()>& wake);

    void follow(Fingerprints seen);
    [[nodiscard]] const Fingerprints& seen() const { return seen_; }

    /// For a change that the disk does not show.
    void touch() { touched_ = true; }
    [[nodiscard]] bool touched() const { return touched_; }
    /// Reads them again only if they were touched since the last call.
    [[nodiscard]] bool takeChange(const FileReader& files);

private:
    Fingerprints seen_;
    std::atomic<bool> touched_ = false;
    FileWatcher watcher_;
};

} // namespace noiselab
