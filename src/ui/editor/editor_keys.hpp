#pragma once

#include "ui/platform/key_codes.hpp"
#include "workspace/text/movement.hpp"
#include "workspace/text/text_command.hpp"

#include <variant>

namespace noiselab::ui {

/// What a key or a row of the menu does that needs more than the text and its carets.
enum class PanelCommand : std::uint8_t {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    ScrollUp,
    ScrollDown,
    ToggleWrap,
    GoToLine,
    NextProblem,
    NextTab,
    PreviousTab,
    CloseTab,
    ShowVariable,
    PreviewLine,
    PreviewAllLines,
    PickColour,
};

/// These work in the find bar too.
enum class FindCommand : std::uint8_t {
    Find,
    Replace,
    Next,
    Previous,
    ToggleCase,
    ToggleWholeWord,
    SelectMatches,
    ReplaceAll,
};

/// These need the language service.
enum class AssistCommand : std::uint8_t {
    Complete,
    ShowSignature,
    GoToDefinition,
    GoBack,
    FindReferences,
    Rename,
    MakeSlider,
};

using EditorAction = std::variant<Movement, TextCommand, PanelCommand, FindCommand, AssistCommand>;

struct KeyBinding {
    Chord chord;
    EditorAction action;
};

/// The help is made from this same table. A row without bindings describes the mouse.
struct EditorKey {
    std::string_view group;
    /// The names of the first bindings, between spaces.
    std::string_view keys;
    std::string_view meaning;
    std::vector<KeyBinding> bindings;
};

[[nodiscard]] std::span<const EditorKey> editorKeys();

/// A movement is found with Shift too.
[[nodiscard]] std::optional<EditorAction> actionOf(Chord chord);

/// Such as `Ctrl+X`. It is empty for an action that has no key.
[[nodiscard]] std::string_view keyNameOf(const EditorAction& action);

} // namespace noiselab::ui
