#include "ui/widgets/passage.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/wording.hpp"

#include <array>
#include <filesystem>

namespace noiselab::ui {

void Passage::add(std::vector<TextPiece> pieces) {
    std::erase_if(pieces, [](const TextPiece& piece) { return piece.text.empty(); });
    if (pieces.empty()) {
        return;
    }
    for (TextPiece& piece : pieces) {
        piece.text = printable(replaceAll(piece.text, "\n", " "));
    }
    const float top = empty() ? 0 : size_.y + px(3);
    Paragraph& added = paragraphs_.emplace_back(Paragraph{std::move(pieces), {}, top});
    added.flow = flowOf(added.pieces, width_, Fonts::current().size(added.pieces[0].face) + px(3));
    size_ = {std::max(size_.x, added.flow.size.x), top + added.flow.size.y};
}

void Passage::addProblem(const Diagnostic& problem) {
    const Wording& wording = Wording::current();
    add({{wording.translateMessage(problem.message), Face::Small}});
    if (!problem.hint.empty()) {
        add({{withCapital(wording.translateMessage(problem.hint)), Face::Small,
              problem.severity == Severity::Error ? colour::good : colour::muted}});
    }
    for (const std::string& candidate : problem.candidates) {
        add({{candidate, Face::SmallCode, colour::muted}});
    }
}

void Passage::draw(ImVec2 corner) const {
    for (const auto& [pieces, flow, top] : paragraphs_) {
        for (const Fragment& fragment : flow.fragments) {
            drawFragment(fragment, pieces[fragment.piece], {corner.x, corner.y + top});
        }
    }
}

ProblemLook lookOf(Severity severity) {
    constexpr std::array<ProblemLook, 3> looks{
        {{icon::error, colour::error}, {icon::warning, colour::accent}, {icon::info, colour::muted}}};
    return looks.at(static_cast<std::size_t>(severity));
}

std::string placeOf(const Location& location) {
    const std::string name = std::filesystem::path(location.file).filename().string();
    return location.line > 0 ? fmt::format("{}:{}", name, location.line) : name;
}

} // namespace noiselab::ui
