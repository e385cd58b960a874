#include "ui/app/dropped_files.hpp"

#include "ui/panels/texture_controls.hpp"

#include <utility>

namespace noiselab::ui {

void takeDropped(View& view) {
    Workspace& workspace = view.workspace;
    // Shaders open first, so that a picture or a mesh that is dropped with a shader goes to that shader.
    std::ranges::stable_sort(view.dropped, {}, kindOfFile);
    for (const std::filesystem::path& path : std::exchange(view.dropped, {})) {
        const EntryKind kind = kindOfFile(path);
        if (kind == EntryKind::Mesh) {
            workspace.check(workspace.chooseStage({path}));
        } else if (kind != EntryKind::Picture || (mayHaveMetadata(path) && reopenPicture(path)) ||
                   !giveToFirstSampler(workspace, path)) {
            workspace.check(workspace.open(path));
        }
    }
}

} // namespace noiselab::ui
