#pragma once

#include "base/file_reader.hpp"
#include "glsl/preprocess/source.hpp"

namespace noiselab::glsl {

struct IncludePaths {
    /// The user's `-I` folders.
    std::vector<std::filesystem::path> folders;
    /// The shipped `shaders/` folder.
    std::filesystem::path library;
};

/// The folders in which the includes of `includer` are looked for, in order.
[[nodiscard]] std::vector<std::filesystem::path> includeFoldersOf(const SourceText& includer,
                                                                  const IncludePaths& paths);

/// Reads the file that the string token `name` asks for. It looks beside the including file, then in each folder,
/// then in the library. A name in angle brackets may also be one of three.js's chunks.
[[nodiscard]] Result<SourceText> findInclude(const Token& name, const Source& source, const IncludePaths& paths,
                                             const FileReader& files);

} // namespace noiselab::glsl
