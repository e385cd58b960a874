#include "lesson/lesson.hpp"

#include "base/text.hpp"
#include "language/text_file.hpp"
#include "lesson/course_file.hpp"
#include "lesson/excerpt.hpp"

#include <algorithm>

namespace noiselab {
namespace {

bool isHeading(const TextBlock& block, int level) {
    const auto* heading = std::get_if<block::Heading>(&block);
    return heading != nullptr && heading->level == level;
}

Status fillExcerpt(block::Code& code, const CourseSource& source, const Lesson& lesson) {
    constexpr std::array<std::string_view, 3> keys{"function", "region", "file"};
    std::array<std::string_view, 3> values;
    for (const std::string_view word : split(splitOnce(code.info, ' ').second, ' ')) {
        const auto [key, value] = splitOnce(word, '=');
        if (const auto index = findWord("kind of excerpt", key, keys)) {
            values.at(*index) = value;
        } else if (!word.empty()) {
            return index.errors();
        }
    }
    const auto [function, region, file] = values;
    if (code.info.find('=') == std::string::npos) {
        return {};
    }
    if (function.empty() == region.empty() || !trim(code.text).empty()) {
        return error("bad-excerpt", "an excerpt is an empty block with glsl and then function=NAME or region=NAME");
    }
    const std::filesystem::path path = file.empty() ? lesson.entry.shader : source.shaders / file;
    const auto shader = readTextFile(path, source.files);
    const auto excerpt = !shader          ? shader.errors()
                         : region.empty() ? excerptFunction(*shader, function)
                                          : excerptRegion(*shader, region);
    if (!excerpt) {
        Diagnostic fault = excerpt.firstError();
        fault.message = Message::format("in the shader {}: {}", path.filename().string(), fault.message);
        return fault;
    }
    code.text = lesson.glossary.translateComments(excerpt->text);
    code.origin = Location{path.string(), excerpt->firstLine};
    return {};
}

Diagnostics fillExcerpts(TextBlocks& blocks, std::string_view markdown, const Course& course, const Lesson& lesson) {
    Diagnostics faults;
    for (TextBlock& each : blocks) {
        auto* code = std::get_if<block::Code>(&each);
        if (const Status filled = code != nullptr ? fillExcerpt(*code, course.source, lesson) : Status(); !filled) {
            const int line =
                1 + static_cast<int>(std::ranges::count(markdown.substr(0, markdown.find(code->info)), '\n'));
            faults.push_back(filled.firstError().at(
                {lesson.entry.text.string(), line, 0, std::string(glsl::lineOf(markdown, line))}));
        }
    }
    return faults;
}

Status divideIntoSections(TextBlocks blocks, Lesson& lesson) {
    if (!headingOf(blocks)) {
        return error("lesson-shape", "a lesson starts with '# Title', and then its idea as '> One line.'");
    }
    const auto exercise = std::find_if(blocks.rbegin(), blocks.rend(), [](auto& each) { return isHeading(each, 2); });
    if (exercise == blocks.rend()) {
        return error("lesson-shape", "a lesson ends with its exercise, under a '##' heading");
    }
    const auto task = std::prev(exercise.base());
    lesson.body.assign(blocks.begin() + 2, task);
    for (TextBlock& each : std::span(task, blocks.end())) {
        if (isHeading(each, 3)) {
            lesson.hints.emplace_back();
        }
        (lesson.hints.empty() ? lesson.task : lesson.hints.back()).push_back(std::move(each));
    }
    return {};
}

Status checkWithinRanges(const Parameters& parameters, std::span<const glsl::Control> controls) {
    for (const glsl::Control& control : controls) {
        const auto set = parameters.find(control.name);
        if (set == parameters.end() || !control.range) {
            continue;
        }
        const auto [lowest, highest] = std::ranges::minmax(set->second);
        if (lowest < control.range->low || highest > control.range->high) {
            return error("outside-range", "the slider of {} runs only from {} to {}", control.name, control.range->low,
                         control.range->high);
        }
    }
    return {};
}

Status checkTryStep(const LinkStep& each, const Sketch& sketch, std::span<const std::string> variables) {
    if (std::holds_alternative<step::SetControl>(each)) {
        const auto setting = settingOf({&each, 1}, sketch.controls);
        return setting ? checkWithinRanges(setting->parameters, sketch.controls) : setting.errors();
    }
    const auto* watch = std::get_if<step::Watch>(&each);
    if (watch != nullptr && std::ranges::count(variables, watch->variable) == 0) {
        return unknownWord("variable", watch->variable, variables);
    }
    return {};
}

Status checkLessonLink(const LessonLink& link, const Course& course) {
    if (std::ranges::count(course.unwritten, link.lesson) > 0) {
        return {};
    }
    const auto other = course.find(link.lesson);
    if (!other || link.steps.empty()) {
        return other ? Status() : other.errors();
    }
    const auto sketch = loadSketch(other->shader, course.source.loadOptions(), course.source.files);
    const auto setting = sketch ? settingOf(link.steps, sketch->controls) : sketch.errors();
    return setting ? Status() : setting.errors();
}

} // namespace

Result<Lesson> loadLesson(const Course& course, std::string_view id) {
    const auto entry = course.find(id);
    auto glossary = entry ? course.glossaryOf(*entry) : entry.errors();
    const auto markdown = glossary ? readTextFile(entry->text, course.source.files) : glossary.errors();
    auto document = markdown ? parseLessonMarkdown(*markdown, entry->text.string()) : markdown.errors();
    if (!document) {
        return document.errors();
    }
    Lesson lesson{.entry = *entry, .links = std::move(document->links), .glossary = std::move(*glossary)};
    if (Diagnostics faults = fillExcerpts(document->blocks, *markdown, course, lesson); !faults.empty()) {
        return faults;
    }
    if (const Status divided = divideIntoSections(std::move(document->blocks), lesson); !divided) {
        return divided.firstError().in(entry->text.string());
    }
    return lesson;
}

Result<std::string> readExerciseFile(const Course& course, const LessonEntry& lesson,
                                     const std::filesystem::path& file) {
    const auto glossary = course.glossaryOf(lesson);
    const auto code = glossary ? readTextFile(file, course.source.files) : glossary.errors();
    return code ? glossary->translateComments(*code) : code;
}

Status checkLinks(const Course& course, const Lesson& lesson) {
    const CourseSource& source = course.source;
    const auto sketch = loadSketch(lesson.entry.shader, source.loadOptions(), source.files);
    const auto shader = sketch ? readTextFile(lesson.entry.shader, source.files) : sketch.errors();
    if (!shader) {
        return shader.errors();
    }
    const std::vector<std::string> variables = variablesDeclaredIn(*shader);
    Diagnostics faults;
    for (const LessonLink& link : lesson.links) {
        const auto keep = [&](const Status& followed) {
            if (!followed) {
                faults.push_back(followed.firstError().at(link.location));
            }
        };
        if (link.kind != LessonLink::Kind::Try) {
            keep(checkLessonLink(link, course));
            continue;
        }
        for (const LinkStep& each : link.steps) {
            keep(checkTryStep(each, *sketch, variables));
        }
    }
    return faults.empty() ? Status() : faults;
}

} // namespace noiselab
