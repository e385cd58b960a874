#pragma once

#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/dialogs/new_shader_dialog.hpp"
#include "ui/dialogs/quit_dialog.hpp"
#include "ui/dialogs/save_as_dialog.hpp"
#include "ui/editor/code_panel.hpp"
#include "ui/platform/window.hpp"
#include "ui/widgets/thumbnails.hpp"

namespace noiselab::ui {

/// What the panels share besides the workspace: the state of the interface itself, which is not saved.
struct View {
    Window& window;
    Workspace& workspace;
    bool zen = false;
    bool helpOpen = false;
    bool contentsOpen = false;
    /// The exercise was just checked, so its panel scrolls to the verdict.
    bool checked = false;
    /// After a hint or the solution appears, the panel scrolls to its end for this many frames. One frame is too few,
    /// because a new scrollbar wraps the text again.
    int framesToFollowHelp = 0;
    FileBrowser browser;
    NewShaderDialog newShader;
    ExportDialog exportDialog;
    SaveAsDialog saveAs;
    QuitDialog quit;
    CodePanel code;
    Thumbnails thumbnails;
    std::string presetName;
    std::optional<int> densityWanted;
    /// What the last frame showed.
    bool courseShown = false;
    bool codeShown = false;
    bool lessonFitsBesideCode = false;
    /// The baker has no use for the left side, which stays folded there until it is asked for.
    bool textBesideBaker = false;
    /// The inspector is open and has room to be seen.
    bool inspectorShown = false;
    /// Files dropped this frame, until a panel takes them.
    std::vector<std::filesystem::path> dropped;
    /// The shader reads the keyboard and the pointer is on it, so keys without Ctrl go to the shader.
    bool shaderHasKeys = false;
    /// Warnings that the user has closed.
    Diagnostics dismissed;
    /// The recent number of pictures per second; 0 while nothing moves.
    double frameRate = 0;

    [[nodiscard]] bool dialogOpen() const;
    void closeDialogs();
    /// With `mayAsk` false, nothing but an export keeps the window open.
    void askToQuit(bool mayAsk = true);

    /// The folder of the file opened last, or else the one that the program was started in.
    [[nodiscard]] std::filesystem::path browsingFolder() const;
    void browseForShader();
    void showCode();
    /// Shows the course or the code, beside the other where there is room, or else folds it.
    void toggleText(Side side);
};

} // namespace noiselab::ui
