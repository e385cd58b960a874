#include "ui/panels/view.hpp"

namespace noiselab::ui {

bool View::dialogOpen() const {
    return helpOpen || browser.isOpen() || newShader.isOpen() || exportDialog.isOpen() || saveAs.isOpen() ||
           quit.isOpen() || workspace.editor().encodingQuestion();
}

void View::closeDialogs() {
    helpOpen = false;
    browser.close();
    newShader.close();
    exportDialog.close();
    saveAs.close();
    quit.close();
    workspace.editor().dropEncodingQuestion();
}

void View::askToQuit(bool mayAsk) {
    closeDialogs();
    quit.request(workspace, mayAsk);
}

std::filesystem::path View::browsingFolder() const {
    const auto& recent = workspace.state().recentFiles;
    return recent.empty() ? "." : std::filesystem::path(recent.front()).parent_path();
}

void View::browseForShader() {
    browser.open("Open a shader", EntryKind::Shader, browsingFolder(),
                 [this](const std::filesystem::path& path) { return workspace.open(path); });
}

void View::showCode() {
    zen = false;
    textBesideBaker = workspace.subject().isBake();
    workspace.showOnLeft(Side::Code);
}

void View::toggleText(Side side) {
    const Side other = side == Side::Code ? Side::Course : Side::Code;
    const bool shown = side == Side::Code ? codeShown : courseShown;
    const bool otherShown = side == Side::Code ? courseShown : codeShown;
    textBesideBaker = workspace.subject().isBake();
    if (shown && !otherShown) {
        workspace.toggleLeftPanel();
        return;
    }
    workspace.showOnLeft(shown ? other : side);
    if (lessonFitsBesideCode) {
        workspace.showLessonBesideCode(otherShown && !shown);
    }
}

} // namespace noiselab::ui
