#include "lesson/chapters.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "glsl/lexer.hpp"

#include <algorithm>

namespace noiselab {

Chapter describeShader(std::string_view id, const std::filesystem::path& shader, const FileReader& files) {
    Chapter chapter{std::string(id), shader, std::string(id)};
    const auto file = files(shader);
    const auto firstLine = glsl::lex(file ? glsl::lineOf(file->bytes, 1) : "");
    if (!firstLine.empty() && firstLine[0].kind == glsl::TokenKind::Comment) {
        const std::string_view heading = glsl::innerText(firstLine[0]);
        const std::size_t colon = std::min(heading.find(':'), heading.size());
        chapter.title = printable(heading.substr(0, colon));
        chapter.idea = printable(trim(heading.substr(std::min(colon + 1, heading.size()))));
    }
    return chapter;
}

Result<std::vector<Chapter>> loadChapters(const std::filesystem::path& assets, const std::filesystem::path& shaders,
                                          const FileReader& files) {
    const auto list = files(assets / "chapters.txt");
    if (!list) {
        return list.errors();
    }
    std::vector<Chapter> chapters;
    for (const std::string_view id : split(trim(list->bytes), '\n')) {
        chapters.push_back(describeShader(id, shaders / "chapters" / fmt::format("{}.frag", id), files));
    }
    return chapters;
}

Result<std::filesystem::path> resolveShader(const std::string& argument, std::span<const Chapter> chapters) {
    const std::filesystem::path path = argument;
    std::error_code notThere;
    const auto chapter = std::ranges::find(chapters, argument, &Chapter::id);
    if (chapter != chapters.end() && !std::filesystem::is_regular_file(path, notThere)) {
        return chapter->shader;
    }
    if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, notThere)) {
        return path;
    }
    std::vector<std::string> ids(chapters.size());
    std::ranges::transform(chapters, ids.begin(), &Chapter::id);
    return error(fileMissing, "no such file or chapter").in(argument).withHint("the chapters are " + join(ids, ", "));
}

} // namespace noiselab
