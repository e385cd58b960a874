#include "ui/editor/prompt.hpp"

#include "ui/widgets/passage.hpp"
#include "ui/widgets/popover.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"

#include <utility>

namespace noiselab::ui {

void Prompt::open(Message help, std::string text, Answer answer) {
    help_ = std::move(help);
    text_ = std::move(text);
    answer_ = std::move(answer);
    refusal_.reset();
    takesFocus_ = true;
}

bool Prompt::draw(Box caret) {
    const float width = px(300);
    Passage note(width);
    note.add({{Wording::current().translateMessage(refusal_ ? refusal_->message : help_), Face::Small,
               refusal_ ? colour::error : colour::muted}});
    const Box card = boxBeside(caret, {width + px(16), note.size().y + px(48)}, Preferred::Below);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !card.contains(ImGui::GetMousePos()) && !takesFocus_) {
        close();
        return false;
    }
    const Popover popover("prompt", card);
    Box inside = card.inset(px(8), px(8));
    const FieldEvent event =
        textField(inside.cutTop(px(28)), "answer", text_,
                  {.takesFocus = std::exchange(takesFocus_, false), .selectsAll = true, .face = Face::Code});
    note.draw({inside.left, inside.top + px(5)});
    if (event != FieldEvent::Entered) {
        return false;
    }
    if (const Status answered = answer_(text_); !answered) {
        refusal_ = answered.firstError();
        takesFocus_ = true;
        return false;
    }
    close();
    return true;
}

} // namespace noiselab::ui
