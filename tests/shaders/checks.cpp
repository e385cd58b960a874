#include "shaders/checks.hpp"

namespace noiselab::test {

std::string mainDrawing(std::string_view colour) {
    return fmt::format("void main() {{ gl_FragColor = vec4({}); }}\n", colour);
}

testing::AssertionResult isNear(glm::vec4 actual, glm::vec4 expected, float tolerance) {
    bool near = true;
    for (int channel = 0; channel < 4; ++channel) {
        near = near && std::abs(actual[channel] - expected[channel]) <= tolerance;
    }
    const auto text = [](glm::vec4 v) { return fmt::format("({}, {}, {}, {})", v.x, v.y, v.z, v.w); };
    return testing::AssertionResult(near) << text(actual) << " against " << text(expected);
}

glm::vec4 colourOf(const Renderer& renderer, const FrameInputs& inputs, const Parameters& parameters) {
    return pixelAt(draw(renderer, inputs, parameters), 0, 0);
}

testing::AssertionResult draws(const std::string& source, glm::vec4 expected, MemoryFiles others, LoadOptions options) {
    const auto renderer = compile(source, std::move(others), std::move(options));
    if (!renderer) {
        return testing::AssertionFailure() << describe(renderer.errors());
    }
    return isNear(colourOf(*renderer), expected) << " from\n" << source;
}

Diagnostic errorOf(const std::string& source, MemoryFiles others, LoadOptions options) {
    const auto renderer = compile(source, std::move(others), std::move(options));
    return renderer ? note("compiled", "no error") : renderer.firstError();
}

std::string summary(const Diagnostic& diagnostic) {
    return fmt::format("{} {}:{}", diagnostic.name, diagnostic.location.file, diagnostic.location.line);
}

std::vector<std::string_view> warningNames(const Renderer& renderer) {
    std::vector<std::string_view> names;
    for (const Diagnostic& warning : renderer.sketch().warnings) {
        names.push_back(warning.name);
    }
    return names;
}

std::string driverText(const std::string& source) {
    std::string text = must(loadSketch("a", {}, readerOf({{"a", source}}))).passes.back().shader.text;
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
    return text;
}

testing::AssertionResult contains(std::string_view text, std::string_view part) {
    return testing::AssertionResult(text.find(part) != text.npos) << "looked for '" << part << "' in '" << text << "'";
}

} // namespace noiselab::test
