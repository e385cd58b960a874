#include "workspace/text/line_edits.hpp"

#include "workspace/text/indentation.hpp"
#include "workspace/text/rows.hpp"
#include "workspace/text/words.hpp"

namespace noiselab {
namespace {

/// Lines that follow each other, from `first` to `last`.
struct LineBlock {
    int first = 1;
    int last = 1;

    [[nodiscard]] TextSpan spanIn(const CodeIndex& index) const {
        return {index.line(first).from, index.line(last).to};
    }
};

LineBlock blockOf(const CodeIndex& index, const Caret& caret) {
    const TextSpan span = caret.span();
    return {index.lineAt(span.from), index.lineAt(caret.selects() ? span.to - 1 : span.to)};
}

/// In order. Blocks that overlap or touch are joined.
std::vector<LineBlock> blocksOf(const CodeIndex& index, Carets carets) {
    std::ranges::sort(carets, {}, [](const Caret& caret) { return caret.span().from; });
    std::vector<LineBlock> blocks;
    for (const Caret& caret : carets) {
        const LineBlock block = blockOf(index, caret);
        if (!blocks.empty() && block.first <= blocks.back().last + 1) {
            blocks.back().last = std::max(blocks.back().last, block.last);
        } else {
            blocks.push_back(block);
        }
    }
    return blocks;
}

std::size_t blockWith(const CodeIndex& index, const std::vector<LineBlock>& blocks, const Caret& caret) {
    return std::ranges::lower_bound(blocks, blockOf(index, caret).first, {}, &LineBlock::last) - blocks.begin();
}

/// Moves each caret by the distance of its block.
Carets shiftedWithBlocks(const CodeIndex& index, Carets carets, const std::vector<LineBlock>& blocks,
                         const std::vector<std::ptrdiff_t>& distances) {
    for (Caret& caret : carets) {
        const std::ptrdiff_t distance = distances[blockWith(index, blocks, caret)];
        caret = {caret.anchor + distance, caret.at + distance};
    }
    return carets;
}

/// Like `carrying`, but a selection that starts with a line still does so afterwards.
Edit keepingWholeLines(const CodeIndex& index, const Carets& carets, std::vector<Replacement> replacements) {
    Edit edit = carrying(carets, std::move(replacements));
    const std::vector<Change> changes = changesOf(edit.replacements);
    for (std::size_t place = 0; place < carets.size(); ++place) {
        const std::size_t start = carets[place].span().from;
        if (carets[place].selects() && start == index.line(index.lineAt(start)).from) {
            Caret& caret = edit.carets[place];
            (caret.anchor < caret.at ? caret.anchor : caret.at) = start == 0 ? 0 : placeAfter(changes, start - 1) + 1;
        }
    }
    return edit;
}

/// The lines of the block that are not blank, or else all of them.
std::vector<int> writtenLinesOf(const CodeIndex& index, LineBlock block) {
    std::vector<int> all;
    std::vector<int> written;
    for (int line = block.first; line <= block.last; ++line) {
        all.push_back(line);
        if (index.firstWordOf(line) != index.line(line).to) {
            written.push_back(line);
        }
    }
    return written.empty() ? all : written;
}

void toggleComment(const CodeIndex& index, LineBlock block, std::vector<Replacement>& replacements) {
    const std::vector<int> lines = writtenLinesOf(index, block);
    const auto codeOf = [&](int line) { return std::string_view(index.text()).substr(index.firstWordOf(line)); };
    const auto depthOf = [&](int line) { return index.firstWordOf(line) - index.line(line).from; };
    const bool removes = std::ranges::all_of(lines, [&](int line) { return codeOf(line).starts_with("//"); });
    const std::size_t depth = depthOf(std::ranges::min(lines, {}, depthOf));
    for (const int line : lines) {
        if (removes) {
            const std::size_t start = index.firstWordOf(line);
            replacements.push_back({{start, start + (codeOf(line).starts_with("// ") ? 3 : 2)}, ""});
        } else {
            const std::size_t start = index.line(line).from + depth;
            replacements.push_back({{start, start}, "// "});
        }
    }
}

} // namespace

Edit indented(const CodeIndex& index, const Carets& carets) {
    const std::string unit = indentUnitOf(index);
    std::vector<Replacement> replacements;
    for (const LineBlock block : blocksOf(index, carets)) {
        for (const int line : writtenLinesOf(index, block)) {
            const std::size_t end = index.firstWordOf(line);
            replacements.push_back({{end, end}, blanksToNextLevel(index.indentOfLine(line), unit)});
        }
    }
    return keepingWholeLines(index, carets, std::move(replacements));
}

Edit outdented(const CodeIndex& index, const Carets& carets) {
    const std::string unit = indentUnitOf(index);
    std::vector<Replacement> replacements;
    for (const LineBlock block : blocksOf(index, carets)) {
        for (int line = block.first; line <= block.last; ++line) {
            const std::size_t end = index.firstWordOf(line);
            replacements.push_back({{end - bytesToPreviousLevel(index.indentOfLine(line), unit), end}, ""});
        }
    }
    return carrying(carets, std::move(replacements));
}

Edit commentToggled(const CodeIndex& index, const Carets& carets) {
    std::vector<Replacement> replacements;
    for (const LineBlock block : blocksOf(index, carets)) {
        toggleComment(index, block, replacements);
    }
    return keepingWholeLines(index, carets, std::move(replacements));
}

Edit movedLines(const CodeIndex& index, const Carets& carets, Towards side) {
    const std::vector<LineBlock> blocks = blocksOf(index, carets);
    if (side == Towards::Top ? blocks.front().first == 1 : blocks.back().last == index.lineCount()) {
        return {{}, carets};
    }
    // The neighbouring line jumps over the block, so the block's own bytes are not touched.
    std::vector<Replacement> replacements;
    std::vector<std::ptrdiff_t> distances;
    for (const LineBlock block : blocks) {
        const auto [from, to] = block.spanIn(index);
        const TextSpan neighbour = index.line(side == Towards::Top ? block.first - 1 : block.last + 1);
        const std::string text(neighbour.in(index.text()));
        if (side == Towards::Top) {
            replacements.insert(replacements.end(), {{{neighbour.from, from}, ""}, {{to, to}, '\n' + text}});
            distances.push_back(-std::ssize(text) - 1);
        } else {
            replacements.insert(replacements.end(), {{{from, from}, text + '\n'}, {{to, neighbour.to}, ""}});
            distances.push_back(std::ssize(text) + 1);
        }
    }
    return {std::move(replacements), shiftedWithBlocks(index, carets, blocks, distances)};
}

Edit copiedLines(const CodeIndex& index, const Carets& carets, Towards side) {
    const std::vector<LineBlock> blocks = blocksOf(index, carets);
    std::vector<Replacement> replacements;
    std::vector<std::ptrdiff_t> distances;
    std::ptrdiff_t added = 0;
    for (const LineBlock block : blocks) {
        const TextSpan span = block.spanIn(index);
        replacements.push_back({{span.to, span.to}, '\n' + std::string(span.in(index.text()))});
        const std::ptrdiff_t length = std::ssize(replacements.back().text);
        distances.push_back(side == Towards::Top ? added : added + length);
        added += length;
    }
    return {std::move(replacements), shiftedWithBlocks(index, carets, blocks, distances)};
}

Edit deletedLines(const CodeIndex& index, const Carets& carets) {
    std::vector<CaretEdit> edits;
    for (const LineBlock block : blocksOf(index, carets)) {
        TextSpan span = block.spanIn(index);
        if (block.last < index.lineCount()) {
            edits.push_back({{{span.from, span.to + 1}, ""}, Caret::on(index.indentOfLine(block.last + 1).size())});
        } else {
            span.from = previousCharacter(index.text(), span.from);
            edits.push_back(CaretEdit::replacing(span, ""));
        }
    }
    return combined(std::move(edits));
}

Edit openedLine(const CodeIndex& index, const Carets& carets, Towards side) {
    const std::string unit = indentUnitOf(index);
    std::vector<CaretEdit> edits;
    for (const Caret& caret : carets) {
        const int line = index.lineAt(caret.at);
        const TextSpan span = index.line(line);
        const std::string indent(index.indentOfLine(line));
        if (side == Towards::Top) {
            edits.push_back({{{span.from, span.from}, indent + '\n'}, Caret::on(indent.size())});
        } else {
            const bool opensBlock = index.bracketEnding(span).has_value();
            edits.push_back(CaretEdit::replacing({span.to, span.to}, '\n' + indent + (opensBlock ? unit : "")));
        }
    }
    return combined(std::move(edits));
}

Carets selectedLines(const CodeIndex& index, Carets carets) {
    for (Caret& caret : carets) {
        const TextSpan span = caret.span();
        caret = {index.line(index.lineAt(span.from)).from, index.lineWithEnd(index.lineAt(span.to)).to};
    }
    return carets;
}

} // namespace noiselab
