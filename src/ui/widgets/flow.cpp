#include "ui/widgets/flow.hpp"

#include "base/unicode.hpp"

#include <linebreak.h>

#include <cmath>
#include <locale>

namespace noiselab::ui {
namespace {

/// The last readable place to break a run without spaces, within the first `most` bytes, or 0 if there is none. It is
/// after punctuation, but not inside a number. With `inNames`, it is between the words of an identifier.
std::size_t lastBreak(std::string_view text, std::size_t most, bool inNames) {
    const auto is = [&](std::size_t at, std::ctype_base::mask kind) {
        return std::use_facet<std::ctype<char>>(std::locale::classic()).is(kind, text[at]);
    };
    for (std::size_t at = most; at > 0; --at) {
        const char before = text[at - 1];
        const bool startsWord = before == '_' || (is(at - 1, std::ctype_base::lower) && is(at, std::ctype_base::upper));
        const bool followsPunctuation = std::string_view("([,/=").find(before) != std::string_view::npos ||
                                        (before == '.' && !is(at, std::ctype_base::digit));
        if (inNames ? startsWord : followsPunctuation) {
            return at;
        }
    }
    return 0;
}

class LineFiller {
public:
    LineFiller(std::span<const TextPiece> pieces, float width, float lineHeight, float hang)
        : pieces_(pieces), width_(width), lineHeight_(lineHeight), hang_(hang) {}

    /// Places text that must not be broken, unless it is wider than a line. It may be of several pieces.
    void addWord(std::span<const Fragment> parts) {
        float needed = 0;
        for (const Fragment& part : parts) {
            // A space may hang over the edge.
            const bool last = &part == &parts.back();
            needed += exactWidth(last ? part.text.substr(0, part.text.find_last_not_of(" \n") + 1) : part.text,
                                 pieces_[part.piece].face);
        }
        if (pen_.x + needed > width_ + 0.5F && !lineIsEmpty_) {
            newLine();
        }
        for (const Fragment& part : parts) {
            addPart(part.piece, part.text);
        }
    }

    Flow finish() {
        flow_.size.y = flow_.fragments.empty() ? 0 : flow_.fragments.back().place.bottom;
        return std::move(flow_);
    }

private:
    void newLine() {
        pen_ = {hang_, pen_.y + lineHeight_};
        lineIsEmpty_ = true;
    }

    /// A name is cut only when a whole line cannot hold it.
    [[nodiscard]] std::size_t bytesForThisLine(std::string_view text, Face face) const {
        const std::size_t fitting = fittingBytes(text, face, width_ - pen_.x);
        if (text.find_first_not_of(' ', fitting) == std::string_view::npos) {
            return text.size();
        }
        if (const std::size_t breakAt = lastBreak(text, fitting, false); breakAt > 0 || !lineIsEmpty_) {
            return breakAt;
        }
        const std::size_t breakAt = lastBreak(text, fitting, true);
        return breakAt > 0 ? breakAt : std::max(fitting, firstCharacter(text).value_or(Character{.bytes = 1}).bytes);
    }

    void addPart(std::size_t piece, std::string_view text) {
        const Face face = pieces_[piece].face;
        const bool endsLine = text.ends_with('\n');
        text.remove_suffix(endsLine ? 1 : 0);
        while (!text.empty()) {
            const std::size_t length = bytesForThisLine(text, face);
            if (length > 0) {
                place(piece, text.substr(0, length));
            }
            text.remove_prefix(length);
            if (!text.empty()) {
                newLine();
            }
        }
        if (endsLine) {
            newLine();
        }
    }

    void place(std::size_t piece, std::string_view text) {
        const float left = pen_.x;
        pen_.x += exactWidth(text, pieces_[piece].face);
        const float right = left + exactWidth(text.substr(0, text.find_last_not_of(' ') + 1), pieces_[piece].face);
        if (!lineIsEmpty_ && flow_.fragments.back().piece == piece) {
            Fragment& before = flow_.fragments.back();
            before.text = {before.text.begin(), text.end()};
            before.place.right = right;
        } else {
            flow_.fragments.push_back({piece, text, {left, pen_.y, right, pen_.y + lineHeight_}});
        }
        flow_.size.x = std::max(flow_.size.x, std::ceil(right));
        lineIsEmpty_ = false;
    }

    std::span<const TextPiece> pieces_;
    float width_;
    float lineHeight_;
    float hang_;
    ImVec2 pen_;
    bool lineIsEmpty_ = true;
    Flow flow_;
};

} // namespace

float exactWidth(std::string_view text, Face face) {
    const Fonts& fonts = Fonts::current();
    return text.empty() ? 0 : fonts.font(face)->CalcTextSizeA(fonts.size(face), FLT_MAX, 0, text.begin(), text.end()).x;
}

std::size_t fittingBytes(std::string_view text, Face face, float width) {
    const char* end = text.begin();
    Fonts::current().font(face)->CalcTextSizeA(Fonts::current().size(face), width + 0.5F, 0, text.begin(), text.end(),
                                               &end);
    return end - text.begin();
}

Flow flowOf(std::span<const TextPiece> pieces, float width, float lineHeight, float hang) {
    std::string whole;
    for (const TextPiece& piece : pieces) {
        whole += piece.text;
    }
    Fonts::current().need(whole);
    std::string breaks(whole.size(), '\0');
    [[maybe_unused]] static const bool ready = [] {
        init_linebreak();
        return true;
    }();
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(whole.data()), whole.size(), "zh", breaks.data());

    LineFiller filler(pieces, width, lineHeight, hang);
    std::vector<Fragment> word;
    const char* mayBreak = breaks.data();
    const auto isCode = [&](std::size_t index) {
        return index < pieces.size() && pieces[index].face == Face::SmallCode;
    };
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const std::string_view text = pieces[index].text;
        for (std::size_t start = 0, end = 1; end <= text.size(); ++end, ++mayBreak) {
            // The rules of prose would split `i++` and Ctrl+O.
            const bool inToken = isCode(index) && isCode(end < text.size() ? index : index + 1) &&
                                 std::isgraph(text[end - 1], std::locale::classic());
            const bool inChord = end < text.size() && text[end] == '+' && text[end - 1] != ' ';
            const bool held = inToken || inChord || (pieces[index].unbroken && end < text.size());
            const bool breaksHere = (*mayBreak == LINEBREAK_ALLOWBREAK && !held) || *mayBreak == LINEBREAK_MUSTBREAK;
            if (breaksHere || end == text.size()) {
                word.push_back({index, text.substr(start, end - start)});
                start = end;
            }
            if (breaksHere) {
                filler.addWord(word);
                word.clear();
            }
        }
    }
    filler.addWord(word);
    return filler.finish();
}

Box drawFragment(const Fragment& fragment, const TextPiece& piece, ImVec2 origin) {
    const Box place = Box::at({origin.x + fragment.place.left, origin.y + fragment.place.top}, fragment.place.size());
    const float size = Fonts::current().size(piece.face);
    ImGui::GetWindowDrawList()->AddText(Fonts::current().font(piece.face), size,
                                        {std::floor(place.left), std::floor(place.top + (place.height() - size) / 2)},
                                        ImGui::GetColorU32(piece.colour), fragment.text.begin(), fragment.text.end());
    return place;
}

} // namespace noiselab::ui
