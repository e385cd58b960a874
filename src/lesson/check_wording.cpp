#include "lesson/check_wording.hpp"

namespace noiselab {

Result<CheckWording> CheckWording::load(const Course& course) {
    const std::filesystem::path path = course.source.assets / "lessons" / "messages.tsv";
    CheckWording wording;
    const auto file = course.source.files(path);
    const Status read =
        file ? wording.lines_.add(path, course.source.files, 1 + static_cast<std::size_t>(course.language))
             : file.errors();
    return read ? Result(std::move(wording)) : read.errors();
}

std::string CheckWording::say(std::string_view name, const Blanks& blanks) const {
    std::string sentence = lines_.translate(name);
    for (const auto& [blank, value] : blanks) {
        const std::string mark = fmt::format("{{{}}}", blank);
        for (std::size_t at = sentence.find(mark); at != std::string::npos;
             at = sentence.find(mark, at + value.size())) {
            sentence.replace(at, mark.size(), value);
        }
    }
    return sentence;
}

} // namespace noiselab
