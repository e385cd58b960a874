#include "ui/editor/completion_list.hpp"

#include "base/text.hpp"
#include "ui/editor/name_cards.hpp"
#include "ui/widgets/code_colours.hpp"
#include "ui/widgets/popover.hpp"
#include "ui/widgets/widgets.hpp"

#include <cctype>

namespace noiselab::ui {
namespace {

using glsl::service::Completion;
using glsl::service::NameKind;

struct Badge {
    std::string_view letter;
    WordKind colourLike = WordKind::Plain;
};

Badge badgeOf(NameKind kind) {
    switch (kind) {
    case NameKind::Variable: return {"v"};
    case NameKind::Parameter: return {"p"};
    case NameKind::Uniform: return {"u", WordKind::Number};
    case NameKind::Constant: return {"c", WordKind::Number};
    case NameKind::Member: return {"m"};
    case NameKind::Function: return {"f", WordKind::Function};
    case NameKind::Structure:
    case NameKind::Type: return {"t", WordKind::Type};
    case NameKind::Macro: return {"#", WordKind::Directive};
    case NameKind::Keyword: return {"k", WordKind::Keyword};
    case NameKind::Hint: return {"@", WordKind::Directive};
    case NameKind::File: return {"<", WordKind::Directive};
    case NameKind::Folder: return {"/", WordKind::Directive};
    }
    return {};
}

/// Which letters of `name` stand for those that were typed. It prefers a run of them, and then the starts of words.
std::vector<bool> matchedLetters(std::string_view name, std::string_view typed) {
    const std::string lowered = lowercase(name);
    const std::string wanted = lowercase(typed);
    std::vector<bool> matched(name.size());
    std::size_t at = lowered.find(wanted) != std::string::npos ? lowered.find(wanted) : 0;
    for (const char letter : wanted) {
        const std::size_t next = lowered.find(letter, at);
        const std::size_t capital = name.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))), at);
        at = next != at && capital != std::string_view::npos ? capital : next;
        if (at == std::string::npos) {
            break;
        }
        matched[at++] = true;
    }
    return matched;
}

void drawMatchedName(Box box, std::string_view name, std::string_view typed) {
    const std::vector<bool> matched = matchedLetters(name, typed);
    for (std::size_t start = 0, end = 0; start < name.size(); start = end) {
        end = std::find(matched.begin() + static_cast<std::ptrdiff_t>(start), matched.end(), !matched[start]) -
              matched.begin();
        const std::string run = asTyped(name.substr(start, end - start));
        drawText(box.cutLeft(textWidth(run, Face::Code)), run,
                 {matched[start] ? colour::accent : colour::text, Face::Code});
    }
}

/// The first word or two of a declaration, up to the name: the type of a variable or of a function's result.
std::string_view typeInDeclaration(const Completion& item) {
    const std::string_view code = item.description.code;
    const std::size_t name = code.find(' ' + item.name);
    return name == std::string_view::npos || code.starts_with('#') ? "" : code.substr(0, name);
}

void drawCompletion(Box row, const Completion& item, std::string_view typed) {
    const Badge badge = badgeOf(item.description.kind);
    const ImU32 tint = colourOf(badge.colourLike);
    const Box square = row.cutLeft(row.height()).inset(px(3), px(3));
    fillBox(square, (tint & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 40), 3);
    drawText(square, asTyped(badge.letter), {tint, Face::SmallCode, Align::Centre});
    row.cutLeft(px(4));
    drawMatchedName(row.cutLeft(textWidth(asTyped(item.name + "  "), Face::Code)), item.name, typed);
    drawText(row, asTyped(typeInDeclaration(item)), {colour::muted, Face::SmallCode, Align::Right});
}

} // namespace

bool CompletionList::takeKey(Completer& completer, const EditorAction& action) {
    if (completer.items().empty()) {
        return false;
    }
    if (const auto row = PickList::stepped(action, completer.selected(), completer.items().size())) {
        completer.select(*row);
        return true;
    }
    // After a word that is whole already, as `else` is, Enter starts a new line.
    const bool accepts = action == EditorAction(TextCommand::Tab) ||
                         (action == EditorAction(TextCommand::BreakLine) && completer.wouldChangeText());
    if (accepts) {
        completer.accept();
    }
    return accepts;
}

Box CompletionList::draw(Completer& completer, const CodeGeometry& geometry) {
    const std::span<const Completion> items = completer.items();
    const Box word = geometry.cellAt(completer.typed().from);
    if (items.empty() || word.bottom <= geometry.text().top || word.top >= geometry.text().bottom) {
        return {};
    }
    const Completion& selected = items[completer.selected()];
    const float width = geometry.metrics().column * 52;
    Passage detail(width - px(20));
    addDescription(detail, selected.description, 1);
    if (selected.extraEdit) {
        detail.add({{"+ " + std::string(trim(selected.extraEdit->text)), Face::SmallCode, colour::good}});
    }
    const float listHeight = PickList::heightFor(items.size());
    const float detailHeight = detail.empty() ? 0 : detail.size().y + px(13);
    // The side is chosen for the tallest list, so that it does not flip while the user types.
    const bool fitsBelow =
        word.bottom + PickList::heightFor(glsl::service::maxCompletions) + px(90) < ImGui::GetIO().DisplaySize.y;
    const Box card = boxBeside(word.inset(-geometry.metrics().row - px(13), 0), {width, listHeight + detailHeight},
                               fitsBelow ? Preferred::Below : Preferred::Above);
    const Popover popover("completions", card);
    Box rest = card;
    const bool isBelow = card.top > word.top;
    const Box list = isBelow ? rest.cutTop(listHeight) : rest.cutBottom(listHeight);
    if (!detail.empty()) {
        fillBox((isBelow ? rest.cutTop(px(1)) : rest.cutBottom(px(1))).inset(px(1), 0), colour::hovered, 0);
        detail.draw(rest.inset(px(10), px(6)).min());
    }
    const std::string_view typed = completer.typed().in(geometry.rows().index().text());
    const auto clicked = list_.draw(list, items.size(), completer.selected(), [&](std::size_t item, Box row) {
        drawCompletion(row, items[item], typed);
        return items[item].name;
    });
    if (clicked) {
        completer.select(*clicked);
        completer.accept();
    }
    return card;
}

} // namespace noiselab::ui
