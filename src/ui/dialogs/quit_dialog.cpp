#include "ui/dialogs/quit_dialog.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/platform/window.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/widgets.hpp"

#include <cstdio>

namespace noiselab::ui {

void QuitDialog::request(Workspace& workspace, bool mayAsk) {
    *this = {};
    requested_ = true;
    mayAsk_ = mayAsk;
    failuresBefore_ = workspace.exports().failures();
}

bool QuitDialog::letsGo(Workspace& workspace) {
    if (!requested_ || workspace.exports().busy()) {
        return false;
    }
    if (mayAsk_ && workspace.exports().failures() != failuresBefore_) {
        // The window stays, so that the error can be read.
        requested_ = false;
        return false;
    }
    // Failed drafts are retried while the dialog is open. If one succeeds, there may be nothing left to ask.
    if (!stored_ || unstoredTexts_ != workspace.texts().onlyInMemory().size()) {
        stored_ = workspace.storeWork();
        unstoredTexts_ = workspace.texts().onlyInMemory().size();
    }
    if (!mayAsk_) {
        for (const OpenText* text : workspace.texts().onlyInMemory()) {
            workspace.notices().print(warning("text-printed", "these edits are nowhere on the disk, so here they are")
                                          .in(text->path.string()));
            for (std::string_view rest = text->buffer.bytes(); !rest.empty();) {
                fmt::print(stderr, "{}\n", printable(takeLine(rest)));
            }
        }
    }
    return *stored_ || quitsAnyway_ || !mayAsk_;
}

void QuitDialog::drawUnstoredWork(Workspace& workspace, SaveAsDialog& saveAs, const Diagnostic& why) {
    const std::vector<const OpenText*> texts = workspace.texts().onlyInMemory();
    paragraph(texts.empty()
                  ? "Your presets or your progress could not be written to the disk."
                  : fmt::format("Your edits of {} are nowhere on the disk.", texts[0]->path.filename().string()));
    paragraph(asSentence(why.hint.empty() ? why.message : why.hint), {colour::error, Face::Small});
    ImGui::Spacing();
    Box row = nextRow(px(32));
    const auto choice = [&](std::string_view label, Emphasis emphasis) {
        const bool clicked = button(row.cutRight(buttonWidth(label)), label, emphasis);
        row.cutRight(px(6));
        return clicked;
    };
    if (choice("Try again", Emphasis::Primary)) {
        stored_.reset();
    }
    if (!texts.empty() && choice("Save as…", Emphasis::Plain)) {
        requested_ = false;
        saveAs.open(texts[0]->path);
    }
    if (!texts.empty() && choice("Copy the text", Emphasis::Plain)) {
        Window::setClipboard(texts[0]->buffer.bytes());
        workspace.notify(note("copied", "The code is on the clipboard. Paste it somewhere before you quit"));
    }
    quitsAnyway_ = button(row.cutLeft(buttonWidth("Quit anyway")), "Quit anyway", Emphasis::Quiet);
}

void QuitDialog::draw(Workspace& workspace, SaveAsDialog& saveAs) {
    const ExportQueue& exports = workspace.exports();
    bool open = requested_ && (exports.busy() || (stored_ && !*stored_));
    const bool wasOpen = open;
    if (const Dialog dialog("quit", exports.busy() ? "Finishing the export" : "Quit and lose work?", 540, open);
        dialog && exports.busy()) {
        paragraph("noiselab quits when the file is written.");
        ImGui::Spacing();
        Box row = nextRow(px(32));
        if (constexpr std::string_view cancel = "Cancel the export";
            button(row.cutRight(buttonWidth(cancel)), cancel)) {
            workspace.cancelExports();
        }
        row.cutRight(px(8));
        drawProgressBar(exports, row);
    } else if (dialog && wasOpen) {
        drawUnstoredWork(workspace, saveAs, stored_->firstError());
    }
    if (wasOpen && !open) {
        close();
    }
}

} // namespace noiselab::ui
