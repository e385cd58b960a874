#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>

namespace noiselab {

/// Tells when any of some paths may lead to other bytes than before, however that came about.
class FileWatcher {
public:
    /// `onChange` runs on the watcher's thread. It may be called when nothing changed, but no change goes untold.
    explicit FileWatcher(std::function<void()> onChange);
    ~FileWatcher();

    /// Replaces the watched paths, which need not exist. A new set is told as a change once it is being watched,
    /// since its files may have been saved after the caller read them.
    void watch(std::set<std::filesystem::path> paths);

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace noiselab
