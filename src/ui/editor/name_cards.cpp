#include "ui/editor/name_cards.hpp"

#include "ui/widgets/code_colours.hpp"
#include "ui/widgets/popover.hpp"
#include "ui/widgets/wording.hpp"

#include <fmt/core.h>

namespace noiselab::ui {
namespace {

void addSentences(Passage& passage, const Message& summary, const std::string& comment) {
    if (!summary.empty()) {
        passage.add({{Wording::current().translateMessage(summary), Face::Small}});
    }
    constexpr std::size_t mostBytes = 700;
    passage.add({{comment.size() > mostBytes ? comment.substr(0, comment.rfind(' ', mostBytes)) + "…" : comment,
                  Face::Small, colour::muted}});
}

} // namespace

void addDescription(Passage& passage, const glsl::service::Description& description, std::size_t mostDeclarations) {
    // A hint's name is not GLSL, and would be coloured as a mistake.
    const CodeIndex code(description.kind == glsl::service::NameKind::Hint ? "// " + description.code
                                                                           : description.code);
    const int shown = std::min(code.lineCount(), static_cast<int>(mostDeclarations));
    for (int line = 1; line <= shown; ++line) {
        std::vector<TextPiece> pieces = colouredLine(code, line, Face::SmallCode, longestShownLine);
        if (line == shown && code.lineCount() > shown) {
            pieces.push_back({fmt::format("  +{}", code.lineCount() - shown), Face::SmallCode, colour::faint});
        }
        passage.add(std::move(pieces));
    }
    addSentences(passage, description.summary, description.comment);
}

Box drawSignature(const glsl::service::SignatureHelp& help, Box caret) {
    const glsl::service::Overload& overload = help.overloads.at(help.activeOverload);
    const bool hasActive = help.activeParameter < overload.parameters.size();
    const glsl::service::Span active = hasActive ? overload.parameters[help.activeParameter] : glsl::service::Span{};
    const std::string count =
        help.overloads.size() > 1 ? fmt::format("  {}/{}", help.activeOverload + 1, help.overloads.size()) : "";
    Passage passage(px(480));
    passage.add({{overload.text.substr(0, active.begin), Face::SmallCode},
                 {overload.text.substr(active.begin, active.end - active.begin), Face::SmallCode, colour::accent},
                 {overload.text.substr(active.end), Face::SmallCode},
                 {count, Face::SmallCode, colour::faint}});
    addSentences(passage, help.summary, help.comment);
    const ImVec2 padding = px(10, 6);
    const Box card =
        boxBeside(caret, {passage.size().x + 2 * padding.x, passage.size().y + 2 * padding.y}, Preferred::Above);
    const Popover popover("signature", card);
    passage.draw(card.inset(padding.x, padding.y).min());
    return card;
}

} // namespace noiselab::ui
