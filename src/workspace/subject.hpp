#pragma once

#include "lesson/chapters.hpp"
#include "output/bake.hpp"
#include "output/recall.hpp"

namespace noiselab {

/// What the window has open.
struct Subject {
    /// What its values are remembered under: a chapter's id, `bake`, or a file's absolute path.
    std::string key;
    std::filesystem::path entry;
    const Chapter* chapter = nullptr;
    /// When a PNG was opened.
    std::optional<RecalledPicture> recalled;

    [[nodiscard]] bool isBake() const { return key == bakeId; }
    [[nodiscard]] bool isOwnFile() const { return chapter == nullptr && !isBake(); }
    [[nodiscard]] bool isEditedChapter() const { return chapter != nullptr && entry != chapter->shader; }
    [[nodiscard]] std::string title() const;
};

/// A shader, a chapter by its shader's path, or a PNG that remembers one.
[[nodiscard]] Result<Subject> subjectAt(const std::filesystem::path& path, std::span<const Chapter> chapters);

/// Where the user's own shaders go unless they say otherwise.
[[nodiscard]] std::filesystem::path ownShaderFolder();

/// Where a chapter's edits go. While this file exists, it is what the chapter opens.
[[nodiscard]] std::filesystem::path personalCopyOf(const Chapter& chapter);

/// Absolute, but with links kept: a link may be pointed elsewhere, and the shader then follows.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path);

} // namespace noiselab
