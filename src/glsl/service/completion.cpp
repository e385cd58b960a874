#include "glsl/service/completion.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "glsl/service/candidates.hpp"
#include "glsl/service/name_help.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

bool isWordByte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
}

/// The caret is in a `//` comment even at its end.
const Token* commentAround(const Caret& caret) {
    const Token& token = tokenAt(caret.tokens(), caret.nextToken() - 1);
    if (token.kind == TokenKind::Stray && token.is("/*")) {
        return &token;
    }
    if (token.kind != TokenKind::Comment) {
        return nullptr;
    }
    return caret.offset < caret.spanOf(token.text).end + (token.text.starts_with("//") ? 1 : 0) ? &token : nullptr;
}

/// The `#`, if the caret is on a directive's line after it.
std::optional<TokenIndex> directiveBefore(const Caret& caret) {
    const TokenIndex last = codeBefore(caret.tokens(), caret.nextToken());
    const auto hash = directiveAround(caret.tokens(), last);
    if (!hash) {
        return std::nullopt;
    }
    const std::size_t end = std::min(caret.spanOf(caret.tokens()[last].text).end, caret.offset);
    const std::string_view gap = caret.text().substr(end, caret.offset - end);
    const bool lineGoesOn = gap.find_first_of("\r\n") == std::string_view::npos || trim(gap) == "\\";
    return lineGoesOn ? hash : std::nullopt;
}

void addHints(Candidates& candidates, const Caret& start, const Token& comment) {
    const bool isBesideCode = tokensOnLine(start.tokens(), comment.line).front().kind != TokenKind::Comment;
    const std::string_view before = start.text().substr(0, start.offset);
    const bool startsHint = before.ends_with('@') && !isWordByte(before[before.size() - 2]);
    if (!isBesideCode || !startsHint) {
        return;
    }
    for (const std::string& word : hintWords()) {
        candidates.add(word, Candidates::Rank::Local, [&word] {
            return Description{NameKind::Hint, "@" + word, helpForHint(word)};
        });
    }
}

void addSwizzles(Candidates& candidates, Type owner) {
    const auto add = [&](const std::string& letters) {
        if (!swizzleOf(letters, owner.rows).empty() && letters.starts_with(candidates.typed())) {
            const std::string type = nameOfBuiltIn(Type::numeric(owner.component, static_cast<int>(letters.size())));
            candidates.add(letters, Candidates::Rank::Local, [=] {
                return Description{NameKind::Member, fmt::format("{} {}", type, letters)};
            });
        }
    };
    const std::string typed(candidates.typed());
    add(typed);
    for (const std::string_view usual : split("x,y,z,w,xy,xz,yz,zw,yx,xyz,xyzw,r,g,b,a,rg,rgb,rgba", ',')) {
        add(std::string(usual));
    }
    for (const char letter : std::string_view(typed.empty() ? "" : "xyzwrgbastpq")) {
        add(typed + letter);
    }
}

void addMembers(Candidates& candidates, const Reading& reading, Type owner) {
    if (owner.isVector()) {
        addSwizzles(candidates, owner);
    } else if (owner.kind == TypeKind::Array) {
        candidates.add("length", Candidates::Rank::Local, [] {
            return Description{NameKind::Function, "int length()"};
        });
    } else if (owner.kind == TypeKind::Struct) {
        for (const std::size_t member : reading.code.tree.structures[owner.index].members) {
            const Token& name = reading.code.tokens[reading.code.tree.variables[member].name];
            candidates.add(name.text, Candidates::Rank::Local, [&reading, &name, member] {
                return describeSymbol(reading, {Symbol::Kind::Variable, member}, name);
            });
        }
    }
}

/// A path that is not closed yet is no token, so this reads the line's bytes.
Completions completeInclude(const Caret& caret, TokenIndex hash, const IncludePaths& paths,
                            const FolderLister& listFolder) {
    const std::size_t lineStart = caret.spanOf(caret.tokens()[hash].text).begin;
    const std::string_view line = caret.text().substr(lineStart, caret.offset - lineStart);
    const std::size_t open = line.find_first_of("\"<");
    if (!listFolder || open == std::string_view::npos ||
        line.find_first_of("\">", open + 1) != std::string_view::npos) {
        return {{caret.offset, caret.offset}};
    }
    const std::string_view path = line.substr(open + 1);
    const std::string_view typed = path.substr(path.rfind('/') + 1);
    const std::string_view folderTyped = path.substr(0, path.size() - typed.size());
    const SourceText& includer = caret.sourceFile().text;
    Candidates candidates(typed);
    for (const std::filesystem::path& folder : includeFoldersOf(includer, paths)) {
        const std::filesystem::path listed = (folder.empty() ? "." : folder) / folderTyped;
        std::vector<std::string> names = listFolder(listed);
        std::ranges::sort(names);
        for (const std::string& name : names) {
            const bool isFolder = name.ends_with('/');
            const bool isCode =
                std::ranges::count(split(".glsl,.frag,.vert,.fs,.vs,.h,.inc,.glslinc", ','), extensionOf(name)) != 0;
            const bool isOwnPart = folder == paths.library && folderTyped.empty() && name != "noiselab/";
            const bool isItself = (listed / name).lexically_normal() == includer.path.lexically_normal();
            if ((isFolder || isCode) && !name.starts_with('.') && !isOwnPart && !isItself && isUtf8(name)) {
                candidates.addWord(name, Candidates::Rank::Local, isFolder ? NameKind::Folder : NameKind::File);
            }
        }
    }
    return {caret.spanOf(typed), candidates.takeBest()};
}

bool isTypeName(const Code& code, std::string_view word) {
    return builtInType(word).isKnown() || std::ranges::any_of(code.tree.structures, [&](const Structure& structure) {
               return structure.name && code.text(*structure.name) == word;
           });
}

void addNamesInCode(Candidates& candidates, const Caret& start, const LibraryIndex* library) {
    const TokenIndex last = codeBefore(start.tokens(), start.nextToken());
    const Token& before = tokenAt(start.tokens(), last);
    if (before.is(".")) {
        addMembers(candidates, start.reading, typeBeforeDot(start, last));
    } else if (before.line != start.line() || !isTypeName(start.reading.code, before.text)) {
        addNamesInScope(candidates, start, library);
    } else if (tokenAt(start.tokens(), last - 1).is("uniform")) {
        // After any other type a new name is being made up, and a list would only be in the way.
        addUndeclaredUniforms(candidates, start, before.text);
    }
}

void addNamesInDirective(Candidates& candidates, const Caret& start, TokenIndex hash, const LibraryIndex* library) {
    const TokenIndex index = start.nextToken();
    const Token& directive = tokenAt(start.tokens(), hash + 1);
    if (index == hash + 1) {
        for (const std::string_view word :
             split("include,define,if,ifdef,ifndef,else,elif,endif,undef,version,extension,pragma,error", ',')) {
            candidates.addWord(word, Candidates::Rank::Local, NameKind::Keyword);
        }
    } else if (directive.is("define") && index > hash + 2) {
        addNamesInCode(candidates, start, library);
    } else if (directive.text.starts_with("if") || directive.is("elif") || directive.is("undef")) {
        addMacros(candidates, start);
    }
}

} // namespace

Completions completionsAt(const Analysis& analysis, std::size_t offset, const FolderLister& listFolder) {
    const auto caret = analysis.caretAt(offset);
    if (!caret) {
        return {};
    }
    Span typed{caret->offset, caret->offset};
    while (typed.begin > 0 && isWordByte(caret->text()[typed.begin - 1])) {
        --typed.begin;
    }
    const Caret start = caret->movedTo(typed.begin);
    const Token& last = tokenAt(caret->tokens(), caret->nextToken() - 1);
    const auto hash = directiveBefore(start);
    Candidates candidates(caret->text().substr(typed.begin, typed.end - typed.begin));
    if (const Token* comment = commentAround(*caret)) {
        addHints(candidates, start, *comment);
    } else if (hash && start.nextToken() > *hash + 1 &&
               (caret->tokens()[*hash + 1].is("include") || tokenAt(caret->tokens(), *hash + 2).is("include"))) {
        return completeInclude(*caret, *hash, analysis.request.options.includePaths, listFolder);
    } else if (last.kind == TokenKind::Number && caret->offset <= caret->spanOf(last.text).end) {
        return {typed};
    } else if (hash) {
        addNamesInDirective(candidates, start, *hash, analysis.request.library.get());
    } else {
        addNamesInCode(candidates, start, analysis.request.library.get());
    }
    return {typed, candidates.takeBest()};
}

} // namespace noiselab::glsl::service
