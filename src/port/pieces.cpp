#include "port/pieces.hpp"

#include <algorithm>
#include <cassert>
#include <cctype>
#include <set>

namespace noiselab::port {
namespace {

using glsl::Token;
using glsl::TokenKind;
using glsl::Tokens;

bool isWordLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Joins the tokens with roughly the spaces that a person would write.
std::string spaced(Tokens tokens) {
    std::string text;
    for (const Token& token : tokens) {
        if (token.text.empty()) {
            continue;
        }
        const char first = token.text.front();
        const bool clings = text.empty() || std::string_view(",;)].").find(first) != std::string_view::npos ||
                            std::string_view("([.").find(text.back()) != std::string_view::npos ||
                            ((first == '(' || first == '[') && isWordLetter(text.back()));
        const bool numberBeside =
            token.kind == TokenKind::Number && !text.empty() && text.back() != '(' && text.back() != '[';
        text.append(clings && !numberBeside ? "" : " ").append(token.text);
    }
    return text;
}

/// Removes the tokens that came from `written[index]` from the front of `tokens`, and returns them.
Tokens takeTokensOf(std::size_t index, Tokens& tokens) {
    const auto end =
        std::ranges::find_if(tokens, [&](const Token& token) { return token.line != static_cast<int>(index); });
    const Tokens taken(tokens.begin(), end);
    tokens = tokens.subspan(taken.size());
    return taken;
}

/// A piece ends after the first written token that produced code. A macro that produces none joins the next piece.
std::size_t endOfCode(std::span<const glsl::Written> written, std::size_t begin, Tokens expanded) {
    const std::size_t last = expanded.empty() ? written.size() - 1 : expanded.front().line;
    std::size_t end = begin;
    while (end <= last && !written[end].inDirective) {
        ++end;
    }
    return end;
}

std::vector<Piece> splitIntoPieces(const WorkingCopy& copy, MacroUse macros) {
    const std::span written(copy.spelling.written);
    Tokens expanded = copy.spelling.expanded;
    Tokens edited = copy.code().tokens;
    std::vector<Piece> pieces;
    for (std::size_t begin = 0, end = 0; begin < written.size(); begin = end) {
        end = begin + 1;
        if (written[begin].token->kind == TokenKind::Comment) {
            pieces.push_back({PieceKind::Comment, written.subspan(begin, 1)});
        } else if (written[begin].inDirective) {
            while (end < written.size() && written[end].inDirective && !written[end].token->startsLine) {
                ++end;
            }
            pieces.push_back({PieceKind::Directive, written.subspan(begin, end - begin), macros == MacroUse::Keep});
        } else {
            end = endOfCode(written, begin, expanded);
            const Tokens before = takeTokensOf(end - 1, expanded);
            const Tokens after = takeTokensOf(end - 1, edited);
            const bool plain = end == begin + 1 && before.size() == 1 && before[0].is(written[begin].token->text);
            const bool asWritten = (plain || macros == MacroUse::Keep) && !after.empty() &&
                                   std::ranges::equal(before, after, {}, &Token::text, &Token::text);
            Piece& piece = pieces.emplace_back(Piece{PieceKind::Code, written.subspan(begin, end - begin)});
            if (!asWritten) {
                piece.rewritten = spaced(after);
            }
            piece.kept = asWritten || !piece.rewritten->empty();
        }
    }
    assert(edited.empty());
    return pieces;
}

/// Other hosts refuse reserved names and stray characters, and WebGL refuses `##`.
bool isPortable(const Piece& directive) {
    const auto refused = [](const glsl::Written& word) {
        const Token& token = *word.token;
        return token.is("##") || token.kind == TokenKind::Stray || token.kind == TokenKind::String;
    };
    const std::string_view name = directive.written.size() > 2 ? directive.written[2].token->text : "GL_";
    return !name.starts_with("GL_") && name.find("__") == std::string_view::npos &&
           std::ranges::none_of(directive.written, refused);
}

/// Keeps the user's macros, and those of our macros that the kept code still uses.
void chooseMacros(const WorkingCopy& copy, std::vector<Piece>& pieces) {
    std::multimap<std::string_view, Piece*> spare;
    std::vector<const Piece*> unread;
    for (Piece& piece : pieces) {
        if (piece.kind == PieceKind::Directive) {
            piece.kept = piece.kept && isPortable(piece);
            if (piece.kept && copy.isOurs(piece.first().file)) {
                piece.kept = false;
                spare.emplace(piece.written[2].token->text, &piece);
            }
        }
        if (piece.kept && !piece.rewritten) {
            unread.push_back(&piece);
        }
    }
    while (!unread.empty()) {
        const Piece& piece = *unread.back();
        unread.pop_back();
        for (const glsl::Written& word : piece.written) {
            for (auto macro = spare.extract(word.token->text); macro; macro = spare.extract(word.token->text)) {
                macro.mapped()->kept = true;
                unread.push_back(macro.mapped());
            }
        }
    }
}

/// A comment in our files belongs to the code on its line, or else to the paragraph below it. If there is no such
/// code, it is the file's header.
bool speaksOfKeptCode(std::span<const Piece> pieces, std::size_t index, const glsl::Source& source, bool fileIsKept) {
    const Gap gap = gapBefore(pieces[index].first(), source);
    if (gap.lineEnds == 0 && index > 0) {
        return pieces[index - 1].kept;
    }
    bool sawCode = false;
    for (const Piece& later : pieces.subspan(index + 1)) {
        const Gap before = gapBefore(later.first(), source);
        const bool atMargin = before.lineEnds > 0 && before.spaces.empty();
        const bool isComment = later.kind == PieceKind::Comment;
        if (atMargin && (before.lineEnds > 1 || (isComment && sawCode))) {
            break;
        }
        // A comment inside a function belongs to the next statement.
        if (!isComment && (later.kept || !gap.spaces.empty())) {
            return later.kept;
        }
        sawCode = sawCode || later.kind == PieceKind::Code;
    }
    return !sawCode && fileIsKept;
}

void chooseComments(const WorkingCopy& copy, std::vector<Piece>& pieces) {
    std::set<std::uint16_t> keptFiles;
    for (const Piece& piece : pieces) {
        if (piece.kind == PieceKind::Code && piece.kept) {
            keptFiles.insert(piece.first().file);
        }
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const std::uint16_t file = pieces[index].first().file;
        if (pieces[index].kind == PieceKind::Comment && copy.isOurs(file)) {
            pieces[index].kept = speaksOfKeptCode(pieces, index, *copy.read.source, keptFiles.contains(file));
        }
    }
}

} // namespace

std::vector<Piece> piecesOf(const WorkingCopy& copy, MacroUse macros) {
    std::vector<Piece> pieces = splitIntoPieces(copy, macros);
    chooseMacros(copy, pieces);
    chooseComments(copy, pieces);
    return pieces;
}

Gap gapBefore(const Token& token, const glsl::Source& source) {
    if (&token == source.files()[token.file].tokens.data()) {
        return {2};
    }
    const std::string_view bytes((&token - 1)->text.end(), token.text.begin());
    const auto lineEnds = std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r'));
    Gap gap{static_cast<int>(std::min<std::ptrdiff_t>(lineEnds, 2))};
    for (const char byte : bytes.substr(bytes.find_last_of("\r\n") + 1)) {
        // Every character but a tab becomes one space.
        if ((byte & 0xc0) != 0x80 || gap.spaces.empty()) {
            gap.spaces += byte == '\t' ? '\t' : ' ';
        }
    }
    return gap;
}

bool wouldMerge(char left, char right) {
    constexpr std::string_view operators = "+-*/%<>=!&|^";
    return (isWordLetter(left) && isWordLetter(right)) ||
           (operators.find(left) != std::string_view::npos && operators.find(right) != std::string_view::npos);
}

} // namespace noiselab::port
