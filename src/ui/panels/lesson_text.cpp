#include "ui/panels/lesson_text.hpp"

#include "base/text.hpp"
#include "ui/widgets/code_colours.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>
#include <numeric>

namespace noiselab::ui {
namespace {

constexpr ImU32 bodyColour = colour::rgb(0xc3cad8);

class TextDrawer {
public:
    explicit TextDrawer(const Classroom& classroom) : classroom_(classroom) {}

    void operator()(const block::Heading& heading) {
        ImGui::Dummy(px(0, heading.level <= 2 ? 6 : 0));
        item(heading.text, {heading.level <= 2 ? colour::text : colour::muted, Face::Strong});
    }

    void operator()(const block::Paragraph& paragraph) {
        item(paragraph.text, {paragraph.quoted ? colour::muted : bodyColour});
    }

    void operator()(const block::List& list) {
        for (std::size_t index = 0; index < list.items.size(); ++index) {
            const Box mark = Box::at(ImGui::GetCursorScreenPos(), px(20, 21));
            drawText(mark, list.start ? fmt::format("{}.", *list.start + index) : " •", {colour::muted});
            ImGui::Indent(mark.width());
            item(list.items[index], {bodyColour});
            ImGui::Unindent(mark.width());
        }
    }

    void operator()(const block::Table& table) {
        const std::vector<float> widths = columnWidths(table);
        for (const std::vector<RichText>& row : table.rows) {
            const bool head = &row == &table.rows.front();
            ImVec2 corner = ImGui::GetCursorScreenPos();
            float height = 0;
            for (std::size_t column = 0; column < row.size(); ++column) {
                height = std::max(height, draw(row[column], {head ? colour::muted : bodyColour, Face::Small}, corner,
                                               widths[column] - px(6)));
                corner.x += widths[column];
            }
            const Box whole = nextRow(std::max(height, 1.0F));
            fillBox({whole.left, whole.bottom + px(4), whole.right, whole.bottom + px(5)}, colour::border, 0);
        }
        ImGui::Dummy(px(0, 4));
    }

    void operator()(const block::Code& code) const { drawCodeBlock(code.text); }

    std::optional<LessonLink> clicked;

private:
    /// Chinese may break anywhere, so it has no long words.
    static float longestWordOf(const RichText& text) {
        float longest = 0;
        for (const TextRun& run : text) {
            for (const std::string_view word : split(run.text, ' ')) {
                const bool ascii = std::ranges::all_of(word, [](unsigned char byte) { return byte < 0x80; });
                longest = std::max(longest, ascii ? exactWidth(word, run.code ? Face::SmallCode : Face::Small) : 0);
            }
        }
        return longest;
    }

    /// Each column gets its longest word, and a share of the rest by how much more text it has.
    static std::vector<float> columnWidths(const block::Table& table) {
        std::vector<float> least(table.rows.front().size());
        std::vector<float> most(least.size());
        for (const std::vector<RichText>& row : table.rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                const float whole = exactWidth(plainText(row[column]), Face::Small);
                least[column] =
                    std::max({least[column], longestWordOf(row[column]) + px(8), std::min(whole, px(44)) + px(8)});
                most[column] = std::max({most[column], least[column] + 1, whole + px(8)});
            }
        }
        const float room = ImGui::GetContentRegionAvail().x;
        const float needed = std::reduce(least.begin(), least.end());
        const float wanted = std::reduce(most.begin(), most.end());
        for (std::size_t column = 0; column < least.size(); ++column) {
            if (room < needed) {
                least[column] = least[column] * room / needed;
            } else if (room > wanted) {
                least[column] = most[column] * room / wanted;
            } else {
                least[column] = std::lerp(least[column], most[column], (room - needed) / (wanted - needed));
            }
        }
        return least;
    }

    void item(const RichText& text, TextStyle style) {
        std::ignore =
            nextRow(std::max(draw(text, style, ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x), 1.0F));
    }

    [[nodiscard]] const LessonLink* linkOf(const TextRun& run) const {
        return run.link ? &classroom_.lesson()->links.at(*run.link) : nullptr;
    }

    TextPiece pieceOf(const TextRun& run, TextStyle style, bool inView) {
        TextPiece piece{run.text, style.face, style.colour};
        if (run.code) {
            piece.face = Face::SmallCode;
        } else if (run.strong && style.face == Face::Text) {
            piece.face = Face::Strong;
        }
        if (run.code || run.strong || run.emphasis) {
            piece.colour = colour::rgb(0xffffff);
        }
        if (const LessonLink* link = linkOf(run)) {
            piece.colour = link->kind == LessonLink::Kind::Try ? colour::accent : colour::sky;
            // Measuring a cost takes time, so it starts only when the link is in view.
            if (link->kind == LessonLink::Kind::Cost) {
                if (inView) {
                    piece.text = classroom_.costOf(*link).value_or("…");
                }
                piece.unbroken = true;
            }
        }
        return piece;
    }

    /// Returns the height.
    float draw(const RichText& text, TextStyle style, ImVec2 corner, float width) {
        const bool inView =
            ImGui::IsRectVisible({corner.x, corner.y - px(200)}, {corner.x + width, corner.y + px(200)});
        std::vector<TextPiece> pieces;
        for (const TextRun& run : text) {
            pieces.push_back(pieceOf(run, style, inView));
        }
        const Flow flow = flowOf(pieces, width, Fonts::current().size(style.face) + px(5));
        for (const Fragment& fragment : flow.fragments) {
            const TextRun& run = text[fragment.piece];
            const Box place =
                Box::at({corner.x + fragment.place.left, corner.y + fragment.place.top}, fragment.place.size());
            if (run.code) {
                fillBox(place.inset(-px(2), px(2)), colour::field, 3);
            }
            if (const LessonLink* link = linkOf(run)) {
                ++spots_;
                if (hotspot(place, "link " + std::to_string(spots_))) {
                    clicked = *link;
                }
                if (ImGui::IsItemHovered()) {
                    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
                }
                const ImU32 rule = (pieces[fragment.piece].colour & ~IM_COL32_A_MASK) |
                                   IM_COL32(0, 0, 0, ImGui::IsItemHovered() ? 255 : 90);
                fillBox({place.left, place.bottom - px(3), place.right, place.bottom - px(2)}, rule, 0);
            }
            drawFragment(fragment, pieces[fragment.piece], corner);
        }
        return flow.size.y;
    }

    const Classroom& classroom_;
    int spots_ = 0;
};

} // namespace

std::optional<LessonLink> drawLessonText(const Classroom& classroom, std::span<const TextBlock> blocks) {
    const IdScope scope(std::hash<const void*>{}(blocks.data()));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 9));
    TextDrawer drawer(classroom);
    for (const TextBlock& each : blocks) {
        std::visit(drawer, each);
    }
    ImGui::PopStyleVar();
    return drawer.clicked;
}

void drawCodeBlock(const std::string& code) {
    const CodeIndex index(code.substr(0, code.find_last_not_of('\n') + 1));
    const Box inside = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, 0}).inset(px(8), px(6));
    const float lineHeight = Fonts::current().size(Face::SmallCode) + px(1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // The card's height is only known once the text is drawn, so it goes on a layer beneath.
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    float y = inside.top;
    for (int line = 1; line <= index.lineCount(); ++line) {
        const std::vector<TextPiece> pieces = colouredLine(index, line, Face::SmallCode);
        const float indent =
            pieces.empty() || pieces[0].text[0] != ' ' ? 0 : exactWidth(pieces[0].text, Face::SmallCode);
        const Flow flow = flowOf(pieces, inside.width(), lineHeight, std::min(indent + px(14), inside.width() / 2));
        for (const Fragment& fragment : flow.fragments) {
            drawFragment(fragment, pieces[fragment.piece], {inside.left, y});
        }
        y += pieces.empty() ? lineHeight / 2 : flow.size.y;
    }
    list.ChannelsSetCurrent(0);
    fillBox(nextRow(y - inside.top + px(12)), colour::backdrop);
    list.ChannelsMerge();
}

} // namespace noiselab::ui
