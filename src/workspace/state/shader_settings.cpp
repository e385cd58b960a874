#include "workspace/state/shader_settings.hpp"

#include "os/read_file.hpp"
#include "sketch/built_in_pictures.hpp"

#include <algorithm>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

bool namesAFile(const TextureChoice& choice) {
    return !choice.source.empty() && !choice.source.starts_with(builtin::prefix);
}

} // namespace

void noteOpened(SavedState& state, const Subject& subject) {
    state.lastShader = subject.key;
    if (subject.lesson) {
        state.lastLesson = subject.lesson->id;
        state.progress.try_emplace(subject.lesson->id);
    }
    if (subject.isOwnFile()) {
        std::erase(state.recentFiles, subject.key);
        state.recentFiles.insert(state.recentFiles.begin(), subject.key);
        state.recentFiles.resize(std::min(state.recentFiles.size(), mostRecentFiles));
    }
}

Status rememberChoices(ShaderSettings& settings, const LoadOptions& given) {
    if (given.glsl.dialect) {
        settings.dialect = given.glsl.dialect;
    }
    if (given.stage != StageChoice{}) {
        const bool isFile = namesMeshFile(given.stage.mesh);
        if (std::error_code ignored; isFile && !fs::is_regular_file(given.stage.mesh, ignored)) {
            return readFile(given.stage.mesh).status();
        }
        settings.stage = {isFile ? absolutePath(given.stage.mesh).string() : given.stage.mesh, given.stage.density};
    }
    for (auto [key, choice] : given.textures) {
        if (namesAFile(choice)) {
            RETURN_IF_FAILED(readFile(choice.source));
            choice.source = absolutePath(choice.source).string();
        }
        settings.textures[key] = choice;
    }
    return {};
}

TextureChoices missingPictures(const ShaderSettings& settings) {
    TextureChoices missing = settings.textures;
    std::erase_if(missing, [](const auto& entry) {
        std::error_code ignored;
        return !namesAFile(entry.second) || fs::exists(entry.second.source, ignored);
    });
    return missing;
}

} // namespace noiselab
