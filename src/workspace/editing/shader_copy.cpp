#include "workspace/editing/shader_copy.hpp"

#include "os/atomic_file.hpp"
#include "sketch/stage_plan.hpp"

namespace noiselab {
namespace fs = std::filesystem;

fs::path freeName(const fs::path& wanted) {
    fs::path path = wanted;
    std::error_code ignored;
    for (int number = 2; fs::exists(path, ignored) || fs::exists(vertexShaderBeside(path), ignored); ++number) {
        path = nameOfCopy(wanted, number);
    }
    return path;
}

Result<fs::path> copyShader(const fs::path& from, const fs::path& to, OpenTexts& texts) {
    const auto fragment = texts.read(from);
    const auto vertex = texts.read(vertexShaderBeside(from));
    RETURN_IF_FAILED(fragment);
    auto copy = writeFile(freeName(to), fragment->bytes, IfExists::PickNewName);
    RETURN_IF_FAILED(copy);
    if (vertex) {
        RETURN_IF_FAILED(writeFile(vertexShaderBeside(*copy), vertex->bytes, IfExists::PickNewName));
    }
    return copy;
}

Result<fs::path> moveShader(const fs::path& from, const fs::path& to, OpenTexts& texts) {
    std::vector<OpenText*> parts;
    for (const fs::path& path : {from, vertexShaderBeside(from)}) {
        if (const auto text = texts.open(path)) {
            parts.push_back(*text);
        }
    }
    if (OpenText* undecided = texts.firstConflict()) {
        RETURN_IF_FAILED(texts.save(*undecided));
    }
    auto kept = copyShader(from, to, texts);
    RETURN_IF_FAILED(kept);
    for (const OpenText* text : parts) {
        std::error_code staysAsASpare;
        fs::remove(text->path, staysAsASpare);
        texts.close(*text);
    }
    return kept;
}

Status checkNewName(fs::path& path, std::string_view extension) {
    if (path.filename().empty()) {
        return error("no-name", "give the file a name");
    }
    if (!path.has_extension()) {
        path += extension;
    }
    if (freeName(path) != path) {
        return error("file-exists", "this file exists already; choose another name").in(path.string());
    }
    return {};
}

} // namespace noiselab
