#include "workspace/editing/tabs.hpp"

#include <utility>

namespace noiselab {
namespace fs = std::filesystem;

void Tabs::rebuild(const Editor& editor) {
    tabs_.clear();
    const auto add = [&](const fs::path& file, bool closable) {
        const fs::path normal = file.lexically_normal();
        if (std::ranges::none_of(tabs_, [&](const Tab& tab) { return tab.file.lexically_normal() == normal; })) {
            tabs_.push_back({file, file.filename().string(), closable, editor.isLibraryFile(file)});
        }
    };
    add(entry_, false);
    for (const fs::path& file : editor.shader().sourceFiles()) {
        if (!editor.isLibraryFile(file)) {
            add(file, false);
        }
    }
    for (const fs::path& file : visited_) {
        add(file, true);
    }
    for (Tab& tab : tabs_) {
        if (std::ranges::count(tabs_, tab.file.filename(), [](const Tab& each) { return each.file.filename(); }) > 1) {
            tab.title = (tab.file.parent_path().filename() / tab.file.filename()).string();
        }
    }
}

const std::vector<Tab>& Tabs::list(Editor& editor) {
    const LiveShader& shader = editor.shader();
    if (loads_ == shader.loads() && shown_ == editor.path() && entry_ == shader.entry()) {
        return tabs_;
    }
    loads_ = shader.loads();
    if (shown_ != editor.path()) {
        previous_ = std::exchange(shown_, editor.path());
    }
    if (std::exchange(entry_, shader.entry()) != shader.entry()) {
        visited_.clear();
    }
    if (std::ranges::find(visited_, shown_) == visited_.end()) {
        visited_.push_back(shown_);
    }
    rebuild(editor);
    return tabs_;
}

std::size_t Tabs::current(Editor& editor) {
    const std::vector<Tab>& all = list(editor);
    const auto isShown = [&](const Tab& tab) { return tab.file.lexically_normal() == shown_.lexically_normal(); };
    return std::ranges::find_if(all, isShown) - all.begin();
}

void Tabs::turn(Editor& editor, int step) {
    const std::size_t count = list(editor).size();
    editor.show(tabs_[(current(editor) + count + step) % count].file);
    std::ignore = list(editor);
}

void Tabs::close(Editor& editor, std::size_t tab) {
    if (!list(editor).at(tab).closable) {
        return;
    }
    if (tab == current(editor)) {
        const bool hasPrevious = std::ranges::find(tabs_, previous_, &Tab::file) != tabs_.end();
        editor.show(hasPrevious ? previous_ : tabs_[tab - 1].file);
    }
    const fs::path closed = tabs_[tab].file.lexically_normal();
    std::erase_if(visited_, [&](const fs::path& file) { return file.lexically_normal() == closed; });
    rebuild(editor);
}

} // namespace noiselab
