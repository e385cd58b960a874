#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/editing/editor.hpp"

struct ImGuiWindow;

namespace noiselab::ui {

/// ImGui's multi-line field over an Editor. The field does the typing, selecting and scrolling, but its text is
/// invisible. The caller paints the text in colour where `placeOf` says.
class CodeField {
public:
    /// Returns whether the user changed the text.
    bool run(Editor& editor, Box box, bool locked);

    /// Takes effect at the next `run`, and scrolls there.
    void select(TextSpan span, bool takeFocus);
    /// Takes the mouse and keyboard focus from the field.
    void release();

    [[nodiscard]] bool active() const { return active_ && current(); }
    [[nodiscard]] bool hovered() const { return hovered_ && current(); }
    /// It starts at the anchor and ends at the cursor, so it may run backwards.
    [[nodiscard]] TextSpan selection() const { return selection_; }

    /// The lines that are at least partly in view.
    [[nodiscard]] int firstLine() const { return lineAt(box_.top); }
    [[nodiscard]] int lastLine(const CodeIndex& index) const {
        return std::min(lineAt(box_.bottom), index.lineCount());
    }
    /// The line at this height of the screen, which may be past the last.
    [[nodiscard]] int lineAt(float y) const;
    /// Where a span within one line is on the screen.
    [[nodiscard]] Box placeOf(const CodeIndex& index, TextSpan span) const;

private:
    /// False once the panel has been out of sight for a frame.
    [[nodiscard]] bool current() const { return ImGui::GetFrameCount() - lastRun_ <= 1; }
    static int onEvent(ImGuiInputTextCallbackData* data);
    [[nodiscard]] std::size_t offsetAt(const CodeIndex& index, ImVec2 point) const;
    void followPointer(const CodeIndex& index);
    void takeText(const std::string& text);
    bool runField(bool readOnly);
    void showSelection(const CodeIndex& index, ImGuiWindow& inner);
    void indent(ImGuiInputTextCallbackData& data) const;

    std::string text_;
    int revision_ = -1;
    int lastRun_ = 0;
    std::optional<TextSpan> toSelect_;
    bool scrollToSelection_ = false;
    bool takeFocus_ = false;
    TextSpan selection_;
    bool active_ = false;
    bool hovered_ = false;
    Box box_;
    float scrollX_ = 0;
    /// Where the text's first line starts on the screen, after scrolling.
    ImVec2 origin_;
};

} // namespace noiselab::ui
