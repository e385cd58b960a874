#pragma once

#include "base/file_reader.hpp"

namespace noiselab {

inline constexpr std::size_t maxFileBytes = std::size_t{768} << 20;

/// The disk's FileReader. It refuses folders, pipes and devices, which could block or never end.
[[nodiscard]] Result<FileContents> readFile(const std::filesystem::path& path);

} // namespace noiselab
