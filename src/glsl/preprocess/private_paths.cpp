#include "glsl/preprocess/private_paths.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <locale>

namespace noiselab::glsl {
namespace {

constexpr std::string_view slashes = "/\\";

bool isKnownExtension(std::string_view extension) {
    constexpr auto known = std::to_array<std::string_view>(
        {"png",  "jpg", "jpeg", "hdr",  "exr",  "bmp",  "dds", "gif", "ktx", "tga", "tif",  "tiff",
         "webp", "psd", "obj",  "glsl", "frag", "vert", "fs",  "vs",  "fsh", "vsh", "hlsl", "json"});
    return std::ranges::count(known, lowercase(extension)) != 0;
}

/// Returns the end of the first file name at or after `from` that has a known extension.
std::size_t endOfFileName(std::string_view text, std::size_t from) {
    const auto isLetterOrDigit = [](char letter) { return std::isalnum(letter, std::locale::classic()); };
    for (std::size_t dot = text.find('.', from); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
        const std::string_view rest = text.substr(dot + 1);
        const std::string_view extension(rest.begin(), std::ranges::find_if_not(rest, isLetterOrDigit));
        if (isKnownExtension(extension)) {
            return dot + 1 + extension.size();
        }
    }
    return std::string_view::npos;
}

bool isWebAddress(std::string_view word) {
    return (word.find("://") != std::string_view::npos && !word.starts_with("file:")) || word.starts_with("www.");
}

/// Returns the start of the path at the end of `text`. A folder's name may hold spaces and brackets, so the path
/// starts at the first word with a slash, or after the quote or bracket that encloses that word.
std::size_t startOfPath(std::string_view text) {
    constexpr std::string_view openers = "\"'<(";
    std::size_t start = text.find_last_of("\"<\r\n") + 1;
    for (std::size_t word = start; word < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t", word), text.size());
        const std::string_view letters = text.substr(word, end - word);
        const std::size_t slash = letters.find_first_of(slashes);
        if (isWebAddress(letters)) {
            start = end;
        } else if (letters.find_first_not_of("/\\*") != std::string_view::npos && slash != std::string_view::npos) {
            const std::size_t opener = text.substr(0, word + slash).find_last_of(openers);
            const bool isOpen = opener != std::string_view::npos && opener + 1 >= start &&
                                (opener >= word || text[opener] != '\'') && text.find(')', opener) >= word + slash;
            return isOpen ? opener + 1 : word;
        }
        word = end + 1;
    }
    return text.size();
}

std::string textWithoutFolders(std::string_view text) {
    std::string kept;
    std::size_t done = 0;
    for (std::size_t end = endOfFileName(text, 0); end != std::string_view::npos; end = endOfFileName(text, done)) {
        const std::string_view piece = text.substr(done, end - done);
        const std::size_t start = startOfPath(piece);
        kept.append(piece.substr(0, start)).append(withoutFolder(piece.substr(start)));
        done = end;
    }
    return kept.append(text.substr(done));
}

} // namespace

std::string_view withoutFolder(std::string_view path) {
    return path.substr(path.find_last_of(slashes) + 1);
}

std::string commentWithoutFolders(const Token& comment, bool besideSampler) {
    const std::string_view inner = innerText(comment);
    if (inner.empty()) {
        return std::string(comment.text);
    }
    const bool isOnePath =
        besideSampler && !isWebAddress(inner) && isKnownExtension(inner.substr(inner.rfind('.') + 1));
    return fmt::format("{}{}{}", std::string_view(comment.text.begin(), inner.begin()),
                       isOnePath ? std::string(withoutFolder(inner)) : textWithoutFolders(inner),
                       std::string_view(inner.end(), comment.text.end()));
}

bool isBesideSampler(const Token& comment, Tokens tokens) {
    return std::ranges::any_of(tokensOnLine(tokens, comment.line),
                               [](const Token& token) { return token.text.starts_with("sampler"); });
}

} // namespace noiselab::glsl
