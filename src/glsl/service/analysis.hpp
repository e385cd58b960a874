#pragma once

#include "glsl/service/reading.hpp"

#include <map>

namespace noiselab::glsl::service {

struct LibraryIndex;

struct AnalysisRequest {
    /// The file that the shader is opened by.
    std::filesystem::path entry;
    /// The file that is being edited, which all offsets count in. Empty for the entry.
    std::filesystem::path file;
    /// Its dialect, include paths, defines and driver's extensions are used.
    TranslateOptions options;
    /// The user has chosen a mesh. A vertex shader beside the entry, or a `@mesh` hint, is found without this.
    bool onMesh = false;
    /// Without it, the library's names are known only where they are included.
    std::shared_ptr<const LibraryIndex> library;
};

/// All that is known of a shader's texts at one moment. It never changes and reads no more files, so it is cheap to
/// copy, and any number of threads may query it.
struct Analysis {
    using Files = std::map<std::filesystem::path, Result<FileContents>>;

    AnalysisRequest request;
    /// The real path of the edited file.
    std::filesystem::path file;
    /// False if the shader does not use the edited file. Then that file was read alone.
    bool usesFile = false;
    /// The entry comes first, then its buffers, its other passes and its vertex shader.
    std::vector<std::shared_ptr<const Reading>> readings;
    /// The answer to each read, by the path that was asked for.
    std::shared_ptr<const Files> files;

    /// Prefers a reading in which `#if` keeps this place. Empty if the edited file could not be read.
    [[nodiscard]] std::optional<Caret> caretAt(std::size_t offset) const;
    /// The bytes that spans in this file count in. Empty if it is not one of the shader's.
    [[nodiscard]] std::string_view textOf(const std::filesystem::path& realPath) const;
    /// The analysis that there would be after these edits.
    [[nodiscard]] Analysis after(const std::vector<FileEdits>& edits) const;
};

/// Reads only through `files`, and only during this call. It needs no GL, and it never fails.
[[nodiscard]] Analysis analyseShader(AnalysisRequest request, const FileReader& files);

/// Tells by the file's name.
[[nodiscard]] bool isVertexShader(const std::filesystem::path& path);

} // namespace noiselab::glsl::service
