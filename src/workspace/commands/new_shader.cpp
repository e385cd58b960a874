#include "workspace/commands/new_shader.hpp"

#include "base/text.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "sketch/shadertoy_export.hpp"
#include "workspace/commands/quad_shape.hpp"
#include "workspace/editing/shader_copy.hpp"

namespace noiselab {
namespace fs = std::filesystem;
namespace {

Status openCreated(Model& model, const Result<fs::path>& written) {
    RETURN_IF_FAILED(written);
    RETURN_IF_FAILED(model.open(*written));
    model.notices().add(note("created", "Created {}. Edit it here or in any editor: each save shows at once.",
                             abbreviateHome(*written)));
    return {};
}

} // namespace

std::vector<Starter> startersFor(const Model& model) {
    std::vector<Starter> starters;
    if (model.subject().isLesson()) {
        starters.push_back({"This lesson", "a copy of its shader, with your values", model.subject().entry});
    }
    for (const char* name : {"noise", "blank", "shadertoy"}) {
        const LessonEntry described =
            entryOfShader(name, shippedPath("shaders/templates") / fmt::format("{}.frag", name), readFile);
        starters.push_back({described.title, described.idea, described.shader});
    }
    return starters;
}

Status createShader(Model& model, const Starter& starter, fs::path path) {
    RETURN_IF_FAILED(checkNewName(path, ".frag"));
    const bool copiesLesson = model.subject().entry == starter.file;
    const Parameters values = copiesLesson ? model.values().changed() : Parameters();
    const std::optional<Aspect> aspect = copiesLesson ? aspectOf(model) : std::nullopt;

    RETURN_IF_FAILED(openCreated(model, copyShader(starter.file, path, model.texts())));
    model.settings().values = values;
    model.settings().aspect = aspect;
    return {};
}

Status openPasted(Model& model, std::string_view text) {
    std::error_code notAPath;
    if (const fs::path path = expandHome(trim(text)); path.is_absolute() && fs::exists(path, notAPath)) {
        return model.open(path);
    }
    // Other text on the clipboard may be a password, so it must not be written to the disk.
    if (text.find("main") == std::string_view::npos || text.find('(') == std::string_view::npos) {
        return error("not-a-shader", "the clipboard holds no shader: it has no main() or mainImage()");
    }
    const fs::path file = freeName(ownShaderFolder() / (looksLikeJson(text) ? "pasted.json" : "pasted.frag"));
    return openCreated(model, writeFile(file, text, IfExists::PickNewName));
}

} // namespace noiselab
