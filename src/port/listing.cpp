#include "port/listing.hpp"

#include "base/text.hpp"
#include "glsl/preprocess/private_paths.hpp"

#include <algorithm>
#include <set>

namespace noiselab::port {
namespace {

/// Removes a `@default`. Its value is out of date, and would override the initialiser when noiselab opens the file.
std::string withoutDefault(std::string comment) {
    const std::size_t start = comment.find("@default(");
    const std::size_t close = comment.find(')', start);
    if (close != std::string::npos) {
        comment.erase(start, std::min(comment.find_first_not_of(' ', close + 1), comment.size()) - start);
    }
    return trim(comment) == "//" ? "" : std::string(trim(comment));
}

/// Makes a comment safe for any host. Line ends become LF. Hosts disagree on what a backslash before a line end means,
/// and three.js follows an `#include` even inside a comment.
std::string portableComment(std::string_view written) {
    std::string comment =
        replaceAll(replaceAll(replaceAll(written, "\r\n", "\n"), "\r", "\n"), "#include", "# include");
    std::ranges::replace(comment, '\0', ' ');
    if (comment.starts_with("//")) {
        comment = replaceAll(comment, "\\\n", "\n//");
        if (trim(comment).ends_with('\\')) {
            comment += " //";
        }
    }
    return comment;
}

class Lister {
public:
    explicit Lister(const WorkingCopy& copy) : copy_(copy) {
        for (const Port& port : copy.ports) {
            const glsl::Token& end = *copy.spelling.written[copy.code().tokens[copy.variableOf(port).end].line].token;
            portLines_.emplace(end.file, end.line);
        }
    }

    Listing run(MacroUse macros) {
        listing_.lines.resize(copy_.spelling.written.size());
        append(copy_.hostMacros + copy_.opening);
        for (const Piece& piece : piecesOf(copy_, macros)) {
            addPiece(piece);
            const auto first = piece.written.data() - copy_.spelling.written.data();
            std::fill_n(listing_.lines.begin() + first, piece.written.size(), line_);
        }
        append("\n" + copy_.ending);
        return std::move(listing_);
    }

private:
    void append(std::string_view text) {
        listing_.text += text;
        line_ += static_cast<int>(std::ranges::count(text, '\n'));
    }

    /// When a token is left out, the next token takes its place on the line.
    void passGap(const glsl::Token& token) {
        const Gap gap = gapBefore(token, *copy_.read.source);
        if (gap.lineEnds > 0 || gap_.lineEnds == 0) {
            gap_ = {std::max(gap.lineEnds, gap_.lineEnds), gap.spaces};
        }
    }

    void write(std::string_view text, bool edited) {
        const std::string& before = listing_.text;
        int had = 0;
        if (before.empty()) {
            had = 2;
        } else if (before.ends_with('\n')) {
            had = 1;
        }
        const int wanted = std::max(gap_.lineEnds, mustEndLine_ ? 1 : 0);
        append(std::string(std::max(wanted - had, 0), '\n') + gap_.spaces);
        if ((edited || lastEdited_) && !before.empty() && wouldMerge(before.back(), text.front())) {
            append(" ");
        }
        append(text);
        gap_ = {};
        mustEndLine_ = false;
        lastEdited_ = edited;
    }

    void addComment(const glsl::Token& token) {
        const bool besideSampler = glsl::isBesideSampler(token, copy_.read.source->files()[token.file].tokens);
        std::string comment = portableComment(glsl::commentWithoutFolders(token, besideSampler));
        if (portLines_.contains({token.file, token.line})) {
            comment = withoutDefault(comment);
        }
        if (!comment.empty()) {
            // The comment beside a directive stays beside it.
            if (afterDirective_ && gap_.lineEnds == 0) {
                mustEndLine_ = false;
            }
            write(comment, true);
            mustEndLine_ = afterDirective_ || comment.starts_with("//");
        }
    }

    /// Writes the directive on one line, because GLSL 3.30 has no line continuation.
    void addDirective(const Piece& piece) {
        const std::string_view name = piece.written[2].token->text;
        const bool defines = piece.written[1].token->is("define");
        std::string text = defines && !defined_.insert(name).second ? fmt::format("#undef {}\n#", name) : "#";
        if (!defines) {
            defined_.erase(name);
        }
        for (std::size_t index = 1; index < piece.written.size(); ++index) {
            const glsl::Token& token = *piece.written[index].token;
            const bool touches = piece.written[index - 1].token->text.end() == token.text.begin();
            text.append(touches ? "" : " ").append(token.text);
        }
        mustEndLine_ = true;
        write(text, false);
        mustEndLine_ = true;
    }

    void addPiece(const Piece& piece) {
        if (piece.kind == PieceKind::Code && piece.kept && !piece.rewritten) {
            afterDirective_ = false;
            for (const glsl::Written& word : piece.written) {
                passGap(*word.token);
                if (word.token->kind == glsl::TokenKind::Comment) {
                    addComment(*word.token);
                } else {
                    write(word.token->text, false);
                }
            }
            return;
        }
        passGap(piece.first());
        if (!piece.kept) {
            lastEdited_ = true;
            return;
        }
        if (piece.kind == PieceKind::Comment) {
            addComment(piece.first());
        } else if (piece.kind == PieceKind::Directive) {
            addDirective(piece);
        } else {
            write(piece.rewritten.value_or(""), true);
        }
        afterDirective_ = piece.kind == PieceKind::Directive;
    }

    const WorkingCopy& copy_;
    std::set<std::pair<std::uint16_t, int>> portLines_;
    std::set<std::string_view> defined_;
    Listing listing_;
    int line_ = 1;
    Gap gap_;
    bool mustEndLine_ = false;
    bool lastEdited_ = false;
    bool afterDirective_ = false;
};

/// Whether a host's preprocessor would make the same code of both.
bool meanTheSame(const std::string& withMacros, const std::string& without) {
    glsl::Source source;
    const auto tokensOf = [&](const std::string& text) -> Result<glsl::Preprocessed> {
        const auto file = source.add({.bytes = text});
        RETURN_IF_FAILED(file);
        return glsl::preprocess(source, std::span(&*file, 1), {}, {});
    };
    const auto one = tokensOf(withMacros);
    const auto other = tokensOf(without);
    return one && other && std::ranges::equal(one->tokens, other->tokens, {}, &glsl::Token::text, &glsl::Token::text);
}

} // namespace

Listing list(const WorkingCopy& copy, MacroUse macros) {
    Listing without = Lister(copy).run(MacroUse::Expand);
    if (macros == MacroUse::Expand) {
        return without;
    }
    Listing withMacros = Lister(copy).run(MacroUse::Keep);
    // The host may refuse a macro, or a macro may replace a word that we added.
    return meanTheSame(withMacros.text, without.text) ? std::move(withMacros) : std::move(without);
}

Location locate(const WorkingCopy& copy, const Listing& listing, int line) {
    const glsl::Source& source = *copy.read.source;
    // A token that is left out gets the line of the token before it, so the first token of a line was really written.
    const auto first = std::ranges::find(listing.lines, line);
    if (first == listing.lines.end() || copy.spelling.written[first - listing.lines.begin()].token->file == 0) {
        return {source.files()[copy.read.entry].text.name};
    }
    const glsl::Token& token = *copy.spelling.written[first - listing.lines.begin()].token;
    return source.locate(token.file, token.line);
}

} // namespace noiselab::port
