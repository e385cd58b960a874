#include "ui/editor/code_panel.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/platform/glfw.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/own_input.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

// The part of CodePanel that deals with the keyboard: who has the focus, and what each key does.
namespace noiselab::ui {
namespace {

void goToNextProblem(Workspace& workspace) {
    Editor& editor = workspace.editor();
    std::vector<std::size_t> starts;
    for (const ProblemMark& mark : workspace.assistant().problems()) {
        starts.push_back(mark.span.from);
    }
    std::ranges::sort(starts);
    if (!starts.empty()) {
        const auto next = std::ranges::upper_bound(starts, editor.mainCaret().at);
        editor.select({Caret::on(next != starts.end() ? *next : starts.front())}, Reveal::Middle);
    } else if (!editor.shader().problems().empty()) {
        editor.goTo(editor.shader().problems().front().location);
    }
}

} // namespace

void CodePanel::focus() {
    focused_ = focusIsNew_ = true;
}

void CodePanel::endFrame(Editor& editor) {
    drawnLast_ = std::exchange(drawn_, false);
    if (!drawnLast_) {
        pointer_.letGo(editor);
        prompt_.close();
        find_.close();
    }
    const bool popupIsOpen = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    const bool clickedElsewhere = !std::exchange(clickedInside_, false) && clicked && !popupWasOpen_;
    const bool fieldHasKeys = ImGui::GetIO().WantTextInput;
    const bool fieldTookKeys = !std::exchange(fieldHadKeys_, fieldHasKeys) && fieldHasKeys && !popupIsOpen;
    if (focusIsNew_ && fieldHasKeys && !popupIsOpen) {
        ImGui::SetWindowFocus(nullptr);
    }
    if (!std::exchange(focusIsNew_, false) && (!drawnLast_ || clickedElsewhere || fieldTookKeys)) {
        focused_ = false;
    }
    popupWasOpen_ = popupIsOpen;
    if (focused_ && !popupIsOpen) {
        OwnInput::current().caret = {caret_.left, caret_.bottom};
    }
}

void CodePanel::typePending(Workspace& workspace) {
    if (!pending_.empty()) {
        workspace.assistant().type(std::exchange(pending_, {}));
    }
}

void CodePanel::takeCharacter(Workspace& workspace, char32_t character) {
    if (!focused_ || pointer_.holdsNumbers()) {
        return;
    }
    hover_.dismiss();
    pending_ += utf8Of(character);
    if (character < 0x80) {
        typePending(workspace);
    }
}

bool CodePanel::takeKey(Workspace& workspace, Chord chord) {
    const auto action = actionOf(chord);
    if (!action) {
        return false;
    }
    const auto* findCommand = std::get_if<FindCommand>(&*action);
    if (!focused_ && (findCommand == nullptr || prompt_.isOpen())) {
        return true;
    }
    typePending(workspace);
    hover_.dismiss();
    const auto* movement = std::get_if<Movement>(&*action);
    if (movement != nullptr && *movement != Movement::OtherBracket && (chord.modifiers & GLFW_MOD_SHIFT) != 0) {
        workspace.editor().move(*movement, Selecting::Yes);
        return true;
    }
    Assistant& assistant = workspace.assistant();
    if (CompletionList::takeKey(assistant.completer, *action) || references_.takeKey(assistant.navigator, *action)) {
        return true;
    }
    run(workspace, *action);
    if (*action == EditorAction(TextCommand::Backspace)) {
        assistant.completer.noteErased();
    }
    return true;
}

void CodePanel::run(Workspace& workspace, const EditorAction& action) {
    Editor& editor = workspace.editor();
    if (pointer_.holdsNumbers()) {
        return;
    }
    if (const auto* movement = std::get_if<Movement>(&action)) {
        editor.move(*movement);
    } else if (const auto* textCommand = std::get_if<TextCommand>(&action)) {
        editor.run(*textCommand);
    } else if (const auto* panelCommand = std::get_if<PanelCommand>(&action)) {
        runCommand(workspace, *panelCommand);
    } else if (const auto* assistCommand = std::get_if<AssistCommand>(&action)) {
        runAssist(workspace, *assistCommand);
    } else if (const auto* findCommand = std::get_if<FindCommand>(&action)) {
        find_.run(editor, *findCommand);
        if (*findCommand == FindCommand::Find || *findCommand == FindCommand::Replace) {
            focused_ = focusIsNew_ = false;
        } else if (*findCommand == FindCommand::SelectMatches || *findCommand == FindCommand::ReplaceAll) {
            focus();
        }
    }
}

void CodePanel::runCommand(Workspace& workspace, PanelCommand command) {
    Editor& editor = workspace.editor();
    const ScrollPlace scroll = editor.scroll();
    const std::size_t word = editor.wordAtCaret();
    switch (command) {
    case PanelCommand::Undo: editor.undo(); break;
    case PanelCommand::Redo: editor.redo(); break;
    case PanelCommand::Cut: Window::setClipboard(editor.cut()); break;
    case PanelCommand::Copy: Window::setClipboard(editor.copy()); break;
    case PanelCommand::Paste: editor.paste(Window::clipboard()); break;
    case PanelCommand::ScrollUp: editor.scrollTo({scroll.row - 1, scroll.column}); break;
    case PanelCommand::ScrollDown: editor.scrollTo({scroll.row + 1, scroll.column}); break;
    case PanelCommand::ToggleWrap: view_.wraps = !view_.wraps; break;
    case PanelCommand::GoToLine: askForLine(editor); break;
    case PanelCommand::NextProblem: goToNextProblem(workspace); break;
    case PanelCommand::NextTab: tabBar_.tabs.turn(editor, 1); break;
    case PanelCommand::PreviousTab: tabBar_.tabs.turn(editor, -1); break;
    case PanelCommand::CloseTab: tabBar_.tabs.close(editor, tabBar_.tabs.current(editor)); break;
    case PanelCommand::ShowVariable:
        if (const auto variable = CodePointer::watchAtCaret(editor)) {
            pointer_.watch(workspace, *variable);
        }
        break;
    case PanelCommand::PreviewLine:
        workspace.check(workspace.debug().togglePreview(editor.index().lineAt(editor.mainCaret().at)));
        break;
    case PanelCommand::PreviewAllLines: workspace.check(workspace.debug().toggleAllPreviews()); break;
    case PanelCommand::PickColour:
        pointer_.startPicking(editor, CodePointer::colourAt(editor, word), {caret_.left, caret_.bottom});
        break;
    }
}

void CodePanel::askForLine(Editor& editor) {
    const Message help = Message::format("Type a line from 1 to {}, or LINE:COLUMN", editor.index().lineCount());
    focused_ = focusIsNew_ = false;
    prompt_.open(help, "", [&editor, help](const std::string& answer) -> Status {
        const std::vector<std::string_view> parts = split(answer, ':');
        const auto line = parts.empty() ? std::nullopt : typedNumber(parts[0]);
        const auto column = parts.size() == 2 ? typedNumber(parts[1]) : 0;
        if (!line || !column || parts.size() > 2) {
            return Diagnostic{.name = "not-a-line", .message = help};
        }
        const auto whole = [](double number) { return static_cast<int>(std::clamp(number, 0.0, 1e9)); };
        editor.goToLine(whole(*line), whole(*column));
        return {};
    });
}

void CodePanel::runAssist(Workspace& workspace, AssistCommand command) {
    Editor& editor = workspace.editor();
    Assistant& assistant = workspace.assistant();
    const std::size_t word = editor.wordAtCaret();
    switch (command) {
    case AssistCommand::Complete:
        if (!assistant.completer.wantedAt()) {
            assistant.completer.start();
        }
        break;
    case AssistCommand::ShowSignature: assistant.askForSignature(); break;
    case AssistCommand::GoToDefinition: workspace.check(assistant.navigator.goToDefinition(word)); break;
    case AssistCommand::GoBack: assistant.navigator.goBack(); break;
    case AssistCommand::FindReferences:
        if (auto usages = assistant.navigator.referencesAt(word); workspace.check(usages.status())) {
            assistant.dismiss();
            references_.open(std::move(*usages));
        }
        break;
    case AssistCommand::Rename: askForNewName(workspace); break;
    case AssistCommand::MakeSlider: workspace.check(makeSlider(editor, assistant.analyser, word)); break;
    }
}

void CodePanel::askForNewName(Workspace& workspace) {
    Editor& editor = workspace.editor();
    Analyser& analyser = workspace.assistant().analyser;
    const auto name = nameToRename(editor, analyser, editor.wordAtCaret());
    if (!workspace.check(name.status())) {
        return;
    }
    focused_ = focusIsNew_ = false;
    const auto rename = [&, oldName = *name](const std::string& newName) -> Status {
        if (trim(newName) == oldName) {
            return {};
        }
        const auto files = renameEverywhere(editor, analyser, editor.wordAtCaret(), trim(newName));
        if (files && *files > 1) {
            workspace.notify(note("renamed", "Renamed in {} files, which are not saved yet", *files));
        }
        return files.status();
    };
    prompt_.open("Type the new name, and press Enter", *name, rename);
}

bool CodePanel::backOut(Workspace& workspace) {
    Editor& editor = workspace.editor();
    hover_.dismiss();
    if (workspace.assistant().dismiss() || references_.close()) {
        return true;
    }
    if (prompt_.isOpen()) {
        prompt_.close();
        focus();
        return true;
    }
    if (find_.isOpen()) {
        find_.close();
        focus();
        return true;
    }
    if (pointer_.stopWatching(workspace)) {
        return true;
    }
    if (focused_ && editor.carets().size() > 1) {
        editor.select({editor.mainCaret()});
        return true;
    }
    return std::exchange(focused_, false);
}

} // namespace noiselab::ui
