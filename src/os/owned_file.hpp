#pragma once

#include <filesystem>
#include <string_view>

namespace noiselab {

/// A small file that any process can tell is still in use, or was left by one that ended, however it ended.
/// Where it cannot be made, nothing is written.
class OwnedFile {
public:
    OwnedFile(const std::filesystem::path& path, std::string_view bytes);
    OwnedFile(const OwnedFile&) = delete;
    OwnedFile& operator=(const OwnedFile&) = delete;
    /// Leaves the file where it is.
    ~OwnedFile();

    /// Each is in the file when it returns, even if the process then dies.
    void replace(std::string_view bytes) const;
    void setByte(std::size_t offset, char byte) const;

    [[nodiscard]] static bool hasOwner(const std::filesystem::path& path);

private:
    int descriptor_ = -1;
};

} // namespace noiselab
