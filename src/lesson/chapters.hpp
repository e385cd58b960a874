#pragma once

#include "base/file_reader.hpp"

#include <span>

namespace noiselab {

struct Chapter {
    std::string id;
    std::filesystem::path shader;
    /// From the shader's first line, `// Title: the idea.`
    std::string title;
    std::string idea;
};

/// Reads a shader's title and idea.
[[nodiscard]] Chapter describeShader(std::string_view id, const std::filesystem::path& shader, const FileReader& files);

/// The chapters that `assets/chapters.txt` lists, in its order.
[[nodiscard]] Result<std::vector<Chapter>> loadChapters(const std::filesystem::path& assets,
                                                        const std::filesystem::path& shaders, const FileReader& files);

/// The shader that a command line's SHADER means: a chapter's id, unless a file has that very name.
[[nodiscard]] Result<std::filesystem::path> resolveShader(const std::string& argument,
                                                          std::span<const Chapter> chapters);

} // namespace noiselab
