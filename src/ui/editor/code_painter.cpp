#include "ui/editor/code_painter.hpp"

#include "base/unicode.hpp"
#include "ui/widgets/code_colours.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/text/brackets.hpp"
#include "workspace/text/field_text.hpp"
#include "workspace/text/words.hpp"

namespace noiselab::ui {
namespace {

constexpr ImU32 selectionColour = colour::rgb(0x2b4a7a);
constexpr ImU32 idleSelectionColour = colour::rgb(0x2a3447);
constexpr ImU32 lineNumberColour = colour::rgb(0x566178);

/// Centres the text in `box`.
void paintGlyphs(Box box, std::string_view text, ImU32 tint) {
    const Fonts& fonts = Fonts::current();
    const float size = fonts.size(Face::Code);
    const float spare = text.size() == 1 ? 0 : box.width() - exactWidth(text, Face::Code);
    ImGui::GetWindowDrawList()->AddText(fonts.font(Face::Code), size,
                                        {std::floor(box.left + spare / 2), std::floor(box.centre().y - size / 2)}, tint,
                                        text.data(), text.data() + text.size());
}

void paintSquiggle(Box box, ImU32 tint) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float step = std::round(box.height() / 7);
    const int points = static_cast<int>(box.width() / step) + 1;
    for (int point = 0; point <= points; ++point) {
        list.PathLineTo({std::min(box.left + static_cast<float>(point) * step, box.right),
                         box.bottom - (point % 2 == 0 ? 0.5F : step - 0.5F)});
    }
    list.PathStroke(tint, 0, px(1));
}

void paintHighlight(const CodeGeometry& geometry, const Highlight& highlight) {
    const TextSpan visible = geometry.visibleSpan();
    if (highlight.span.to < visible.from || highlight.span.from > visible.to) {
        return;
    }
    const bool marksGap = highlight.span.empty() && highlight.shape == Highlight::Shape::Squiggle;
    for (Box box : marksGap ? std::vector{geometry.cellAt(highlight.span.from)} : geometry.boxesOf(highlight.span)) {
        box.left = std::max(box.left, geometry.gutter().left);
        box.right = std::clamp(box.right, box.left, std::max(box.left, geometry.scrollbar().right));
        switch (highlight.shape) {
        case Highlight::Shape::Fill: fillBox(box, highlight.colour, 0); break;
        case Highlight::Shape::Outline:
            ImGui::GetWindowDrawList()->AddRect(box.min(), box.max(), highlight.colour, 0, 0, px(1));
            break;
        case Highlight::Shape::Underline: fillBox(box.cutBottom(px(1)), highlight.colour, 0); break;
        case Highlight::Shape::Squiggle: paintSquiggle(box, highlight.colour); break;
        }
    }
}

void paintRowText(const CodeGeometry& geometry, int row) {
    const CodeIndex& index = geometry.rows().index();
    const glsl::Token* token = nullptr;
    ImU32 tint = colour::text;
    for (const Cell& cell : geometry.visibleCells(row)) {
        std::string_view glyph = cell.span.in(index.text());
        if (isBlankByte(glyph[0])) {
            continue;
        }
        if (token == nullptr || cell.span.from >= index.spanOf(*token).to) {
            token = index.tokenAt(cell.span.from);
            tint = token != nullptr ? colourOf(index.kindOf(*token)) : colour::text;
        }
        if (glyph.size() > 1) {
            glyph = isStandIn(firstCharacter(glyph).value_or(Character{}).codePoint) ? "\uFFFD" : glyph;
            Fonts::current().need(glyph);
        }
        paintGlyphs(geometry.cellBox(row, cell.column, cell.columns), glyph, tint);
    }
}

/// An empty line has the guides of the next line that is not.
void paintIndentGuides(const CodeGeometry& geometry, int row) {
    const Rows& rows = geometry.rows();
    const CodeIndex& index = rows.index();
    constexpr int mostEmptyLines = 3;
    int line = rows[row].line;
    while (line < rows[row].line + mostEmptyLines && index.line(line).empty()) {
        ++line;
    }
    const int depth = rows[row].startsLine ? columnsOfIndent(index.indentOfLine(line)) : rows[row].indent;
    for (int column = 0; column < depth; column += rows.levelColumns()) {
        Box cell = geometry.cellBox(row, column);
        if (cell.left > geometry.text().right) {
            break;
        }
        fillBox(cell.cutLeft(px(1)), colour::field, 0);
    }
}

void paintSwatches(const CodeGeometry& geometry) {
    const CodeIndex& index = geometry.rows().index();
    for (const std::size_t start : geometry.rows().swatchesIn(geometry.visibleSpan())) {
        const std::vector<NumberSpot> channels = index.colourAt(*index.tokenAt(start));
        const Box box = geometry.swatchBox(start);
        fillBox(box, colour::muted, 2);
        fillBox(box.inset(px(1), px(1)), colour::of({channels[0].value, channels[1].value, channels[2].value}), 1);
        Places::current().add("swatch", box);
    }
}

ImU32 numberColourOf(const CodeIndex& index, int line, int caretLine, std::span<const Highlight> highlights) {
    const TextSpan span = index.line(line);
    const auto problem = std::ranges::find_if(highlights, [&](const Highlight& each) {
        return each.shape == Highlight::Shape::Squiggle && span.touches(each.span.from);
    });
    if (problem != highlights.end()) {
        return problem->colour;
    }
    return line == caretLine ? colour::text : lineNumberColour;
}

void paintGutter(const CodeGeometry& geometry, int caretLine, std::span<const Highlight> highlights) {
    const Rows& rows = geometry.rows();
    const float column = geometry.metrics().column;
    for (int row = geometry.firstRow(); row < geometry.endRow(); ++row) {
        if (!rows[row].startsLine) {
            continue;
        }
        const std::string number = std::to_string(rows[row].line);
        Box box = geometry.rowBox(row);
        box.right = geometry.gutter().right - column;
        box.left = box.right - column * static_cast<float>(number.size());
        paintGlyphs(box, number, numberColourOf(rows.index(), rows[row].line, caretLine, highlights));
        Places::current().add("line " + number, geometry.cellBox(row, 0));
    }
}

void paintCarets(const CodeGeometry& geometry, const Carets& carets) {
    const float width = std::max(std::round(geometry.metrics().column / 4), 1.0F);
    for (const Caret& caret : carets) {
        if (geometry.visibleSpan().touches(caret.at)) {
            Box box = geometry.cellAt(caret.at);
            box.left -= std::floor(width / 2);
            fillBox(box.cutLeft(width), colour::accent, 0);
        }
    }
}

} // namespace

void paintCode(const CodeGeometry& geometry, const Carets& carets, bool focused,
               std::span<const Highlight> highlights) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int caretLine = geometry.rows().index().lineAt(carets.back().at);
    const Box text = geometry.text();
    list.PushClipRect(geometry.gutter().min(), text.max(), true);
    if (focused && !carets.back().selects()) {
        Box line = geometry.lineBox(caretLine);
        line.left = geometry.gutter().left;
        fillBox(line, colour::panel, 0);
    }
    paintGutter(geometry, caretLine, highlights);
    list.PopClipRect();

    // A caret at either edge reaches a little past it.
    list.PushClipRect({text.left - px(2), text.top}, {text.right + px(2), text.bottom}, true);
    for (const Caret& caret : carets) {
        paintHighlight(geometry, {caret.span(), focused ? selectionColour : idleSelectionColour});
    }
    for (const Highlight& highlight : highlights) {
        paintHighlight(geometry, highlight);
    }
    for (int row = geometry.firstRow(); row < geometry.endRow(); ++row) {
        paintIndentGuides(geometry, row);
        paintRowText(geometry, row);
    }
    paintSwatches(geometry);
    if (focused) {
        paintCarets(geometry, carets);
    }
    list.PopClipRect();
}

std::vector<Highlight> highlightsAtCaret(const CodeGeometry& geometry, const Caret& caret) {
    const CodeIndex& index = geometry.rows().index();
    std::vector<Highlight> highlights;
    if (const auto pair = caret.selects() ? std::nullopt : bracketsBeside(index, caret.at)) {
        for (const std::size_t bracket : {pair->open, pair->close}) {
            highlights.push_back({{bracket, bracket + 1}, colour::faint, Highlight::Shape::Outline});
        }
    }
    const TextSpan word = wordAt(index.text(), caret.span().from);
    const glsl::Token* name = word.empty() ? nullptr : index.tokenAt(word.from);
    if (name == nullptr || !name->isIdentifier() || (caret.selects() && caret.span() != word)) {
        return highlights;
    }
    if (const WordKind kind = index.kindOf(*name); kind != WordKind::Plain && kind != WordKind::Function) {
        return highlights;
    }
    for (const glsl::Token& token : index.tokensIn(geometry.visibleSpan())) {
        if (token.is(name->text)) {
            highlights.push_back({index.spanOf(token), colour::rgb(0x98a2b6, 36)});
        }
    }
    return highlights;
}

} // namespace noiselab::ui
