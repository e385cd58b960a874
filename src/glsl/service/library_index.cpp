#include "glsl/service/library_index.hpp"

#include "glsl/errors/mistakes.hpp"

#include <algorithm>

namespace noiselab::glsl::service {

std::shared_ptr<const LibraryIndex> loadLibraryIndex(const std::filesystem::path& folder, const FileReader& files) {
    const auto index = std::make_shared<LibraryIndex>();
    index->reading = readTolerantly(
        {.bytes = fmt::format("#include <{}>\n", libraryInclude)}, Stage::FlatFragment,
        {.includePaths = {.library = folder}}, [&](const std::filesystem::path& path) -> Result<FileContents> {
            // A relative path would find a copy in the working folder first.
            return path.string().starts_with(folder.string()) ? files(path) : error(fileMissing, "no such file");
        });
    const Reading& reading = *index->reading;
    const Code& code = reading.code;
    const std::vector<Symbol> symbols = symbolsOfCode(reading);
    const auto add = [&](TokenIndex declared, Symbol symbol) {
        const Token& name = code.tokens[declared];
        if (isInternalName(name.text) || std::ranges::count(index->names, name.text, &LibraryName::name) != 0) {
            return;
        }
        const std::filesystem::path file = reading.source.files()[name.file].text.path.filename();
        index->names.push_back(
            {std::string(name.text), "noiselab/" + file.string(), describeSymbol(reading, symbol, name)});
        if (symbol.kind == Symbol::Kind::AnyOverload) {
            index->functionNames.emplace_back(name.text);
        }
    };
    for (const Declaration* global : code.tree.globals) {
        if (global->function != nullptr) {
            add(global->function->name, {Symbol::Kind::AnyOverload});
        }
        if (const auto name = global->structure ? code.tree.structures[*global->structure].name : std::nullopt) {
            add(*name, symbols[*name]);
        }
        for (const std::size_t variable : global->variables) {
            add(code.tree.variables[variable].name, {Symbol::Kind::Variable, variable});
        }
    }
    return index;
}

bool isInternalName(std::string_view name) {
    return name.starts_with("nl") || name.starts_with("Nl") || name.starts_with("NL_") || name.starts_with("NOISELAB_");
}

} // namespace noiselab::glsl::service
