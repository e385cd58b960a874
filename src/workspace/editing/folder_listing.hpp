#pragma once

#include "base/result.hpp"

#include <filesystem>

namespace noiselab {

enum class EntryKind : std::uint8_t { Folder, Shader, Picture, Mesh, Other };

struct FolderEntry {
    std::string name;
    EntryKind kind = EntryKind::Other;
};

[[nodiscard]] EntryKind kindOfFile(const std::filesystem::path& path);

/// Lists a folder without its hidden entries. Folders come first, and each group is sorted by name.
[[nodiscard]] Result<std::vector<FolderEntry>> listFolder(const std::filesystem::path& folder);

} // namespace noiselab
