#include "fuzz/parsers/parsers.hpp"

#include "language/catalogue.hpp"
#include "lesson/check_plan.hpp"
#include "lesson/check_wording.hpp"
#include "lesson/excerpt.hpp"
#include "lesson/terminal_text.hpp"

namespace noiselab::fuzz {
namespace {

constexpr std::string_view lessonShader = "uniform float uGain; // @range(0, 1) Strength\n"
                                          "uniform int uBase; // @choice(Value, Perlin)\n"
                                          "// Halves\nfloat f(float x) { return x / 2.0; }\n"
                                          "void main() {\n// [r]\nfloat n = f(uGain);\n// [/r]\n}\n";

/// A course of the one lesson `a`, in which every file with this extension holds `bytes`.
CourseSource courseWith(std::string_view extension, std::string_view bytes) {
    std::map<std::filesystem::path, std::string_view> byExtension{
        {".txt", "# Part\na\n"},
        {".md", "# A\n\n> Idea.\n\n```glsl function=f\n```\n\n## Exercise\n"},
        {".tsv", ""},
        {".frag", lessonShader}};
    byExtension[extension] = bytes;
    return {"assets", "shaders", [byExtension](const std::filesystem::path& path) -> Result<FileContents> {
                const auto found = byExtension.find(path.extension());
                if (found == byExtension.end()) {
                    return error(fileMissing, "no such file").in(path.string());
                }
                return FileContents{path, std::string(found->second)};
            }};
}

bool tryCourse(const CourseSource& source) {
    const auto course = loadCourse(source, Language::Chinese);
    const auto lesson = course ? loadLesson(*course, "a") : course.errors();
    if (!acceptedOrExplained(lesson)) {
        return false;
    }
    requireHarmlessInTerminal(contentsAsText(*course) + lessonAsText(*lesson, lesson->hints.size(), {}));
    if (const auto wording = CheckWording::load(*course)) {
        std::ignore = wording->say("range", {{"found", "{found}"}, {"low", "0"}});
    }
    return lesson->links.empty() || acceptedOrExplained(checkLinks(*course, *lesson));
}

bool tryCatalogue(std::string_view bytes) {
    const auto catalogue = Catalogue::load("assets", Language::Chinese, courseWith(".tsv", bytes).files);
    if (!acceptedOrExplained(catalogue)) {
        return false;
    }
    std::ignore = catalogue->translateText(glsl::lineOf(bytes, 1).substr(bytes.starts_with('#') ? 1 : 0));
    return true;
}

bool tryCheckPlan(std::string_view bytes) {
    const std::vector<glsl::Control> controls{{.name = "uGain", .defaultValue = {0}}};
    return acceptedOrExplained(
        loadCheckPlan("check.json", controls, Language::Chinese, courseWith(".json", bytes).files));
}

} // namespace

bool tryLesson(std::string_view bytes) {
    std::ignore = variablesDeclaredIn(bytes);
    const std::array accepted{tryCourse(courseWith(".md", bytes)),
                              tryCourse(courseWith(".txt", bytes)),
                              tryCatalogue(bytes) && tryCourse(courseWith(".tsv", bytes)),
                              tryCheckPlan(bytes),
                              acceptedOrExplained(excerptFunction(bytes, "f")),
                              acceptedOrExplained(excerptRegion(bytes, "r"))};
    return std::ranges::count(accepted, true) > 0;
}

} // namespace noiselab::fuzz
