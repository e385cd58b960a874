#include "shaders/library_checks.hpp"

#include "os/folders.hpp"
#include "shaders/checks.hpp"
#include "support/draw.hpp"

#include <cstddef>

namespace noiselab::test {

std::string libraryShader(std::string_view body, std::string_view globals) {
    return fmt::format("#version 330\n#include <noiselab/noise.glsl>\nuniform int zero; out vec4 colour; {}\n"
                       "vec4 shade(vec3 p) {{ {} }}\n"
                       "void main() {{ colour = shade(gl_FragCoord.xyx * vec3(0.37, 0.53, 0.11) - 1.3); }}\n",
                       globals, body);
}

std::string textWithLibrary(const std::string& source) {
    LoadOptions options;
    options.glsl.includePaths.library = shippedPath("shaders");
    std::string text = must(loadSketch("a", options, readerOf({{"a", source}}))).passes.back().shader.text;
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
    return text;
}

testing::AssertionResult drawAlike(const std::string& first, const std::string& second) {
    const Image firstPicture = draw(mustCompile(first), {.size = smallSize});
    const Image secondPicture = draw(mustCompile(second), {.size = smallSize});
    bool varies = false;
    for (int y = 0; y < smallSize.height; ++y) {
        for (int x = 0; x < smallSize.width; ++x) {
            if (auto near = isNear(pixelAt(firstPicture, x, y), pixelAt(secondPicture, x, y), 1e-4F); !near) {
                return near << " from\n" << first;
            }
            varies = varies || pixelAt(firstPicture, x, y) != pixelAt(firstPicture, 0, 0);
        }
    }
    return testing::AssertionResult(varies) << "the picture is flat:\n" << first;
}

int countOf(std::string_view text, std::string_view part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace noiselab::test
