// Times the language service on a long shader that includes the whole library.
// With files as arguments, prints the errors that it finds in them instead: for valid shaders, each is a false one.

#include "glsl/service/completion.hpp"
#include "glsl/service/library_index.hpp"
#include "glsl/service/problems.hpp"
#include "glsl/service/rename.hpp"
#include "long_shader.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "timing.hpp"

using namespace noiselab;
using namespace noiselab::glsl::service;

namespace {

AnalysisRequest requestFor(const std::filesystem::path& entry) {
    static const auto library = loadLibraryIndex(shippedPath("shaders"), readFile);
    return {.entry = entry, .options = {.includePaths = {.library = shippedPath("shaders")}}, .library = library};
}

int countErrors(std::span<char*> paths) {
    int blamed = 0;
    for (const char* path : paths) {
        std::vector<Problem> problems = problemsOf(analyseShader(requestFor(path), readFile));
        std::erase_if(problems, [](const Problem& problem) { return problem.diagnostic.severity != Severity::Error; });
        if (!problems.empty()) {
            fmt::print("{}\n", describe(problems.front().diagnostic));
            ++blamed;
        }
    }
    fmt::print("{} of {} shaders have an error\n", blamed, paths.size());
    return blamed == 0 ? 0 : 1;
}

void printMedian(std::string_view title, const std::function<std::size_t()>& work) {
    std::vector<double> times(41);
    std::size_t results = 0;
    for (double& time : times) {
        time = bench::millisecondsOf([&] { results = work(); });
    }
    fmt::print("{:<40}{:6.2f} ms, {} results\n", title, bench::medianOf(times), results);
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1) {
        return countErrors(std::span(argv + 1, argv + argc));
    }
    const std::string text = "#include <noiselab/noise.glsl>\n" + bench::shaderOfLines(5000);
    const AnalysisRequest request = requestFor("/long.frag");
    const FileReader files = [&](const std::filesystem::path& path) {
        return path == request.entry ? FileContents{path, text} : readFile(path);
    };
    const std::size_t word = text.rfind("layer0");
    printMedian("analysis and completion, nothing typed",
                [&] { return completionsAt(analyseShader(request, files), word).items.size(); });
    printMedian("analysis and completion, one letter",
                [&] { return completionsAt(analyseShader(request, files), word + 1).items.size(); });
    const Analysis analysis = analyseShader(request, files);
    printMedian("problems", [&] { return problemsOf(analysis).size(); });
    printMedian("rename", [&] {
        const auto edits = renameAt(analysis, word, "first");
        return edits ? edits->front().edits.size() : 0;
    });
}
