#include "ui/dialogs/encoding_dialog.hpp"

#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {

void drawEncodingDialog(Editor& editor) {
    bool open = editor.encodingQuestion().has_value();
    const Dialog dialog("encoding", "This file is not UTF-8", 560, open);
    if (!dialog || !open) {
        editor.dropEncodingQuestion();
        return;
    }
    paragraph("What you type is UTF-8, and a file should have one encoding. Choose the line that reads correctly, and "
              "the whole file becomes UTF-8. Undo takes that back.");
    ImGui::Spacing();
    std::optional<std::size_t> chosen;
    const std::vector<EncodingChoice>& choices = editor.encodingQuestion()->choices;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        Box row = nextRow(px(30));
        if (listRow(row, choices[index].title, true)) {
            chosen = index;
        }
        row = row.inset(px(10), 0);
        drawText(row.cutLeft(px(130)), choices[index].title, {colour::muted});
        drawText(row, asTyped(choices[index].sample));
    }
    ImGui::Spacing();
    const bool mixes = button(nextRow(px(30)), "Make my edit, and leave the rest as it is", Emphasis::Quiet);
    open = !chosen && !mixes;
    if (!open) {
        editor.answerEncoding(chosen);
    }
}

} // namespace noiselab::ui
