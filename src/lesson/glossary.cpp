#include "lesson/glossary.hpp"

#include "base/text.hpp"
#include "glsl/lexer.hpp"
#include "lesson/course_file.hpp"

namespace noiselab {

Status Glossary::add(const std::filesystem::path& path, const FileReader& files) {
    const auto text = readCourseFile(path, files);
    if (!text) {
        return text.firstError().name == fileMissing ? Status() : text.errors();
    }
    int number = 0;
    for (const std::string_view line : split(*text, '\n')) {
        ++number;
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const auto [phrase, translation] = splitOnce(line, '\t');
        if (translation.empty()) {
            return error("glossary-line", "this line needs a tab, and then its translation")
                .at({path.string(), number, 0, std::string(line)});
        }
        phrases_[std::string(phrase)] = translation;
    }
    return {};
}

std::string Glossary::translate(std::string_view phrase) const {
    const auto found = phrases_.find(phrase);
    return found == phrases_.end() ? std::string(phrase) : found->second;
}

std::string Glossary::translateComments(std::string_view code) const {
    std::string translated;
    const char* copied = code.data();
    for (const glsl::Token& token : glsl::lex(code)) {
        const std::string_view phrase = token.text.starts_with("//") ? trim(glsl::innerText(token)) : "";
        if (has(phrase)) {
            translated.append(copied, phrase.data()).append(translate(phrase));
            copied = phrase.data() + phrase.size();
        }
    }
    return translated.append(copied, code.data() + code.size());
}

} // namespace noiselab
