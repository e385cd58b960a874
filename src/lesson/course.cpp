#include "lesson/course.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "language/text_file.hpp"
#include "lesson/course_file.hpp"

#include <algorithm>

namespace noiselab {
namespace {

std::vector<std::string> idsOf(const Course& course) {
    std::vector<std::string> ids(course.lessons.size());
    std::ranges::transform(course.lessons, ids.begin(), &LessonEntry::id);
    return ids;
}

bool isAbsent(const std::filesystem::path& path, const FileReader& files) {
    const auto file = files(path);
    return !file && file.firstError().name == fileMissing;
}

std::string fileFor(Language language, std::string_view extension) {
    return fmt::format("{}.{}", codeOf(language), extension);
}

void addLesson(Course& course, const std::string& id) {
    const CourseSource& source = course.source;
    const std::filesystem::path folder = source.assets / "lessons" / id;
    const std::filesystem::path english = folder / fileFor(Language::English, "md");
    const std::filesystem::path translated = folder / fileFor(course.language, "md");
    LessonEntry entry{id, source.shaders / "chapters" / (id + ".frag"), id, "", course.parts.size() - 1, folder};
    if (isAbsent(entry.shader, source.files) || isAbsent(english, source.files)) {
        course.unwritten.push_back(id);
        return;
    }
    entry.text = isAbsent(translated, source.files) ? english : translated;
    const auto text = readTextFile(entry.text, source.files);
    const auto document = text ? parseLessonMarkdown(*text, entry.text.string()) : text.errors();
    if (const auto heading = document ? headingOf(document->blocks) : std::nullopt) {
        entry.title = heading->title;
        entry.idea = heading->idea;
    }
    course.lessons.push_back(std::move(entry));
}

/// Why `id` cannot come next, or nothing.
Message faultOfId(const Course& course, const std::string& id) {
    if (course.parts.empty()) {
        return "a line such as '# Part title' must come before the first lesson";
    }
    if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        return "a lesson's id has only small letters, digits, - and _";
    }
    return course.find(id) || std::ranges::count(course.unwritten, id) > 0 ? "this lesson is listed twice" : "";
}

} // namespace

LoadOptions CourseSource::loadOptions() const {
    LoadOptions options;
    options.glsl.includePaths.library = shaders;
    return options;
}

Result<LessonEntry> Course::find(std::string_view id) const {
    const auto found = std::ranges::find(lessons, id, &LessonEntry::id);
    return found != lessons.end() ? Result(*found) : unknownWord("lesson", id, idsOf(*this));
}

Result<std::filesystem::path> Course::shaderFor(const std::string& argument) const {
    std::error_code notThere;
    const auto status = std::filesystem::status(argument, notThere);
    const auto lesson = find(argument);
    if (lesson && !is_regular_file(status)) {
        return lesson->shader;
    }
    if (exists(status) || argument.find_first_of("./") != std::string::npos) {
        return std::filesystem::path(argument);
    }
    return error(fileMissing, "no such file or lesson")
        .in(argument)
        .withHint("the lessons are {}", join(idsOf(*this), ", "));
}

Result<Glossary> Course::glossaryOf(const LessonEntry& lesson) const {
    Glossary words = glossary;
    const Status added = words.add(lesson.folder / fileFor(language, "tsv"), source.files);
    return added ? Result(std::move(words)) : added.errors();
}

Result<Course> loadCourse(CourseSource source, Language language) {
    Course course{std::move(source), language};
    const auto& [assets, shaders, files] = course.source;
    const auto list = readTextFile(assets / "course.txt", files);
    const Status read =
        list ? course.glossary.add(assets / "lessons" / fileFor(language, "tsv"), files) : list.errors();
    if (!read) {
        return read.errors();
    }
    int number = 0;
    for (const std::string_view line : split(*list, '\n')) {
        ++number;
        if (line.starts_with('#')) {
            course.parts.push_back(printable(course.glossary.translate(trim(line.substr(1)))));
        } else if (const std::string id(line); !id.empty()) {
            if (const Message fault = faultOfId(course, id); !fault.empty()) {
                return error("course-line", "{}", fault).at({(assets / "course.txt").string(), number, 0, id});
            }
            addLesson(course, id);
        }
    }
    return course;
}

LessonEntry entryOfShader(std::string_view id, const std::filesystem::path& shader, const FileReader& files) {
    LessonEntry entry{std::string(id), shader, std::string(id)};
    const auto text = readTextFile(shader, files);
    if (text && text->starts_with("//")) {
        const auto [title, idea] = splitOnce(glsl::lineOf(*text, 1).substr(2), ':');
        entry.title = printable(title);
        entry.idea = printable(idea);
    }
    return entry;
}

std::optional<LessonHeading> headingOf(const TextBlocks& blocks) {
    if (blocks.size() < 2) {
        return std::nullopt;
    }
    const auto* title = std::get_if<block::Heading>(blocks.data());
    const auto* idea = std::get_if<block::Paragraph>(&blocks[1]);
    if (title == nullptr || title->level != 1 || idea == nullptr || !idea->quoted) {
        return std::nullopt;
    }
    return LessonHeading{plainText(title->text), plainText(idea->text)};
}

} // namespace noiselab
