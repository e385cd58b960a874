#include "workspace/state/subject.hpp"

#include "os/folders.hpp"

namespace noiselab {
namespace fs = std::filesystem;

namespace {

/// Version 0.1.0 wrote to `~/Documents`, whatever the desktop calls that folder. A file that is there stays in use.
fs::path ownFile(const fs::path& name) {
    const fs::path usual = ownShaderFolder() / name;
    const fs::path old = homeFolder() / "Documents" / "noiselab" / name;
    std::error_code ignored;
    return !fs::exists(usual, ignored) && fs::exists(old, ignored) ? old : usual;
}

} // namespace

std::string Subject::title() const {
    if (lesson) {
        return lesson->title;
    }
    return isBake() ? "Texture" : fs::path(key).filename().string();
}

fs::path ownShaderFolder() {
    return documentsFolder() / "noiselab";
}

fs::path personalCopyOf(const LessonEntry& lesson) {
    return ownFile("lessons" / lesson.shader.filename());
}

fs::path answerFileOf(const LessonEntry& lesson) {
    return ownFile("exercises" / lesson.shader.filename());
}

fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    const fs::path tidy = whole.lexically_normal();
    return fs::equivalent(whole, tidy, ignored) ? tidy : whole;
}

Result<Subject> subjectAt(const fs::path& path, const Course& course, const FileReader& files) {
    const fs::path whole = absolutePath(path);
    if (mayHaveMetadata(path)) {
        auto reopened = reopenPicture(whole);
        RETURN_IF_FAILED(reopened);
        return Subject{.key = whole, .entry = reopened->entry, .reopened = *reopened};
    }
    const auto file = files(path);
    RETURN_IF_FAILED(file);
    if (file->realPath == shippedShader(bakeId)) {
        return Subject{std::string(bakeId), file->realPath};
    }
    for (const LessonEntry& lesson : course.lessons) {
        if (file->realPath != lesson.shader && whole.filename() != lesson.shader.filename()) {
            continue;
        }
        if (const fs::path copy = personalCopyOf(lesson); file->realPath == lesson.shader || whole == copy) {
            const auto own = files(copy);
            const bool hasCopy = own || own.firstError().name != fileMissing;
            return Subject{lesson.id, hasCopy ? copy : lesson.shader, lesson};
        }
        if (whole == answerFileOf(lesson)) {
            return Subject{whole, whole, lesson, true};
        }
    }
    return Subject{whole, whole};
}

} // namespace noiselab
