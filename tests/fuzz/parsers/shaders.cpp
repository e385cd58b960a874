#include "fuzz/parsers/parsers.hpp"

#include "glsl/errors/explain.hpp"
#include "glsl/translate/instrumented.hpp"
#include "output/metadata/shader_sources.hpp"
#include "workspace/text/code_index.hpp"

#include <algorithm>
#include <array>

namespace noiselab::fuzz {
namespace {

void checkLexing(std::string_view bytes) {
    const char* end = bytes.data();
    int line = 1;
    for (const glsl::Token& token : glsl::lex(bytes)) {
        require(!token.text.empty() && token.text.data() >= end && token.text.end() <= bytes.end() &&
                    token.line >= line,
                "tokens must be pieces of the input, in order");
        end = token.text.data() + token.text.size();
        line = token.line;
    }
}

void checkTranslation(const glsl::Translation& shader, std::size_t blamedLine) {
    require(std::ranges::count(shader.text, '\n') == std::ssize(shader.lines),
            "each line for the driver must have its origin");
    require(std::ranges::all_of(shader.text, [](unsigned char byte) { return byte > 0 && byte < 0x80; }),
            "the driver must get only ASCII");
    const std::size_t line = blamedLine % (shader.lines.size() + 2);
    for (const std::string_view message : {"syntax error", "`a' undeclared, int to float"}) {
        require(glsl::explainLog(fmt::format("0:{}(1): error: {}", line, message), shader, {}).size() == 1,
                "one error in the log must give one error");
    }
}

/// The parser gets raw tokens here, with none of the checks that come before it in a translation.
void checkTree(std::string_view bytes) {
    glsl::Source source;
    const auto file = source.add({.bytes = std::string(bytes)});
    if (!file) {
        return;
    }
    glsl::Code code{source, glsl::withoutCommentsAndDirectives(source.files()[*file].tokens)};
    code.parseAgain();
    for (const glsl::Statement& statement : code.tree.statements) {
        const glsl::Extent outer = statement.parent != nullptr ? statement.parent->extent : statement.function->extent;
        require(outer.contains(statement.extent.begin) && outer.contains(statement.extent.end - 1),
                "a statement must have a token, and lie inside its parent");
    }
    require(std::ranges::is_sorted(code.tree.expressions, {}, [](const auto& each) { return each.extent.end; }),
            "expressions must be in the order of their ends");
    std::ignore = glsl::findMistakes(code, {}, {});
}

/// `bytes` are what any file named `self...` holds, so that a shader can include itself, or read itself as a pass.
FileReader readerOfSelf(std::string_view bytes) {
    return [bytes](const std::filesystem::path& path) -> Result<FileContents> {
        if (!path.string().starts_with("self") || path == "self.vert") {
            return error(fileMissing, "no such file").in(path.string());
        }
        return FileContents{path, std::string(bytes)};
    };
}

/// The input's length chooses one instrument, because trying them all would make each input several times as slow.
void checkInstruments(const glsl::Translation& plain, std::string_view bytes) {
    using enum glsl::InstrumentKind;
    constexpr std::array kinds{Trace, Previews, Faults, Cost, MeshInputs};
    const std::size_t choices = kinds.size() - (plain.options.vertexBefore() == nullptr ? 1 : 0);
    glsl::Legend legend;
    const auto made =
        glsl::translateInstrumented(plain, {kinds.at(bytes.size() % choices)}, legend, readerOfSelf(bytes));
    if (acceptedOrExplained(made)) {
        require(std::ranges::count(made->shader.text, '\n') == std::ssize(made->shader.lines),
                "each instrumented line must have its origin");
    }
    const auto hasFile = [&](const glsl::Site& site) { return site.file < legend.table.files.size(); };
    require(std::ranges::all_of(legend.table.sites, hasFile), "each site must have its file");
}

bool tryLoading(const char* entry, std::string_view bytes, LoadOptions options) {
    options.glsl.loopLimit = glsl::softwareLoopLimit;
    // Making a fine mesh would take all the time.
    options.stage.density = 2;
    const Result<Sketch> sketch = loadSketch(entry, options, readerOfSelf(bytes));
    if (!acceptedOrExplained(sketch)) {
        require(options.watch || !sketch.firstError().location.file.empty(), "a failure must name its file");
        return false;
    }
    requireHarmlessInTerminal(describe(sketch->warnings));
    for (const Pass* pass : sketch->allPasses()) {
        checkTranslation(pass->shader, bytes.size());
    }
    for (const Pass& pass : options.watch ? std::span<const Pass>() : sketch->passes) {
        checkInstruments(pass.shader, bytes);
    }
    for (const auto& [name, text] : flattenSources(*sketch, {}, readerOfSelf(bytes))) {
        require(name.find('/') == std::string::npos, "an embedded source must have no folder");
    }
    return true;
}

/// Asks what the code panel asks about each token. Returns the numbers that could be dragged.
std::vector<glsl::LiveNumber> draggableNumbersIn(std::string_view bytes) {
    const CodeIndex index{std::string(bytes)};
    std::vector<glsl::LiveNumber> numbers;
    for (const glsl::Token& token : index.tokensIn({0, bytes.size()})) {
        std::ignore = index.kindOf(token);
        std::ignore = index.colourAt(token);
        if (const auto number = index.numberAt(token)) {
            numbers.push_back({"self", number->digits});
        }
    }
    return numbers;
}

} // namespace

bool tryShader(std::string_view bytes) {
    checkTree(bytes);
    checkLexing(bytes);
    const auto vertex = glsl::translateVertex({"self", "self", "self", std::string(bytes)},
                                              {.loopLimit = glsl::LoopLimit{}}, readerOfSelf(bytes));
    if (acceptedOrExplained(vertex)) {
        checkTranslation(*vertex, bytes.size());
    }
    LoadOptions changed{.glsl = {.liveNumbers = draggableNumbersIn(bytes)}};
    if (!tryLoading("self", bytes, {})) {
        return static_cast<bool>(vertex);
    }
    // A first line of `//VAR@LINE` is what to watch. `VAR` may be an expression.
    if (const auto watch = glsl::parseWatch(bytes.starts_with("//") ? glsl::lineOf(bytes, 1).substr(2) : "")) {
        changed.watch = *watch;
    }
    tryLoading("self", bytes, changed);
    return true;
}

bool tryShadertoyExport(std::string_view bytes) {
    return tryLoading("self.json", bytes, {});
}

} // namespace noiselab::fuzz
