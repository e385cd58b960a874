#pragma once

#include <filesystem>

namespace noiselab {

/// While it lives, another process that locks the same path waits. Where the path cannot be made it locks nothing,
/// since the write that it guards then fails with the cause.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_ = -1;
};

} // namespace noiselab
