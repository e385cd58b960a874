#include "ui/widgets/code_colours.hpp"

#include <array>

namespace noiselab::ui {

ImU32 colourOf(WordKind kind) {
    constexpr std::array colours{colour::text,   colour::rgb(0xc9a0f0), colour::sky,           colour::rgb(0x9fb8ff),
                                 colour::accent, colour::faint,         colour::rgb(0x8fd0a8), colour::error};
    return colours.at(static_cast<std::size_t>(kind));
}

std::vector<TextPiece> colouredLine(const CodeIndex& index, int line, Face face, std::size_t mostBytes) {
    const TextSpan whole = index.line(line);
    std::vector<TextPiece> pieces;
    std::size_t taken = whole.from;
    const auto takeUntil = [&](std::size_t end, ImU32 colour) {
        if (end > taken) {
            pieces.push_back({index.text().substr(taken, end - taken), face, colour});
            taken = end;
        }
    };
    for (const glsl::Token& token : index.tokensIn({whole.from, std::min(whole.to, whole.from + mostBytes)})) {
        takeUntil(index.spanOf(token).from, colour::text);
        // A comment may run over several lines.
        takeUntil(std::min(index.spanOf(token).to, whole.to), colourOf(index.kindOf(token)));
    }
    return pieces;
}

} // namespace noiselab::ui
