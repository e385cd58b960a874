#include "workspace/save_picture.hpp"

#include "os/folders.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {

std::filesystem::path pictureFolder(const PictureSettings& settings) {
    return settings.folder.empty() ? homeFolder() / "Pictures" / "noiselab" : expandHome(settings.folder);
}

Size pictureSize(Workspace& workspace) {
    const PictureSettings& settings = workspace.state().picture;
    const auto& shown = workspace.player().preview().shown();
    if (!settings.followsQuad || !shown) {
        return settings.size;
    }
    const double width = settings.size.height * ratioOf(workspace.aspect()).value_or(shown->inputs.size.aspect());
    return {static_cast<int>(std::clamp<long>(std::lround(width), 1, maxExportEdge)), settings.size.height};
}

void savePicture(Workspace& workspace) {
    const Preview& preview = workspace.player().preview();
    const Renderer* renderer = workspace.shader().renderer();
    if (renderer == nullptr || !preview.shown()) {
        workspace.notices().add(error("no-picture", "there is no picture to save until the shader compiles"));
        return;
    }
    const std::filesystem::path folder = pictureFolder(workspace.state().picture);
    std::error_code reportedByTheJob;
    std::filesystem::create_directories(folder, reportedByTheJob);

    ExportRequest request{.output = folder / (workspace.shader().entry().stem().string() + ".png"),
                          .ifExists = IfExists::PickNewName,
                          .moment = *preview.shown()};
    request.moment.inputs.size = pictureSize(workspace);
    request.history = [history = preview.history()](int frame) { return history.at(frame); };
    workspace.exports().add(*renderer, std::move(request));
}

} // namespace noiselab
