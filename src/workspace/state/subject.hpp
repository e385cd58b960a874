#pragma once

#include "lesson/course.hpp"
#include "output/metadata/reopen_picture.hpp"
#include "output/request/bake.hpp"

namespace noiselab {

/// What the window has open.
struct Subject {
    /// What its values are remembered under: a lesson's id, `bake`, or a file's absolute path.
    std::string key;
    std::filesystem::path entry;
    std::optional<LessonEntry> lesson;
    /// It is the reader's answer to the lesson's exercise, and not the lesson's own shader.
    bool isAnswer = false;
    /// When a PNG was opened.
    std::optional<ReopenedPicture> reopened;

    [[nodiscard]] bool isBake() const { return key == bakeId; }
    [[nodiscard]] bool isLesson() const { return lesson && !isAnswer; }
    [[nodiscard]] bool isOwnFile() const { return !lesson && !isBake(); }
    [[nodiscard]] bool isEditedLesson() const { return isLesson() && entry != lesson->shader; }
    [[nodiscard]] std::string title() const;
};

/// A shader, a lesson by its shader's path, or a PNG that remembers one. `files` may know a shader that is gone from
/// the disk, by its unsaved edits.
[[nodiscard]] Result<Subject> subjectAt(const std::filesystem::path& path, const Course& course,
                                        const FileReader& files);

/// Where the user's own shaders go unless they say otherwise.
[[nodiscard]] std::filesystem::path ownShaderFolder();

/// Where edits of a lesson's shader go. While this file exists, it is what the lesson opens.
[[nodiscard]] std::filesystem::path personalCopyOf(const LessonEntry& lesson);
[[nodiscard]] std::filesystem::path answerFileOf(const LessonEntry& lesson);

/// Absolute, but with links kept: a link may be pointed elsewhere, and the shader then follows.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path);

} // namespace noiselab
