#include "ui/editor/reference_list.hpp"

#include "ui/widgets/passage.hpp"
#include "ui/widgets/popover.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void drawUsage(Box row, const Location& location) {
    const std::string place = asTyped(placeOf(location));
    drawText(row.cutRight(textWidth(place, Face::Small) + px(12)), place, {colour::muted, Face::Small, Align::Right});
    MarkedLine line = markedLineOf(location);
    line.before.erase(0, line.before.find_first_not_of(" \t"));
    for (const std::string* part : {&line.before, &line.meant, &line.after}) {
        const std::string text = asTyped(*part);
        drawText(row.cutLeft(textWidth(text, Face::Code)), text,
                 {part == &line.meant ? colour::accent : colour::text, Face::Code});
    }
}

} // namespace

void ReferenceList::open(std::vector<Usage> usages) {
    usages_ = std::move(usages);
    selected_ = 0;
}

bool ReferenceList::close() {
    return !std::exchange(usages_, {}).empty();
}

bool ReferenceList::takeKey(Navigator& navigator, const EditorAction& action) {
    if (usages_.empty()) {
        return false;
    }
    if (const auto row = PickList::stepped(action, selected_, usages_.size())) {
        selected_ = *row;
        return true;
    }
    const bool goes = action == EditorAction(TextCommand::BreakLine);
    if (goes) {
        navigator.goTo(usages_[selected_].place);
    }
    close();
    return goes;
}

Box ReferenceList::draw(Navigator& navigator, Box line) {
    if (usages_.empty()) {
        return {};
    }
    const Box card = boxBeside(line, {line.width(), PickList::heightFor(usages_.size()) + px(26)}, Preferred::Below);
    const Popover popover("references", card);
    Box rest = card;
    drawText(rest.cutTop(px(26)).inset(px(8), 0), asSentence(Message::format("References: {}", usages_.size())),
             {colour::muted, Face::Small});
    const auto clicked = list_.draw(rest, usages_.size(), selected_, [&](std::size_t item, Box row) {
        drawUsage(row, usages_[item].location);
        return std::to_string(item + 1);
    });
    if (clicked) {
        navigator.goTo(usages_[*clicked].place);
        close();
    }
    return card;
}

} // namespace noiselab::ui
