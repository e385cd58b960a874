#include "ui/course_panel.hpp"

#include "os/folders.hpp"
#include "ui/containers.hpp"
#include "ui/icons.hpp"
#include "ui/label.hpp"
#include "ui/widgets.hpp"

namespace noiselab::ui {
namespace {

bool drawEntry(std::string_view id, std::string_view mark, std::string_view title, bool current) {
    Box row = nextRow(px(30));
    const bool clicked = listRow(row, id, current);
    drawText(row.cutLeft(px(32)), mark, {current ? colour::accent : colour::faint, Face::Strong, Align::Centre});
    drawText(row, title, {current ? colour::text : colour::muted, current ? Face::Strong : Face::Text});
    return clicked;
}

} // namespace

void drawCoursePanel(View& view, Box box) {
    const Panel panel("course", box, {.padding = {14, 0}, .scrolls = true});
    Workspace& workspace = view.workspace;
    std::optional<std::filesystem::path> chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));

    heading("Chapters");
    int number = 0;
    for (const Chapter& chapter : workspace.chapters()) {
        if (drawEntry(chapter.id, std::to_string(++number), chapter.title, &chapter == workspace.subject().chapter)) {
            chosen = chapter.shader;
        }
    }
    if (const Chapter* chapter = workspace.subject().chapter) {
        ImGui::Dummy(px(0, 12));
        heading("The idea");
        paragraph(asSentence(chapter->idea));
    }
    ImGui::Dummy(px(0, 12));
    heading("Your shaders");
    for (const std::string& file : workspace.state().recentFiles) {
        const std::filesystem::path path = file;
        chosen =
            drawEntry(file, icon::code, path.filename().string(), file == workspace.state().lastShader) ? path : chosen;
        tooltip(abbreviateHome(path));
    }
    if (workspace.state().recentFiles.empty()) {
        paragraph("Drop a file on the window, paste one, or press New to copy this chapter.",
                  {colour::faint, Face::Small});
    }
    ImGui::PopStyleVar();
    if (chosen) {
        workspace.notices().check(workspace.open(*chosen));
    }
}

} // namespace noiselab::ui
