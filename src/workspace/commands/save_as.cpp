#include "workspace/commands/save_as.hpp"

#include "os/folders.hpp"
#include "sketch/stage_plan.hpp"
#include "workspace/editing/shader_copy.hpp"

#include <algorithm>

namespace noiselab {

namespace fs = std::filesystem;

Status saveAs(Model& model, const fs::path& file, fs::path to) {
    OpenTexts& texts = model.texts();
    RETURN_IF_FAILED(checkNewName(to, file.extension().string()));
    const auto text = texts.open(file);
    RETURN_IF_FAILED(text);
    const auto copy = copyShader(file, to, texts);
    RETURN_IF_FAILED(copy);
    model.notices().add(note("saved", "Saved {}", abbreviateHome(*copy)));
    (*text)->onlyInMemory = false;
    const auto entry = texts.open(model.subject().entry);
    if (!model.subject().isOwnFile() || !entry || *entry != *text) {
        return {};
    }
    const ShaderSettings settings = model.settings();
    model.state().shaders[absolutePath(*copy)] = settings;
    Status opened = model.open(*copy);
    for (const fs::path& old : {(*text)->path, vertexShaderBeside((*text)->path)}) {
        if (const auto edited = texts.open(old); opened && edited) {
            texts.close(**edited);
        }
    }
    return opened;
}

bool hasUnsavedEdits(Model& model) {
    return std::ranges::any_of(model.shader().sourceFiles(),
                               [&](const fs::path& file) { return model.texts().isUnsaved(file); });
}

Status saveAllEdits(Model& model) {
    OpenTexts& texts = model.texts();
    for (const fs::path& file : model.shader().sourceFiles()) {
        if (!texts.isUnsaved(file)) {
            continue;
        }
        const auto text = texts.open(file);
        RETURN_IF_FAILED(text);
        RETURN_IF_FAILED(texts.save(**text));
    }
    return {};
}

} // namespace noiselab
