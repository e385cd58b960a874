#include "glsl/service/problems.hpp"

#include "base/text.hpp"
#include "glsl/errors/mistakes.hpp"
#include "glsl/semantics/call_graph.hpp"
#include "glsl/service/library_index.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

/// A Location counts a character for each byte that does not continue one.
std::size_t bytesOfCharacters(std::string_view text, int count) {
    std::size_t bytes = 0;
    for (; count > 0 && bytes < text.size(); --count) {
        do {
            ++bytes;
        } while (bytes < text.size() && (text[bytes] & 0xc0) == 0x80);
    }
    return bytes;
}

/// What has no place in a file, such as a mistake in `-D`, is put at the start of the edited file.
Place placeOfLocation(const Analysis& analysis, const Reading& reading, const Location& location) {
    for (const SourceFile& file : reading.source.files()) {
        if (file.text.name != location.file || file.text.path.empty() || location.line < 1 ||
            location.line > std::ssize(file.lines)) {
            continue;
        }
        std::string_view meant = file.lines[location.line - 1];
        if (location.column > 0) {
            meant.remove_prefix(bytesOfCharacters(meant, location.column - 1));
            meant = meant.substr(0, bytesOfCharacters(meant, location.length));
        } else if (!trim(meant).empty()) {
            meant = trim(meant);
        }
        const std::size_t begin = meant.data() - file.text.bytes.data();
        return {file.text.realPath, {begin, begin + meant.size()}};
    }
    return {analysis.file};
}

std::filesystem::path missingIncludeAt(const Reading& reading, const Place& place) {
    for (const auto& [name, file] : reading.record.includes) {
        if (!file && reading.placeOf(name) == place && !innerText(name).empty()) {
            const std::filesystem::path folder = reading.source.files()[name.file].text.path.parent_path();
            return (folder / replaceAll(innerText(name), "\\", "/")).lexically_normal();
        }
    }
    return {};
}

/// A linker looks only at the functions that the entry point can reach.
bool isLinked(const Reading& reading, const Mistake& mistake) {
    const Function* entryPoint = reading.entryPoint();
    return entryPoint != nullptr &&
           std::ranges::any_of(functionsThatRun(reading.code, *entryPoint), [&](const Signature* each) {
               return each->definition != nullptr && each->definition->extent.contains(mistake.reach.begin);
           });
}

Diagnostics diagnosticsOf(const Reading& reading, const LibraryIndex* library) {
    Diagnostics found = reading.record.errors;
    // After a missing include or an open bracket, most other mistakes would be mere consequences.
    if (!found.empty() || reading.code.tokens.empty()) {
        return found;
    }
    const bool isWhole = reading.entryPoint() != nullptr;
    const auto libraryFunctions = library != nullptr ? library->functionNames : std::span<const std::string>();
    for (const Mistake& mistake : findMistakes(reading.code, reading.preprocessed.macroNames, libraryFunctions)) {
        if ((isWhole || !mistake.isUnknownName) && (!mistake.isFoundByLinker || isLinked(reading, mistake))) {
            found.push_back(mistake.diagnostic);
        }
    }
    appendNew(found, reading.preprocessed.warnings);
    if (reading.code.tree.errors.empty()) {
        std::ignore = findUniforms(reading.code, found);
    }
    return found;
}

} // namespace

std::vector<Problem> problemsOf(const Analysis& analysis) {
    std::vector<Problem> problems;
    const auto edited = analysis.files->find(analysis.file);
    if (analysis.readings.empty() && edited != analysis.files->end() && !edited->second) {
        problems.push_back({edited->second.firstError(), {analysis.file}});
    }
    for (const auto& reading : analysis.readings) {
        for (Diagnostic& diagnostic : diagnosticsOf(*reading, analysis.request.library.get())) {
            Problem problem{.place = placeOfLocation(analysis, *reading, diagnostic.location)};
            if (diagnostic.name == "include-missing") {
                problem.fileToCreate = missingIncludeAt(*reading, problem.place);
            }
            const bool isNew = std::ranges::none_of(problems, [&](const Problem& other) {
                return other.diagnostic.message == diagnostic.message && other.place == problem.place;
            });
            if (isNew) {
                problem.diagnostic = std::move(diagnostic);
                problems.push_back(std::move(problem));
            }
        }
    }
    return problems;
}

} // namespace noiselab::glsl::service
