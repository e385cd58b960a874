#include "fixture.hpp"

#include <glm/common.hpp>

namespace noiselab::test {
namespace {

std::map<std::filesystem::path, std::string> contentsOf(const Scratch& folder) {
    std::map<std::filesystem::path, std::string> contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        contents[entry.path()] = entry.is_regular_file() ? folder.read(entry.path()) : "";
    }
    return contents;
}

} // namespace

std::string shaderOf(std::string_view expression, std::string_view declarations) {
    return fmt::format("#version 330 core\nin vec2 vUv;\nout vec4 colour;\nuniform float uTime;\n"
                       "uniform vec2 uResolution;\n{}\nvoid main() {{ colour = vec4({}); }}\n",
                       declarations, expression);
}

std::string feedbackShader() {
    return "#iChannel0 \"self\"\nvoid mainImage(out vec4 c, in vec2 p) {\n"
           "    c = texelFetch(iChannel0, ivec2(p), 0) + vec4(1.0, p / iResolution.xy, 0.0) / 16.0;\n}\n";
}

double largestDifference(const Image& left, const Image& right) {
    if (left.size() != right.size()) {
        throw std::runtime_error("the pictures differ in size");
    }
    float largest = 0;
    for (int y = 0; y < left.size().height; ++y) {
        for (int x = 0; x < left.size().width; ++x) {
            const glm::vec4 apart = glm::abs(pixelAt(left, x, y) - pixelAt(right, x, y));
            largest = std::max({largest, apart.r, apart.g, apart.b, apart.a});
        }
    }
    return largest;
}

Status runJob(const Renderer& renderer, ExportRequest request) {
    const auto job = ExportJob::start(renderer, std::move(request));
    Status status = job ? Status{} : job.errors();
    while (status && !(*job)->written()) {
        status = (*job)->step();
    }
    return status;
}

Outcome InFolder::shell(const std::string& line) const {
    const std::string programs = std::filesystem::path(noiselabProgram()).parent_path().string();
    Process process(
        {"sh", "-c", line},
        {folder.path(), {{"PATH", programs + ":" + std::getenv("PATH")}, {"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}}});
    const int status = process.wait();
    return {status, process.output()};
}

std::string InFolder::sh(const std::string& line) const {
    const Outcome outcome = shell("set -e; " + line);
    if (outcome.status != 0) {
        throw std::runtime_error(fmt::format("{}\nended with {}: {}", line, outcome.status, outcome.output));
    }
    return outcome.output;
}

void InFolder::expectRefusal(const std::string& line, int status, std::string_view words) const {
    SCOPED_TRACE(line);
    const auto before = contentsOf(folder);
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.status, status) << outcome.output;
    EXPECT_THAT(outcome.output, HasSubstr(std::string(words)));
    EXPECT_NE(outcome.output.find("error:"), std::string::npos) << outcome.output;
    EXPECT_EQ(outcome.output.find("error:"), outcome.output.rfind("error:")) << outcome.output;
    EXPECT_TRUE(contentsOf(folder) == before) << testing::PrintToString(folder.names());
}

ExportRequest InFolder::requestFor(const std::string& name, Size size) const {
    return {.output = folder / name, .moment = {{.size = size}, std::make_shared<Parameters>()}};
}

} // namespace noiselab::test
