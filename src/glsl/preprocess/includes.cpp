#include "glsl/preprocess/includes.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace noiselab::glsl {

std::vector<std::filesystem::path> includeFoldersOf(const SourceText& includer, const IncludePaths& paths) {
    std::vector<std::filesystem::path> folders{includer.path.parent_path(), includer.realPath.parent_path()};
    folders.insert(folders.end(), paths.folders.begin(), paths.folders.end());
    folders.push_back(paths.library);
    return folders;
}

Result<SourceText> findInclude(const Token& name, const Source& source, const IncludePaths& paths,
                               const FileReader& files) {
    std::string wanted(innerText(name));
    std::ranges::replace(wanted, '\\', '/');

    const std::vector<std::filesystem::path> folders = includeFoldersOf(source.files()[name.file].text, paths);

    std::vector<std::filesystem::path> candidates;
    const bool mayBeChunk = name.text.starts_with('<') && !std::filesystem::path(wanted).has_extension();
    if (mayBeChunk) {
        candidates.push_back(paths.library / "threejs" / (wanted + ".glsl"));
    }
    for (const std::filesystem::path& folder : folders) {
        candidates.push_back(folder / wanted);
    }
    for (const std::filesystem::path& candidate : candidates) {
        auto file = files(candidate);
        if (file) {
            return SourceText{candidate.lexically_normal().string(), candidate, file->realPath, std::move(file->bytes)};
        }
        if (file.firstError().name != fileMissing) {
            return error("include-unreadable", "cannot include {}: {}", name.text, file.firstError().message)
                .at(source.locate(name));
        }
    }
    Message hint = "it is looked for beside this file, then in each -I folder";
    if (mayBeChunk) {
        hint = "of three.js's chunks, only <common> and those for colour output and projecting exist here";
    } else if (wanted.find("lygia/") != wanted.npos) {
        hint = "put your copy of LYGIA beside the shader, or name its parent with -I";
    }
    return error("include-missing", "cannot find the included file {}", name.text)
        .at(source.locate(name))
        .withHint(hint);
}

} // namespace noiselab::glsl
