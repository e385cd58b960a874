#include "ui/dialogs/save_as_dialog.hpp"

#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "output/metadata/shader_sources.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/editing/shader_copy.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

void SaveAsDialog::open(const std::filesystem::path& file) {
    open_ = true;
    file_ = file;
    // In the old file's folder, the copy still finds its includes and pictures.
    const bool staysBeside = !liesWithin(file, shippedPath("shaders")) && canWriteIn(file.parent_path());
    fields_.suggest(freeName(staysBeside ? file : ownShaderFolder() / file.filename()));
}

void SaveAsDialog::draw(Workspace& workspace) {
    const Dialog dialog("save as", "Save as", 480, open_);
    if (!dialog) {
        return;
    }
    if (const Status replaceable = checkReplaceable(file_);
        !replaceable && replaceable.firstError().name == readOnlyFile) {
        paragraph(fmt::format("{} is read-only. Your edits can go to a new file.", file_.filename().string()));
        ImGui::Spacing();
    }
    if (const auto path = fields_.draw("Save")) {
        open_ = !fields_.check(workspace.saveAs(file_, *path));
    }
}

} // namespace noiselab::ui
