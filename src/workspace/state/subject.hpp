#pragma once

#include "lesson/course.hpp"
#include "output/metadata/reopen_picture.hpp"
#include "output/request/bake.hpp"

namespace noiselab {

/// What the window has open.
struct Subject {
    /// The key of its settings: a lesson's id, `bake`, or a file's absolute path.
    std::string key;
    std::filesystem::path entry;
    std::optional<LessonEntry> lesson;
    /// It is the reader's answer to the lesson's exercise, and not the lesson's own shader.
    bool isAnswer = false;
    /// It is set when the user opened a PNG.
    std::optional<ReopenedPicture> reopened;

    [[nodiscard]] bool isBake() const { return key == bakeId; }
    [[nodiscard]] bool isLesson() const { return lesson && !isAnswer; }
    [[nodiscard]] bool isOwnFile() const { return !lesson && !isBake(); }
    [[nodiscard]] bool isEditedLesson() const { return isLesson() && entry != lesson->shader; }
    [[nodiscard]] std::string title() const;
};

/// Opens a shader, a lesson by its shader's path, or a PNG with a shader in its metadata. `files` may supply the
/// unsaved edits of a shader that is no longer on the disk.
[[nodiscard]] Result<Subject> subjectAt(const std::filesystem::path& path, const Course& course,
                                        const FileReader& files);

/// Where the user's own shaders go unless they say otherwise.
[[nodiscard]] std::filesystem::path ownShaderFolder();

/// The file that takes the user's edits of a lesson's shader. While it exists, the lesson opens it.
[[nodiscard]] std::filesystem::path personalCopyOf(const LessonEntry& lesson);
[[nodiscard]] std::filesystem::path answerFileOf(const LessonEntry& lesson);

/// Makes the path absolute but keeps symbolic links, so that the shader follows a link whose target changes.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path);

} // namespace noiselab
