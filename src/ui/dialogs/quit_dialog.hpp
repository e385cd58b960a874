#pragma once

#include "ui/dialogs/save_as_dialog.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

/// Keeps the window open, and says why, while quitting would lose something: a running export, or work that is not on
/// the disk.
class QuitDialog {
public:
    /// `mayAsk` is false after a signal, when nobody may be there to answer. The dialog then waits only for exports.
    void request(Workspace& workspace, bool mayAsk);
    void close() { requested_ = !mayAsk_; }
    [[nodiscard]] bool isOpen() const { return requested_; }

    /// Whether the program may quit now. Call it once in each iteration of the main loop.
    [[nodiscard]] bool letsGo(Workspace& workspace);
    void draw(Workspace& workspace, SaveAsDialog& saveAs);

private:
    void drawUnstoredWork(Workspace& workspace, SaveAsDialog& saveAs, const Diagnostic& why);

    bool requested_ = false;
    bool mayAsk_ = true;
    bool quitsAnyway_ = false;
    int failuresBefore_ = 0;
    /// The result of the last attempt to store the work.
    std::optional<Status> stored_;
    std::size_t unstoredTexts_ = 0;
};

} // namespace noiselab::ui
