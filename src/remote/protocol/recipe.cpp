#include "remote/protocol/recipe.hpp"

#include "base/text.hpp"
#include "image/decode.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab {

FileReader recordingReader(std::shared_ptr<Recipe> recipe, FileReader files) {
    return [recipe = std::move(recipe), files = std::move(files)](const std::filesystem::path& path) {
        auto file = files(path);
        if (!file) {
            recipe->files[path] = {.errors = file.errors()};
        } else if (isSourceFile(path)) {
            recipe->files[path] = {.realPath = file->realPath, .bytes = file->bytes};
        } else {
            recipe->files[path] = {.realPath = file->realPath};
        }
        return file;
    };
}

FileReader readerOf(std::shared_ptr<const Recipe> recipe) {
    return [recipe = std::move(recipe)](const std::filesystem::path& path) -> Result<FileContents> {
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
}

bool isSourceFile(const std::filesystem::path& path) {
    return !hasImageExtension(path) && extensionOf(path) != ".obj";
}

} // namespace noiselab
