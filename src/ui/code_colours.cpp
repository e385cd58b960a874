#include "ui/code_colours.hpp"

#include "ui/fonts.hpp"
#include "ui/theme.hpp"

#include <array>

namespace noiselab::ui {

void drawCodeLine(const CodeIndex& index, int line, ImVec2 start, float right) {
    constexpr std::array colours{colour::text,   colour::rgb(0xc9a0f0), colour::rgb(0x7cc4e8), colour::rgb(0x9fb8ff),
                                 colour::accent, colour::faint,         colour::rgb(0x8fd0a8), colour::error};
    Fonts& fonts = Fonts::current();
    ImFont* font = fonts.font(Face::Code);
    const float size = fonts.size(Face::Code);
    const TextSpan whole = index.line(line);
    const char* text = index.text().data();
    const auto widthOf = [&](std::size_t from, std::size_t to) {
        return from == to ? 0 : font->CalcTextSizeA(size, FLT_MAX, 0, text + from, text + to).x;
    };
    std::size_t drawn = whole.from;
    for (const glsl::Token& token : index.tokensIn(whole)) {
        // A comment may run over several lines.
        const std::size_t from = std::max(index.spanOf(token).from, whole.from);
        const std::size_t to = std::min(index.spanOf(token).to, whole.to);
        start.x += widthOf(drawn, from);
        if (start.x > right) {
            break;
        }
        fonts.need({text + from, text + to});
        ImGui::GetWindowDrawList()->AddText(
            font, size, start, colours.at(static_cast<std::size_t>(index.kindOf(token))), text + from, text + to);
        start.x += widthOf(from, drawn = to);
    }
}

} // namespace noiselab::ui
