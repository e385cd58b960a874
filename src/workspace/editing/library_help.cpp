#include "workspace/editing/library_help.hpp"

#include "base/text.hpp"
#include "glsl/syntax/parser.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab {
namespace {

/// The `///` lines just above `line`.
std::string headerAbove(int line, std::span<const std::string_view> lines) {
    std::string header;
    for (int above = line - 1; above >= 1 && lines[above - 1].starts_with("///"); --above) {
        header.insert(0, fmt::format("{}\n", trim(lines[above - 1].substr(3))));
    }
    return header;
}

void addFunctions(std::string_view source, LibraryHelp& help) {
    const std::vector<std::string_view> lines = glsl::linesOf(source);
    const std::vector<glsl::Token> tokens = glsl::withoutCommentsAndDirectives(glsl::lex(source));
    const glsl::Tree tree = glsl::parse(tokens);
    for (const glsl::Function& function : tree.functions) {
        const glsl::Token& first = tokens[function.extent.begin];
        const std::string_view name = tokens[function.name].text;
        const std::string header = headerAbove(first.line, lines);
        if (function.body != nullptr && (!header.empty() || help.contains(name))) {
            FunctionHelp& entry = help[std::string(name)];
            const glsl::Token& close = tokens[function.body->extent.begin - 1];
            entry.signatures += fmt::format("{}\n", std::string_view(first.text.begin(), close.text.end()));
            if (entry.text.empty()) {
                entry.text = header;
            }
        }
    }
}

} // namespace

LibraryHelp loadLibraryHelp() {
    LibraryHelp help;
    std::error_code noLibrary;
    for (const auto& entry : std::filesystem::directory_iterator(shippedPath("shaders/noiselab"), noLibrary)) {
        if (const auto file = readFile(entry.path())) {
            addFunctions(file->bytes, help);
        }
    }
    return help;
}

} // namespace noiselab
