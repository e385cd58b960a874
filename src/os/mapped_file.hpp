#pragma once

#include <filesystem>
#include <span>

namespace noiselab {

/// A file as memory, of which only the parts that are used get read. It suits files that never change, such as fonts.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    /// Empty if the file cannot be read. Writes do not reach the file.
    [[nodiscard]] std::span<char> bytes() const { return bytes_; }

private:
    std::span<char> bytes_;
};

} // namespace noiselab
