#include "ui/app/shortcuts.hpp"

#include "ui/platform/glfw.hpp"
#include "ui/platform/key_codes.hpp"
#include "ui/widgets/menus.hpp"
#include "workspace/interface/workspace.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>

namespace noiselab::ui {
namespace {

constexpr int control = GLFW_MOD_CONTROL;

int direction(std::size_t chord) {
    return chord == 0 ? -1 : 1;
}

std::vector<Shortcut> fileShortcuts() {
    return {
        {"Shaders",
         "PgUp PgDn",
         "Previous or next lesson",
         {{GLFW_KEY_PAGE_UP}, {GLFW_KEY_PAGE_DOWN}},
         [](View& view, std::size_t chord) { view.workspace.turnLesson(direction(chord)); }},
        {"Shaders",
         "Ctrl+O",
         "Open a file",
         {{GLFW_KEY_O, control}},
         [](View& view, std::size_t) { view.browseForShader(); }},
        {"Shaders",
         "Ctrl+N",
         "New shader",
         {{GLFW_KEY_N, control}},
         [](View& view, std::size_t) { view.newShader.open(view.workspace); }},
        {"Shaders",
         "Ctrl+V",
         "Open the clipboard's shader",
         {{GLFW_KEY_V, control}},
         [](View& view, std::size_t) { view.workspace.check(view.workspace.openPasted(Window::clipboard())); }},
        {"Shaders",
         "S F12",
         "Save a picture",
         {{GLFW_KEY_S}, {GLFW_KEY_F12}},
         [](View& view, std::size_t) { view.workspace.savePicture(); }},
        {"Shaders",
         "Ctrl+E",
         "Export",
         {{GLFW_KEY_E, control}},
         [](View& view, std::size_t) { view.exportDialog.open(view.workspace); }},
        {"Shaders",
         "Ctrl+B",
         "Bake a texture",
         {{GLFW_KEY_B, control}},
         [](View& view, std::size_t) { view.workspace.check(view.workspace.open(shippedShader(bakeId))); }},
    };
}

void undoOrRedo(View& view, std::size_t chord) {
    Workspace& workspace = view.workspace;
    // With the focus, the code has taken these keys already.
    if (view.code.pointedAt() && !ImGui::GetIO().WantTextInput) {
        view.code.run(workspace, chord > 0 ? PanelCommand::Redo : PanelCommand::Undo);
        return;
    }
    if (ImGui::GetIO().WantTextInput) {
        return;
    }
    if (chord > 0) {
        workspace.redoValues();
    } else {
        workspace.undoValues();
    }
}

std::vector<Shortcut> codeShortcuts() {
    return {
        {"Code",
         "F2",
         "The course or the code",
         {{GLFW_KEY_F2}},
         [](View& view, std::size_t) {
             if (view.codeShown && view.courseShown) {
                 view.code.focus();
             } else if (view.codeShown) {
                 view.toggleText(Side::Course);
             } else {
                 view.showCode();
             }
         }},
        {"Code",
         "Ctrl+S",
         "Save the code",
         {{GLFW_KEY_S, control}},
         [](View& view, std::size_t) { view.workspace.editor().save(); }},
        {"Code",
         "Ctrl+Shift+S",
         "Save the code as a new file",
         {{GLFW_KEY_S, control | GLFW_MOD_SHIFT}},
         [](View& view, std::size_t) { view.saveAs.open(view.workspace.editor().path()); }},
        {"Code",
         "F5",
         "Check the exercise",
         {{GLFW_KEY_F5}},
         [](View& view, std::size_t) {
             view.checked = true;
             view.workspace.checkExercise();
         }},
        {"Code",
         "Ctrl+F",
         "Find",
         {{GLFW_KEY_F, control}},
         [](View& view, std::size_t) {
             view.showCode();
             view.code.run(view.workspace, FindCommand::Find);
         }},
        {"Code",
         "Ctrl+Z Ctrl+Y",
         "Undo or redo, for controls too",
         {{GLFW_KEY_Z, control}, {GLFW_KEY_Y, control}, {GLFW_KEY_Z, control | GLFW_MOD_SHIFT}},
         undoOrRedo,
         true},
    };
}

void stepThroughTrace(View& view, std::size_t chord) {
    static constexpr std::array strides{Stride::Over, Stride::Into, Stride::Out};
    view.workspace.debug().moveCursor([chord](TraceCursor& cursor) {
        chord < strides.size() ? cursor.forward(strides.at(chord)) : cursor.back(Stride::Over);
    });
}

std::vector<Shortcut> traceShortcuts() {
    return {
        {"Code",
         "F6",
         "Trace a pixel",
         {{GLFW_KEY_F6}},
         [](View& view, std::size_t) {
             DebugSession& debug = view.workspace.debug();
             debug.open(debug.view() == DebugView::Trace ? DebugView::None : DebugView::Trace);
             view.showCode();
         }},
        {"Code",
         "F7 F11",
         "Step over or into",
         {{GLFW_KEY_F7}, {GLFW_KEY_F11}, {GLFW_KEY_F11, GLFW_MOD_SHIFT}, {GLFW_KEY_F7, GLFW_MOD_SHIFT}},
         stepThroughTrace,
         true},
    };
}

std::vector<Shortcut> timeShortcuts() {
    return {
        {"Time",
         "Space",
         "Play or pause",
         {{GLFW_KEY_SPACE}},
         [](View& view, std::size_t) { view.workspace.setPlaying(!view.workspace.player().clock().playing()); }},
        {"Time",
         "← →",
         "Step one frame",
         {{GLFW_KEY_LEFT}, {GLFW_KEY_RIGHT}},
         [](View& view, std::size_t chord) { view.workspace.step(direction(chord)); },
         true},
        {"Time", "Home", "Rewind", {{GLFW_KEY_HOME}}, [](View& view, std::size_t) { view.workspace.seek(0); }},
    };
}

std::vector<Shortcut> quadShortcuts() {
    return {
        {"The quad", "Drag", "Pan, or orbit a mesh"},
        {"The quad", "Wheel", "Zoom about the pointer"},
        {"The quad",
         "R",
         "Reset pan and zoom",
         {{GLFW_KEY_R}},
         [](View& view, std::size_t) { view.workspace.resetPanAndZoom(); }},
        {"The quad",
         "G",
         "Show the grid",
         {{GLFW_KEY_G}},
         [](View& view, std::size_t) { view.workspace.values().toggleGrid(); }},
        {"The quad",
         "V",
         "Show the watched variable",
         {{GLFW_KEY_V}},
         [](View& view, std::size_t) { view.workspace.toggleWatchOnQuad(); }},
        {"The quad",
         "L",
         "See it as terrain",
         {{GLFW_KEY_L}},
         [](View& view, std::size_t) { view.workspace.toggleTerrain(); }},
        {"The quad",
         "T",
         "Repeat 3×3",
         {{GLFW_KEY_T}},
         [](View& view, std::size_t) { view.workspace.toggleRepeats(); }},
        {"The quad",
         "C",
         "Next channel",
         {{GLFW_KEY_C}},
         [](View& view, std::size_t) { view.workspace.showNextChannel(); }},
        {"The quad",
         "1",
         "Actual size",
         {{GLFW_KEY_1}},
         [](View& view, std::size_t) { view.workspace.toggleActualSize(); }},
        {"The quad",
         "A",
         "Next shape",
         {{GLFW_KEY_A}},
         [](View& view, std::size_t) {
             const auto next =
                 (static_cast<std::size_t>(view.workspace.aspect().value_or(Aspect::Fill)) + 1) % aspectNames.size();
             view.workspace.setAspect(static_cast<Aspect>(next));
         }},
    };
}

/// In the editor these keys size the code, and elsewhere the whole interface.
void changeTextSize(View& view, std::size_t chord) {
    constexpr std::array steps{1, -1, 0, 1};
    TextSizes sizes = view.workspace.state().textSizes;
    int& size = view.code.hasKeys() ? sizes.code : sizes.interface;
    size = steps.at(chord) == 0 ? TextSizes().interface : size + steps.at(chord) * TextSizes::step;
    view.workspace.setTextSizes(sizes);
}

std::vector<Shortcut> windowShortcuts() {
    return {
        {"The window", "Shift+Drag", "Move a slider finely"},
        {"The window",
         "F9 F10",
         "Fold a side panel",
         {{GLFW_KEY_F9}, {GLFW_KEY_F10}},
         [](View& view, std::size_t chord) {
             if (chord == 0 && !view.courseShown && !view.codeShown && view.workspace.state().left.open) {
                 view.textBesideBaker = true;
             } else if (chord == 0) {
                 view.workspace.toggleLeftPanel();
             } else {
                 view.workspace.toggleRightPanel();
             }
         }},
        {"The window",
         "I",
         "Fold the inspector",
         {{GLFW_KEY_I}},
         [](View& view, std::size_t) { view.workspace.toggleInspector(); }},
        {"The window",
         "Ctrl+= Ctrl+-",
         "Larger or smaller text",
         {{GLFW_KEY_EQUAL, control},
          {GLFW_KEY_MINUS, control},
          {GLFW_KEY_0, control},
          {GLFW_KEY_EQUAL, control | GLFW_MOD_SHIFT}},
         changeTextSize,
         true},
        {"The window", "Z", "Hide all panels", {{GLFW_KEY_Z}}, [](View& view, std::size_t) { view.zen = !view.zen; }},
        {"The window", "F1 ?", "This help", {{GLFW_KEY_F1}}, [](View& view, std::size_t) { view.helpOpen = true; }},
        {"The window", "Ctrl+Q", "Quit", {{GLFW_KEY_Q, control}}, [](View& view, std::size_t) { view.askToQuit(); }},
    };
}

/// Escape closes whatever is in front, and F1 also closes the help. Returns whether the chord was one of those.
bool backsOut(View& view, Chord chord) {
    if (chord.key != GLFW_KEY_ESCAPE && !(view.helpOpen && chord.key == GLFW_KEY_F1)) {
        return false;
    }
    if (isMenuOpen()) {
        closeTopMenu();
    } else if (view.dialogOpen()) {
        view.closeDialogs();
    } else if (!view.code.backOut(view.workspace)) {
        view.zen = false;
    }
    return true;
}

/// A dialog or a menu blocks every shortcut but Quit. A menu also allows undo, because its buttons make undo steps.
bool isHeldBack(const View& view, Chord chord) {
    const bool undoes = (chord.key == GLFW_KEY_Z || chord.key == GLFW_KEY_Y) && (chord.modifiers & control) != 0;
    return chord != Chord{GLFW_KEY_Q, control} && (view.dialogOpen() || (isMenuOpen() && !undoes));
}

bool goesToCode(const View& view) {
    return view.code.hasKeys() && !view.dialogOpen() && !isMenuOpen();
}

} // namespace

std::span<const Shortcut> shortcuts() {
    static const std::vector<Shortcut> table = [] {
        std::vector<Shortcut> rows;
        for (const auto& group : {fileShortcuts(), codeShortcuts(), traceShortcuts(), timeShortcuts(), quadShortcuts(),
                                  windowShortcuts()}) {
            rows.insert(rows.end(), group.begin(), group.end());
        }
        return rows;
    }();
    return table;
}

void handleKey(View& view, const InputEvent& event) {
    const Chord chord{keyOnLayout(event), event.modifiers & (control | GLFW_MOD_SHIFT | GLFW_MOD_ALT | GLFW_MOD_SUPER)};
    const bool typing = ImGui::GetIO().WantTextInput || view.code.hasKeys();
    const bool functionKey = chord.key >= GLFW_KEY_F1 && chord.key <= GLFW_KEY_F12;
    const bool command = functionKey || ((chord.modifiers & ~GLFW_MOD_SHIFT) == control && chord.key < GLFW_KEY_ESCAPE);
    const bool forShader = view.shaderHasKeys && !typing && !command;
    if (const auto code = javaScriptKeyCode(chord.key); code && (forShader || event.action == GLFW_RELEASE)) {
        view.workspace.setKey(*code, event.action != GLFW_RELEASE);
    }
    const bool forField = typing && (!command || chord.key == GLFW_KEY_V);
    if (event.action == GLFW_RELEASE || backsOut(view, chord)) {
        return;
    }
    // Users of other editors press Ctrl+B for a side bar, and it must not take their shader away.
    if (goesToCode(view) && (view.code.takeKey(view.workspace, chord) || chord == Chord{GLFW_KEY_B, control})) {
        return;
    }
    if (forShader || forField || isHeldBack(view, chord)) {
        return;
    }
    for (const Shortcut& shortcut : shortcuts()) {
        const auto pressed = std::ranges::find(shortcut.chords, chord);
        if (pressed != shortcut.chords.end() && (event.action == GLFW_PRESS || shortcut.repeats)) {
            shortcut.action(view, pressed - shortcut.chords.begin());
        }
    }
}

void handleCharacter(View& view, char32_t character) {
    if (goesToCode(view)) {
        view.code.takeCharacter(view.workspace, character);
        return;
    }
    // The question mark is matched as a character, because each keyboard layout has it on a different key.
    if (character == '?' && !ImGui::GetIO().WantTextInput && !view.shaderHasKeys && !isMenuOpen()) {
        view.helpOpen = !view.dialogOpen();
    }
}

} // namespace noiselab::ui
