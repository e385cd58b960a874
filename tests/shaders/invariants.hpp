#pragma once

#include "glsl/explain.hpp"
#include "sketch/load.hpp"

#include <algorithm>

/// What must hold for any bytes at all. Each returns what was broken, or nothing. The fuzzer uses them too.
namespace noiselab::test {

inline std::string brokenByLexing(std::string_view bytes) {
    const char* end = bytes.data();
    int line = 1;
    for (const glsl::Token& token : glsl::lex(bytes)) {
        if (token.text.empty() || token.text.data() < end || token.text.end() > bytes.end() || token.line < line) {
            return "tokens must be pieces of the input, in order";
        }
        end = token.text.data() + token.text.size();
        line = token.line;
    }
    return {};
}

inline std::string brokenInTranslation(const glsl::Translation& shader, std::size_t blamedLine) {
    if (std::ranges::count(shader.text, '\n') != std::ssize(shader.lines)) {
        return "each line for the driver must have its origin";
    }
    if (std::ranges::any_of(shader.text, [](unsigned char byte) { return byte == 0 || byte >= 0x80; })) {
        return "the driver must get only ASCII";
    }
    const std::size_t line = blamedLine % (shader.lines.size() + 2);
    for (const std::string_view message : {"syntax error", "`a' undeclared, int to float"}) {
        if (glsl::explainLog(fmt::format("0:{}(1): error: {}", line, message), shader, {}).size() != 1) {
            return "one error in the log must give one error";
        }
    }
    return {};
}

/// Loads `bytes` as a vertex shader, and as a shader or an export. They are also what any file that it names `self...`
/// holds.
inline std::string brokenByLoading(std::string_view bytes) {
    const FileReader files = [&](const std::filesystem::path& path) -> Result<FileContents> {
        if (!path.string().starts_with("self") || path == "self.vert") {
            return error(fileMissing, "no such file").in(path.string());
        }
        return FileContents{path, std::string(bytes)};
    };
    const auto vertex =
        glsl::translateVertex({"self", "self", "self", std::string(bytes)}, {.loopLimit = glsl::LoopLimit{}}, files);
    if (std::string broken = vertex ? brokenInTranslation(*vertex, bytes.size()) : ""; !broken.empty()) {
        return broken;
    }
    const Result<Sketch> sketch = loadSketch("self", {.glsl = {.loopLimit = glsl::softwareLoopLimit}}, files);
    if (!sketch) {
        const bool explained = !sketch.errors().empty() && !sketch.firstError().location.file.empty();
        return explained ? "" : "a failure must name its file";
    }
    for (const Pass& pass : sketch->passes) {
        if (std::string broken = brokenInTranslation(pass.shader, bytes.size()); !broken.empty()) {
            return broken;
        }
    }
    return {};
}

} // namespace noiselab::test
