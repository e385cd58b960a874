#pragma once

#include "ui/editor/code_painter.hpp"
#include "ui/editor/editor_keys.hpp"
#include "workspace/editing/finder.hpp"

namespace noiselab::ui {

/// Find and replace, above the code.
class FindBar {
public:
    void run(Editor& editor, FindCommand command);
    /// Takes its room off the top of `rest`. Returns false once the user has closed it.
    bool draw(Editor& editor, Box& rest);
    void close();

    [[nodiscard]] bool isOpen() const { return shown_ != Shown::Nothing; }
    /// Whether one of its fields has the keyboard focus, or is about to.
    [[nodiscard]] bool hasKeys() const { return isOpen() && (typing_ || toFocus_); }
    void addHighlights(Editor& editor, std::vector<Highlight>& highlights);

private:
    enum class Shown : std::uint8_t { Nothing, Find, FindAndReplace };
    enum class Field : std::uint8_t { Find, Replace };

    void drawFindRow(Editor& editor, Box row);
    void drawReplaceRow(Editor& editor, Box row);
    [[nodiscard]] std::string countOf(Editor& editor);
    bool takeFocus(Field field);

    Finder finder_;
    Shown shown_ = Shown::Nothing;
    std::optional<Field> toFocus_;
    bool typing_ = false;
    /// A field that has the focus keeps its own copy of the text, so a new query needs a field with a new id.
    int openings_ = 0;
};

} // namespace noiselab::ui
