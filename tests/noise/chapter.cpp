#include "noise/chapter.hpp"

#include "support/draw.hpp"

namespace noiselab::noise {
namespace {

std::string showing(std::string text, const std::string& shown) {
    if (!shown.empty()) {
        text.insert(text.rfind('}'), "fragColor = " + shown + ";\n");
        text.insert(text.find("#include"), "#include <noiselab/noise.glsl>\n");
    }
    return text;
}

} // namespace

std::string chapterText(const std::string& id) {
    return test::must(test::readerOf({})(SHADER_FOLDER "/chapters/" + id + ".frag")).bytes;
}

Chapter::Chapter(const std::string& id, const std::string& shown)
    : renderer_(test::mustCompile(showing(chapterText(id), shown))) {}

Field Chapter::draw(const Parameters& parameters, double time, Size size) const {
    return toField(test::draw(renderer_, {.size = size, .time = time}, parameters));
}

} // namespace noiselab::noise
