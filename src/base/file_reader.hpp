#pragma once

#include "base/result.hpp"

#include <filesystem>
#include <functional>

namespace noiselab {

struct FileContents {
    /// With links resolved, so that two spellings of one file compare equal.
    std::filesystem::path realPath;
    std::string bytes;
};

/// The only way that loading code reaches the disk. A file that is not there fails as `fileMissing`.
using FileReader = std::function<Result<FileContents>(const std::filesystem::path&)>;

inline constexpr std::string_view fileMissing = "file-missing";

} // namespace noiselab
