#include "ui/editor/tab_bar.hpp"

#include "os/folders.hpp"
#include "os/open_with_desktop.hpp"
#include "os/worker_pool.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

float widthOfTab(const Tab& tab) {
    return std::min(textWidth(asTyped(tab.title), Face::Small), px(220)) + px(tab.readOnly ? 52 : 36);
}

/// Lists the library's files too. Returns whether one was chosen.
bool drawFileList(Editor& editor, Box box) {
    const std::vector<std::filesystem::path>& files = editor.shader().sourceFiles();
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const std::filesystem::path& file : files) {
        names.push_back(asTyped(file.filename().string()));
    }
    const auto current = static_cast<std::size_t>(std::ranges::find(files, editor.path()) - files.begin());
    const auto picked = dropdown(box, "file", "", names, current, Emphasis::Quiet);
    tooltip("All the files that the shader reads");
    if (picked) {
        editor.show(files[*picked]);
    }
    return picked.has_value();
}

} // namespace

TabBar::Request TabBar::drawButtons(Workspace& workspace, Box& row) {
    Editor& editor = workspace.editor();
    const auto take = [&](float width) { return row.cutRight(width).inset(0, px(3)); };
    Request request = Request::Nothing;
    take(px(4));
    if (iconButton(take(px(28)), icon::external, "Open in my editor")) {
        // The other editor must see these edits, and must get a lesson's copy and not the shipped file.
        if (editor.readOnly() || workspace.check(editor.makeEditable())) {
            editor.save();
            launching_ = openWithDesktop(editor.path());
        }
    }
    if (isReady(launching_)) {
        workspace.check(launching_.get());
    }
    if (iconButton(take(px(28)), icon::search, "Find (Ctrl+F)")) {
        request = Request::Find;
    }
    if (drawFileList(editor, take(px(30)))) {
        request = Request::Focus;
    }
    if (editor.unsaved() && button(take(px(60)).inset(px(2), px(1)), "Save", Emphasis::Primary)) {
        editor.save();
    }
    const std::string_view back = "Back to the original";
    if (workspace.subject().isEditedLesson() && button(take(buttonWidth(back)), back, Emphasis::Quiet)) {
        workspace.check(workspace.backToOriginal());
    }
    return request;
}

bool TabBar::drawTab(Workspace& workspace, std::size_t number, Box box) {
    Editor& editor = workspace.editor();
    const Tab tab = tabs.list(editor)[number];
    const bool current = number == tabs.current(editor);
    const IdScope scope(tab.title);
    Box label = box;
    const Box end = label.cutRight(px(24));
    const bool chosen = hotspot(tab.closable ? label : box, "");
    const bool hovered = ImGui::IsItemHovered();
    bool closed = ImGui::IsItemClicked(ImGuiMouseButton_Middle);
    tooltip(asTyped(abbreviateHome(tab.file)));
    if (current || hovered) {
        fillBox(box, current ? colour::backdrop : colour::card, 0);
        fillBox(Box(box).cutTop(px(2)), current ? colour::accent : colour::none, 0);
    }
    label.cutLeft(px(12));
    if (tab.readOnly) {
        drawText(label.cutLeft(px(16)), icon::lock, {colour::faint});
    }
    drawText(label, asTyped(tab.title), {current ? colour::text : colour::muted, Face::Small});
    const bool unsaved = workspace.texts().isUnsaved(tab.file);
    if (tab.closable) {
        closed |= iconButton(end.inset(px(2), px(6)), unsaved ? "" : icon::close, "Close (Ctrl+W)");
    }
    if (unsaved) {
        ImGui::GetWindowDrawList()->AddCircleFilled(end.centre(), px(4), colour::accent);
        Places::current().add("unsaved", end);
    }
    if (closed) {
        tabs.close(editor, number);
    } else if (chosen && !current) {
        editor.show(tab.file);
    }
    return chosen || closed;
}

bool TabBar::drawTabs(Workspace& workspace, Box row) {
    Editor& editor = workspace.editor();
    std::vector<float> edges{0};
    for (const Tab& tab : tabs.list(editor)) {
        edges.push_back(edges.back() + widthOfTab(tab));
    }
    if (ImGui::IsWindowHovered()) {
        scroll_ -= px(48) * (ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH);
    }
    if (const std::size_t current = tabs.current(editor); std::exchange(lastCurrent_, current) != current) {
        scroll_ = std::min(std::max(scroll_, edges[current + 1] - row.width()), edges[current]);
    }
    scroll_ = std::clamp(scroll_, 0.0F, std::max(edges.back() - row.width(), 0.0F));

    ImGui::PushClipRect(row.min(), row.max(), true);
    const float left = row.left - scroll_;
    bool used = false;
    for (std::size_t number = 0; number < tabs.list(editor).size() && number + 1 < edges.size(); ++number) {
        used |= drawTab(workspace, number, {left + edges[number], row.top, left + edges[number + 1], row.bottom});
    }
    ImGui::PopClipRect();
    return used;
}

TabBar::Request TabBar::draw(Workspace& workspace, Box row) {
    const Panel panel("files", row, {.padding = {0, 0}});
    const Request request = drawButtons(workspace, row);
    return drawTabs(workspace, row) ? Request::Focus : request;
}

} // namespace noiselab::ui
