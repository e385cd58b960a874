#include "ui/editor/editor_keys.hpp"

#include "base/text.hpp"
#include "ui/platform/glfw.hpp"

namespace noiselab::ui {
namespace {

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;
constexpr int alt = GLFW_MOD_ALT;

/// The keys of any text field, which the help leaves out.
const std::vector<KeyBinding>& usualBindings() {
    static const std::vector<KeyBinding> bindings{
        {{GLFW_KEY_LEFT}, Movement::Left},
        {{GLFW_KEY_RIGHT}, Movement::Right},
        {{GLFW_KEY_UP}, Movement::Up},
        {{GLFW_KEY_DOWN}, Movement::Down},
        {{GLFW_KEY_LEFT, ctrl}, Movement::WordLeft},
        {{GLFW_KEY_RIGHT, ctrl}, Movement::WordRight},
        {{GLFW_KEY_PAGE_UP}, Movement::PageUp},
        {{GLFW_KEY_PAGE_DOWN}, Movement::PageDown},
        {{GLFW_KEY_HOME}, Movement::Home},
        {{GLFW_KEY_END}, Movement::End},
        {{GLFW_KEY_HOME, ctrl}, Movement::FileStart},
        {{GLFW_KEY_END, ctrl}, Movement::FileEnd},
        {{GLFW_KEY_UP, ctrl}, PanelCommand::ScrollUp},
        {{GLFW_KEY_DOWN, ctrl}, PanelCommand::ScrollDown},
        {{GLFW_KEY_BACKSPACE}, TextCommand::Backspace},
        {{GLFW_KEY_BACKSPACE, shift}, TextCommand::Backspace},
        {{GLFW_KEY_DELETE}, TextCommand::Delete},
        {{GLFW_KEY_BACKSPACE, ctrl}, TextCommand::DeleteWordLeft},
        {{GLFW_KEY_DELETE, ctrl}, TextCommand::DeleteWordRight},
        {{GLFW_KEY_ENTER}, TextCommand::BreakLine},
        {{GLFW_KEY_ENTER, shift}, TextCommand::BreakLine},
        {{GLFW_KEY_A, ctrl}, TextCommand::SelectAll},
        {{GLFW_KEY_Z, ctrl}, PanelCommand::Undo},
        {{GLFW_KEY_Y, ctrl}, PanelCommand::Redo},
        {{GLFW_KEY_Z, ctrl | shift}, PanelCommand::Redo},
    };
    return bindings;
}

std::vector<EditorKey> editingKeys() {
    constexpr std::string_view group = "Editing";
    return {
        {group,
         "Ctrl+X Ctrl+C Ctrl+V",
         "Cut, copy or paste",
         {{{GLFW_KEY_X, ctrl}, PanelCommand::Cut},
          {{GLFW_KEY_C, ctrl}, PanelCommand::Copy},
          {{GLFW_KEY_V, ctrl}, PanelCommand::Paste},
          {{GLFW_KEY_DELETE, shift}, PanelCommand::Cut},
          {{GLFW_KEY_INSERT, ctrl}, PanelCommand::Copy},
          {{GLFW_KEY_INSERT, shift}, PanelCommand::Paste}}},
        {group,
         "Tab Shift+Tab",
         "Indent or outdent",
         {{{GLFW_KEY_TAB}, TextCommand::Tab},
          {{GLFW_KEY_TAB, shift}, TextCommand::Outdent},
          {{GLFW_KEY_RIGHT_BRACKET, ctrl}, TextCommand::Indent},
          {{GLFW_KEY_LEFT_BRACKET, ctrl}, TextCommand::Outdent}}},
        {group,
         "Ctrl+/",
         "Toggle the comment",
         {{{GLFW_KEY_SLASH, ctrl}, TextCommand::ToggleComment},
          {{GLFW_KEY_KP_DIVIDE, ctrl}, TextCommand::ToggleComment}}},
        {group,
         "Alt+↑ Alt+↓",
         "Move the line",
         {{{GLFW_KEY_UP, alt}, TextCommand::MoveLinesUp}, {{GLFW_KEY_DOWN, alt}, TextCommand::MoveLinesDown}}},
        {group,
         "Shift+Alt+↑ Shift+Alt+↓",
         "Copy the line",
         {{{GLFW_KEY_UP, shift | alt}, TextCommand::CopyLinesUp},
          {{GLFW_KEY_DOWN, shift | alt}, TextCommand::CopyLinesDown},
          {{GLFW_KEY_UP, ctrl | shift | alt}, TextCommand::CopyLinesUp},
          {{GLFW_KEY_DOWN, ctrl | shift | alt}, TextCommand::CopyLinesDown}}},
        {group, "Ctrl+Shift+K", "Delete the line", {{{GLFW_KEY_K, ctrl | shift}, TextCommand::DeleteLines}}},
        {group,
         "Ctrl+Enter",
         "Start a line below",
         {{{GLFW_KEY_ENTER, ctrl}, TextCommand::OpenLineBelow},
          {{GLFW_KEY_ENTER, ctrl | shift}, TextCommand::OpenLineAbove}}},
        {group, "Alt+Z", "Wrap long lines", {{{GLFW_KEY_Z, alt}, PanelCommand::ToggleWrap}}},
    };
}

std::vector<EditorKey> selectingKeys() {
    constexpr std::string_view group = "Selecting";
    return {
        {group, "Ctrl+D", "Add the next occurrence", {{{GLFW_KEY_D, ctrl}, TextCommand::SelectNextOccurrence}}},
        {group,
         "Ctrl+Shift+L",
         "Select all occurrences",
         {{{GLFW_KEY_L, ctrl | shift}, TextCommand::SelectAllOccurrences},
          {{GLFW_KEY_F2, ctrl}, TextCommand::SelectAllOccurrences}}},
        {group, "Ctrl+L", "Select the line", {{{GLFW_KEY_L, ctrl}, TextCommand::SelectLine}}},
        {group,
         "Ctrl+Alt+↑ Ctrl+Alt+↓",
         "Add a caret on the next row",
         {{{GLFW_KEY_UP, ctrl | alt}, TextCommand::AddCaretAbove},
          {{GLFW_KEY_DOWN, ctrl | alt}, TextCommand::AddCaretBelow},
          {{GLFW_KEY_UP, ctrl | shift}, TextCommand::AddCaretAbove},
          {{GLFW_KEY_DOWN, ctrl | shift}, TextCommand::AddCaretBelow}}},
        {group, "Alt+Click", "Add a caret"},
    };
}

std::vector<EditorKey> pictureKeys() {
    constexpr std::string_view group = "The picture";
    return {
        {group, "Ctrl+Drag", "Change a number"},
        {group, "Ctrl+Shift+Click", "Show a variable"},
        {group, "Alt+V", "Show the selected expression", {{{GLFW_KEY_V, alt}, PanelCommand::ShowVariable}}},
        {group,
         "Alt+P Shift+Alt+P",
         "Preview the line, or all of main",
         {{{GLFW_KEY_P, alt}, PanelCommand::PreviewLine}, {{GLFW_KEY_P, shift | alt}, PanelCommand::PreviewAllLines}}},
        {group, "Esc", "Close, or leave the editor"},
    };
}

std::vector<EditorKey> findingKeys() {
    constexpr std::string_view group = "Finding";
    return {
        {group,
         "Ctrl+F Ctrl+H",
         "Find or replace",
         {{{GLFW_KEY_F, ctrl}, FindCommand::Find},
          {{GLFW_KEY_H, ctrl}, FindCommand::Replace},
          {{GLFW_KEY_ENTER, ctrl | alt}, FindCommand::ReplaceAll},
          {{GLFW_KEY_ENTER, alt}, FindCommand::SelectMatches}}},
        {group,
         "F3 Shift+F3",
         "Next or previous match",
         {{{GLFW_KEY_F3}, FindCommand::Next}, {{GLFW_KEY_F3, shift}, FindCommand::Previous}}},
        {group,
         "Alt+C Alt+W",
         "Match case, or whole words",
         {{{GLFW_KEY_C, alt}, FindCommand::ToggleCase}, {{GLFW_KEY_W, alt}, FindCommand::ToggleWholeWord}}},
        {group, "Ctrl+G", "Go to a line", {{{GLFW_KEY_G, ctrl}, PanelCommand::GoToLine}}},
        {group,
         "Ctrl+Shift+\\",
         "Go to the other bracket",
         {{{GLFW_KEY_BACKSLASH, ctrl | shift}, Movement::OtherBracket}}},
        {group, "F8", "Go to the next problem", {{{GLFW_KEY_F8}, PanelCommand::NextProblem}}},
        {group,
         "Ctrl+PgUp Ctrl+PgDn",
         "Previous or next tab",
         {{{GLFW_KEY_PAGE_UP, ctrl}, PanelCommand::PreviousTab},
          {{GLFW_KEY_PAGE_DOWN, ctrl}, PanelCommand::NextTab},
          {{GLFW_KEY_TAB, ctrl | shift}, PanelCommand::PreviousTab},
          {{GLFW_KEY_TAB, ctrl}, PanelCommand::NextTab}}},
        {group, "Ctrl+W", "Close a library tab", {{{GLFW_KEY_W, ctrl}, PanelCommand::CloseTab}}},
    };
}

std::vector<EditorKey> nameKeys() {
    constexpr std::string_view group = "Names";
    return {
        {group,
         "Ctrl+Space",
         "Complete",
         {{{GLFW_KEY_SPACE, ctrl}, AssistCommand::Complete}, {{GLFW_KEY_I, ctrl}, AssistCommand::Complete}}},
        {group,
         "Ctrl+Shift+Space",
         "Show the parameters",
         {{{GLFW_KEY_SPACE, ctrl | shift}, AssistCommand::ShowSignature}}},
        {group, "F12", "Go to the definition", {{{GLFW_KEY_F12}, AssistCommand::GoToDefinition}}},
        {group, "Ctrl+Click", "Go to the definition"},
        {group, "Alt+←", "Go back", {{{GLFW_KEY_LEFT, alt}, AssistCommand::GoBack}}},
        {group, "Shift+F12", "List the references", {{{GLFW_KEY_F12, shift}, AssistCommand::FindReferences}}},
        {group, "F2", "Rename", {{{GLFW_KEY_F2}, AssistCommand::Rename}}},
    };
}

std::optional<EditorAction> actionOfExactly(Chord chord) {
    const auto usual = std::ranges::find(usualBindings(), chord, &KeyBinding::chord);
    if (usual != usualBindings().end()) {
        return usual->action;
    }
    for (const EditorKey& key : editorKeys()) {
        if (const auto found = std::ranges::find(key.bindings, chord, &KeyBinding::chord);
            found != key.bindings.end()) {
            return found->action;
        }
    }
    return std::nullopt;
}

} // namespace

std::span<const EditorKey> editorKeys() {
    static const std::vector<EditorKey> table = [] {
        std::vector<EditorKey> rows;
        for (const auto& group : {editingKeys(), selectingKeys(), pictureKeys(), findingKeys(), nameKeys()}) {
            std::ranges::copy(group, std::back_inserter(rows));
        }
        return rows;
    }();
    return table;
}

std::optional<EditorAction> actionOf(Chord chord) {
    if (chord.key == GLFW_KEY_KP_ENTER) {
        chord.key = GLFW_KEY_ENTER;
    }
    if (auto action = actionOfExactly(chord)) {
        return action;
    }
    const auto unshifted = actionOfExactly({chord.key, chord.modifiers & ~shift});
    return unshifted && std::holds_alternative<Movement>(*unshifted) ? unshifted : std::nullopt;
}

std::string_view keyNameOf(const EditorAction& action) {
    for (const EditorKey& key : editorKeys()) {
        const auto found = std::ranges::find(key.bindings, action, &KeyBinding::action);
        const std::vector<std::string_view> names = split(key.keys, ' ');
        if (found != key.bindings.end() && found - key.bindings.begin() < std::ssize(names)) {
            return names[found - key.bindings.begin()];
        }
    }
    return {};
}

} // namespace noiselab::ui
