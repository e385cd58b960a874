#pragma once

#include "base/result.hpp"

#include <filesystem>

namespace noiselab {

enum class FileKind : std::uint8_t { Folder, Shader, Picture, Other };

struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::Other;
};

[[nodiscard]] FileKind kindOfFile(const std::filesystem::path& path);

/// What is in a folder, but for hidden names: folders first, then by name.
[[nodiscard]] Result<std::vector<FolderEntry>> listFolder(const std::filesystem::path& folder);

} // namespace noiselab
