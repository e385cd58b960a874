#include "remote/protocol/recipe.hpp"

#include "base/text.hpp"
#include "image/decode.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab {

FileReader recordingReader(std::shared_ptr<Recipe> recipe, FileReader files) {
    const auto record = [recipe = std::move(recipe)](const std::filesystem::path& path,
                                                     const Result<FileSummary>& summary) -> Recipe::File& {
        Recipe::File& recorded = recipe->files[path];
        if (summary) {
            recorded = {.realPath = summary->realPath, .checksum = summary->checksum};
        } else {
            recorded = {.errors = summary.errors()};
        }
        return recorded;
    };
    const auto read = [record, files](const std::filesystem::path& path) {
        auto file = files(path);
        Recipe::File& recorded = record(path, summaryOf(file));
        if (file && isSourceFile(path)) {
            recorded.bytes = file->bytes;
        }
        return file;
    };
    const auto summarise = [record, files = std::move(files)](const std::filesystem::path& path) {
        auto summary = files.summarise(path);
        record(path, summary);
        return summary;
    };
    return {read, summarise};
}

FileReader readerOf(std::shared_ptr<const Recipe> recipe) {
    const auto read = [recipe](const std::filesystem::path& path) -> Result<FileContents> {
        const auto found = recipe->files.find(path);
        if (found == recipe->files.end()) {
            const bool inLibrary = liesWithin(path, recipe->options.glsl.includePaths.library);
            return inLibrary ? readFile(path) : error(fileMissing, "no such file").in(path.string());
        }
        const Recipe::File& file = found->second;
        if (!file.errors.empty()) {
            return file.errors;
        }
        return file.bytes ? FileContents{file.realPath, *file.bytes} : readFile(file.realPath);
    };
    const auto summarise = [read,
                            recipe = std::move(recipe)](const std::filesystem::path& path) -> Result<FileSummary> {
        const auto found = recipe->files.find(path);
        if (found == recipe->files.end() || !found->second.errors.empty()) {
            return summaryOf(read(path));
        }
        return FileSummary{found->second.realPath, found->second.checksum};
    };
    return {read, summarise};
}

bool isSourceFile(const std::filesystem::path& path) {
    return !hasImageExtension(path) && extensionOf(path) != ".obj";
}

} // namespace noiselab
