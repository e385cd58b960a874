#pragma once

#include <filesystem>

namespace noiselab {

/// An empty file that any process can tell is still in use, or was left by one that ended, however it ended.
/// Where it cannot be made, nothing is written.
class OwnedFile {
public:
    explicit OwnedFile(const std::filesystem::path& path);
    OwnedFile(const OwnedFile&) = delete;
    OwnedFile& operator=(const OwnedFile&) = delete;
    /// Leaves the file where it is.
    ~OwnedFile();

    [[nodiscard]] static bool hasOwner(const std::filesystem::path& path);

private:
    int descriptor_ = -1;
};

} // namespace noiselab
