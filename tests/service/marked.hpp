#pragma once

#include "glsl/service/analysis.hpp"
#include "glsl/service/library_index.hpp"
#include "glsl/service/problems.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "support/draw.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

namespace service = glsl::service;

inline glsl::TranslateOptions withLibrary() {
    return {.includePaths = {.library = shippedPath("shaders")}};
}

inline std::shared_ptr<const service::LibraryIndex> libraryIndex() {
    static const auto index = service::loadLibraryIndex(shippedPath("shaders"), readFile);
    return index;
}

/// The shader `/project/main.frag` and other files. A `$` in one of them is the caret, and makes it the edited file.
struct Marked {
    static constexpr const char* entry = "/project/main.frag";

    explicit Marked(const std::string& main, MemoryFiles others = {}) : files(std::move(others)) {
        files[entry] = main;
        for (auto& [path, text] : files) {
            if (const std::size_t mark = text.find('$'); mark != std::string::npos) {
                text.erase(mark, 1);
                offset = mark;
                edited = path;
            }
        }
        analysis = service::analyseShader(
            {.entry = entry, .file = edited, .options = withLibrary(), .library = libraryIndex()}, readerOf(files));
    }

    [[nodiscard]] std::string textAt(const service::Place& place) const {
        return std::string(analysis.textOf(place.file).substr(place.span.begin, place.span.end - place.span.begin));
    }

    /// The text that each problem underlines.
    [[nodiscard]] std::vector<std::string> underlined() const {
        std::vector<std::string> texts;
        for (const service::Problem& problem : problemsOf(analysis)) {
            texts.push_back(textAt(problem.place));
        }
        return texts;
    }

    MemoryFiles files;
    std::filesystem::path edited = entry;
    std::size_t offset = 0;
    service::Analysis analysis;
};

inline std::vector<std::filesystem::path> shippedShaders() {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(shippedPath("shaders"))) {
        if (entry.path().extension() == ".frag") {
            paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace noiselab::test
