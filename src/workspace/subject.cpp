#include "workspace/subject.hpp"

#include "os/folders.hpp"

namespace noiselab {
namespace fs = std::filesystem;

std::string Subject::title() const {
    return chapter != nullptr ? chapter->title : isBake() ? "Texture" : fs::path(key).filename().string();
}

fs::path ownShaderFolder() {
    return homeFolder() / "Documents" / "noiselab";
}

fs::path personalCopyOf(const Chapter& chapter) {
    return ownShaderFolder() / "chapters" / chapter.shader.filename();
}

fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    const fs::path tidy = whole.lexically_normal();
    return fs::equivalent(whole, tidy, ignored) ? tidy : whole;
}

Result<Subject> subjectAt(const fs::path& path, std::span<const Chapter> chapters) {
    const fs::path whole = absolutePath(path);
    if (mayRemember(path)) {
        auto recalled = recallPicture(whole);
        return recalled ? Result(Subject{whole, recalled->entry, nullptr, *recalled}) : recalled.errors();
    }
    const auto file = readFile(path);
    if (!file) {
        return file.errors();
    }
    if (file->realPath == shippedShader(bakeId)) {
        return Subject{std::string(bakeId), file->realPath};
    }
    for (const Chapter& chapter : chapters) {
        if (const fs::path copy = personalCopyOf(chapter); file->realPath == chapter.shader || whole == copy) {
            std::error_code ignored;
            return Subject{chapter.id, fs::exists(copy, ignored) ? copy : chapter.shader, &chapter};
        }
    }
    return Subject{whole, whole};
}

} // namespace noiselab
