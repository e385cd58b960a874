#pragma once

#include "ui/editor/code_pointer.hpp"
#include "ui/editor/code_view.hpp"
#include "ui/editor/completion_list.hpp"
#include "ui/editor/find_bar.hpp"
#include "ui/editor/hover_card.hpp"
#include "ui/editor/problem_strip.hpp"
#include "ui/editor/prompt.hpp"
#include "ui/editor/reference_list.hpp"
#include "ui/editor/tab_bar.hpp"
#include <optional>
#include <vector>

namespace noiselab::ui {

/// What another panel adds to the code.
struct CodeDecoration {
    /// This much room is left beside the text.
    float marginWidth = 0;
    /// In order.
    std::vector<int> dimmedLines;
    std::optional<int> markedLine;
};

/// The shader's source, to read, edit and point at. It lays out its parts, and gives each key and click to one of them.
class CodePanel {
public:
    /// The width in pixels at which the panel shows this many columns of a file with that many lines.
    [[nodiscard]] static float widthFor(int columns, int lines = 999);

    /// Returns the margin, which is as high as the text.
    Box draw(Workspace& workspace, Box box, const CodeDecoration& decoration);
    [[nodiscard]] CodeGeometry geometry(Editor& editor) const { return view_.geometry(editor); }
    /// Call every frame after the dialogs, whether the panel was drawn or not.
    void endFrame(Editor& editor);

    /// Whether this frame has drawn it.
    [[nodiscard]] bool isDrawn() const { return drawn_; }

    /// Gives the code the keyboard focus. The panel must be drawn in this frame or the next.
    void focus();
    /// Whether the code or one of the panel's fields has the keyboard focus.
    [[nodiscard]] bool hasKeys() const { return focused_ || find_.hasKeys() || prompt_.isOpen(); }
    [[nodiscard]] bool pointedAt() const { return drawnLast_ && view_.hovered(); }

    /// Call these two while it `hasKeys`, in the order of the events. `takeKey` returns whether the key is one of its
    /// own.
    bool takeKey(Workspace& workspace, Chord chord);
    void takeCharacter(Workspace& workspace, char32_t character);
    void run(Workspace& workspace, const EditorAction& action);
    /// Handles Escape: closes what is in front, or else gives up the focus. Returns whether it did either.
    bool backOut(Workspace& workspace);

private:
    void runCommand(Workspace& workspace, PanelCommand command);
    void askForLine(Editor& editor);
    void runAssist(Workspace& workspace, AssistCommand command);
    void askForNewName(Workspace& workspace);
    void typePending(Workspace& workspace);

    void drawStatusLine(Workspace& workspace, Box row);
    void drawCode(Workspace& workspace, Box box, const CodeDecoration& decoration);
    void click(Workspace& workspace);
    [[nodiscard]] std::vector<Highlight> highlights(Workspace& workspace);
    void addPointerHighlight(Editor& editor, std::vector<Highlight>& highlights) const;
    void drawHover(Workspace& workspace);
    void drawLists(Workspace& workspace);

    TabBar tabBar_;
    FindBar find_;
    CodeView view_;
    CodePointer pointer_;
    HoverCard hover_;
    Prompt prompt_;
    ProblemStrip problems_;
    CompletionList completions_;
    ReferenceList references_;

    /// Characters that an input method has just sent. They are typed together, so that a question about the file's
    /// encoding holds them all.
    std::string pending_;
    int revisionSeen_ = 0;
    Box caret_;
    bool focused_ = false;
    /// `focus` was called, and the panel has not been drawn since.
    bool focusIsNew_ = false;
    bool drawn_ = false;
    bool drawnLast_ = false;
    /// This frame's click was on a part of the panel that leaves the focus where it is.
    bool clickedInside_ = false;
    /// The left button went down on the panel, and has not come up yet.
    bool pressedInside_ = false;
    bool popupWasOpen_ = false;
    bool fieldHadKeys_ = false;
};

} // namespace noiselab::ui
