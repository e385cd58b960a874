#include "lsp/positions.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

#include <algorithm>

namespace noiselab::lsp {
namespace {

/// Takes one character off `text`, and returns its UTF-16 length. A byte of another encoding counts as one.
int takeCharacter(std::string_view& text) {
    const auto character = static_cast<unsigned char>(text[0]) < 0x80 ? std::nullopt : firstCharacter(text);
    text.remove_prefix(character ? character->bytes : 1);
    return character && character->codePoint > 0xffff ? 2 : 1;
}

} // namespace

Positions::Positions(std::string_view text, std::size_t start) : text_(text), lineStarts_{start} {
    for (std::string_view rest = text.substr(start); !rest.empty();) {
        const std::size_t before = rest.size();
        if (takeLine(rest).size() < before) {
            lineStarts_.push_back(text.size() - rest.size());
        }
    }
}

std::size_t Positions::offsetOf(const Json& position) const {
    const std::size_t line = std::max(intOfJson(position.at("line")), 0);
    int units = intOfJson(position.at("character"));
    if (line >= lineStarts_.size()) {
        return text_.size();
    }
    std::string_view rest = text_.substr(lineStarts_[line]);
    while (units > 0 && !rest.empty() && rest[0] != '\r' && rest[0] != '\n') {
        units -= takeCharacter(rest);
    }
    return text_.size() - rest.size();
}

Json Positions::positionOf(std::size_t offset) const {
    offset = std::max(offset, lineStarts_.front());
    const std::size_t line = std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin() - 1;
    int units = 0;
    for (std::string_view rest = text_.substr(lineStarts_[line], offset - lineStarts_[line]); !rest.empty();) {
        units += takeCharacter(rest);
    }
    return {{"line", line}, {"character", units}};
}

Json Positions::rangeOf(service::Span span) const {
    return {{"start", positionOf(span.begin)}, {"end", positionOf(span.end)}};
}

Json Positions::editOf(const service::TextEdit& edit) const {
    return {{"range", rangeOf(edit.span)}, {"newText", edit.text}};
}

} // namespace noiselab::lsp
