#include "ui/dialogs/file_browser.hpp"

#include "base/text.hpp"
#include "os/folders.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"

#include <utility>

namespace noiselab::ui {
namespace fs = std::filesystem;

void FileBrowser::open(std::string title, EntryKind wanted, const fs::path& folder, Choose choose) {
    open_ = true;
    title_ = std::move(title);
    wanted_ = wanted;
    choose_ = std::move(choose);
    enter(homeFolder());
    enter(folder);
    problem_.clear();
}

void FileBrowser::enter(const fs::path& folder) {
    auto entries = listFolder(folder);
    problem_ = entries ? "" : asSentence(entries.firstError().message);
    refocus_ = true;
    if (entries) {
        std::error_code ignored;
        folder_ = fs::canonical(folder, ignored);
        entries_ = std::move(*entries);
        typed_.clear();
    }
}

void FileBrowser::activate(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        enter(path);
        return;
    }
    const Status chosen = choose_(path);
    open_ = !chosen;
    problem_ = chosen ? ""
                      : asTyped(fmt::format("{}: {}", path.filename().string(),
                                            Wording::current().translateMessage(chosen.firstError().message)));
    refocus_ = true;
}

void FileBrowser::drawPathRow() {
    Box row = nextRow();
    if (iconButton(row.cutLeft(px(30)), icon::up, "The folder above")) {
        enter(folder_.parent_path());
    }
    if (iconButton(row.cutLeft(px(30)), icon::home, "Home folder")) {
        enter(homeFolder());
    }
    if (toggle(row.cutRight(px(108)), "All files", showAll_)) {
        showAll_ = !showAll_;
    }
    drawText(row.inset(px(6), 0), asTyped(abbreviateHome(folder_)), {colour::muted});
}

void FileBrowser::drawEntries() {
    // A typed name narrows the list.
    const std::string filter = typed_.find('/') != std::string::npos ? "" : lowercase(typed_);
    std::vector<const FolderEntry*> shown;
    for (const FolderEntry& entry : entries_) {
        if ((showAll_ || entry.kind == EntryKind::Folder || entry.kind == wanted_ ||
             (wanted_ == EntryKind::Shader && extensionOf(entry.name) == ".png")) &&
            (filter.empty() || lowercase(entry.name).find(filter) != std::string::npos)) {
            shown.push_back(&entry);
        }
    }
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::backdrop);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    // Each folder keeps its own scroll position.
    const IdScope scope(folder_.native());
    ImGui::BeginChild("entries", {0, std::min(px(338), ImGui::GetIO().DisplaySize.y / 2)});
    std::optional<fs::path> activated;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(shown.size()), ImGui::GetFrameHeight());
    while (clipper.Step()) {
        for (const FolderEntry* entry :
             std::span(shown).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            Box row = nextRow();
            if (listRow(row, entry->name, false)) {
                activated = folder_ / entry->name;
            }
            constexpr std::array glyphs{icon::folder, icon::code, icon::picture, icon::cube, icon::file};
            drawText(row.cutLeft(px(34)), glyphs.at(static_cast<std::size_t>(entry->kind)),
                     {entry->kind == EntryKind::Folder ? colour::accent : colour::muted, Face::Text, Align::Centre});
            drawText(row, asTyped(entry->name));
        }
    }
    if (shown.empty()) {
        drawText(nextRow(px(80)), "Nothing to open here", {colour::faint, Face::Text, Align::Centre});
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (activated) {
        activate(*activated);
    }
}

void FileBrowser::draw() {
    const Dialog dialog("browser", title_, 600, open_);
    if (!dialog) {
        return;
    }
    drawPathRow();
    drawEntries();
    Box row = nextRow(px(30));
    const bool clicked = button(row.cutRight(px(88)), "Open", Emphasis::Primary);
    row.cutRight(px(8));
    const FieldEvent event = textField(row, "path", typed_, {.takesFocus = std::exchange(refocus_, false)});
    if (clicked || event == FieldEvent::Entered) {
        activate(folder_ / expandHome(typed_));
    }
    drawText(nextRow(px(18)), problem_.empty() ? "Click a name, or type a name or a path" : problem_,
             {problem_.empty() ? colour::faint : colour::error, Face::Small});
}

} // namespace noiselab::ui
