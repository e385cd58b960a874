#include "workspace/subject.hpp"

#include "os/folders.hpp"

namespace noiselab {
namespace fs = std::filesystem;

std::string Subject::title() const {
    return lesson ? lesson->title : isBake() ? "Texture" : fs::path(key).filename().string();
}

fs::path ownShaderFolder() {
    return homeFolder() / "Documents" / "noiselab";
}

fs::path personalCopyOf(const LessonEntry& lesson) {
    return ownShaderFolder() / "lessons" / lesson.shader.filename();
}

fs::path answerFileOf(const LessonEntry& lesson) {
    return ownShaderFolder() / "exercises" / lesson.shader.filename();
}

fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    const fs::path tidy = whole.lexically_normal();
    return fs::equivalent(whole, tidy, ignored) ? tidy : whole;
}

Result<Subject> subjectAt(const fs::path& path, const Course& course) {
    const fs::path whole = absolutePath(path);
    if (mayRemember(path)) {
        auto recalled = recallPicture(whole);
        return recalled ? Result(Subject{.key = whole, .entry = recalled->entry, .recalled = *recalled})
                        : recalled.errors();
    }
    const auto file = readFile(path);
    if (!file) {
        return file.errors();
    }
    if (file->realPath == shippedShader(bakeId)) {
        return Subject{std::string(bakeId), file->realPath};
    }
    for (const LessonEntry& lesson : course.lessons) {
        if (const fs::path copy = personalCopyOf(lesson); file->realPath == lesson.shader || whole == copy) {
            std::error_code ignored;
            return Subject{lesson.id, fs::exists(copy, ignored) ? copy : lesson.shader, lesson};
        }
        if (whole == answerFileOf(lesson)) {
            return Subject{whole, whole, lesson, true};
        }
    }
    return Subject{whole, whole};
}

} // namespace noiselab
