#pragma once

#include "sketch/load.hpp"

namespace noiselab {

/// All that another process needs to load the very sketch that the window has, unsaved edits included.
struct Recipe {
    struct File {
        /// Why it could not be read, if it could not.
        Diagnostics errors;
        std::filesystem::path realPath;
        /// Empty for a picture or a mesh. Those may be huge and are never edited here, so they are read from the disk.
        std::optional<std::string> bytes;
        std::uint64_t checksum = 0;
    };

    std::filesystem::path entry;
    LoadOptions options;
    /// Every path that loading asked for.
    std::map<std::filesystem::path, File> files;
};

/// Reads through `files`, and adds what it reads to `recipe`.
[[nodiscard]] FileReader recordingReader(std::shared_ptr<Recipe> recipe, FileReader files);

/// Gives the recipe's files and the shipped library, and nothing else. So the limits on what an untrusted file may read
/// hold in the other process too.
[[nodiscard]] FileReader readerOf(std::shared_ptr<const Recipe> recipe);

/// Whether a file is a shader's text, and not a picture or a mesh.
[[nodiscard]] bool isSourceFile(const std::filesystem::path& path);

} // namespace noiselab
