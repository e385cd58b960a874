#include "workspace/text_buffer.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";
/// Byte b stands as U+F700 + b.
constexpr char32_t firstStandIn = 0xF700;

bool isStandIn(char32_t codePoint) {
    return codePoint >= firstStandIn && codePoint < firstStandIn + 256;
}

/// Appends how the front of `bytes` is shown, and returns how many bytes that covers: a run of plain ASCII of at
/// most `mostPlain`, or one other character.
std::size_t showFront(std::string_view bytes, std::size_t mostPlain, std::string& shown) {
    const auto isPlain = [](char byte) { return (byte >= ' ' && byte < 0x7f) || byte == '\n' || byte == '\t'; };
    const std::string_view front = bytes.substr(0, mostPlain);
    if (const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(front, isPlain) - front.begin());
        plain > 0) {
        shown += front.substr(0, plain);
        return plain;
    }
    if (bytes[0] == '\r') {
        shown += '\n';
        return bytes.starts_with("\r\n") ? 2 : 1;
    }
    // ImGui's fields hold 16 bits a character.
    const auto character = firstCharacter(bytes);
    if (character && character->codePoint >= 0x80 && character->codePoint <= 0xFFFD &&
        !isStandIn(character->codePoint)) {
        shown += bytes.substr(0, character->bytes);
        return character->bytes;
    }
    const char32_t standIn = firstStandIn + static_cast<unsigned char>(bytes[0]);
    shown += {'\xEF', static_cast<char>(0x80 | ((standIn >> 6) & 0x3F)), static_cast<char>(0x80 | (standIn & 0x3F))};
    return 1;
}

/// Shows `bytes` until the text is `length` long, and returns how many that took.
std::size_t showUntil(std::string_view bytes, std::size_t length, std::string& shown) {
    std::size_t taken = bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    while (taken < bytes.size() && shown.size() < length) {
        taken += showFront(bytes.substr(taken), length - shown.size(), shown);
    }
    return taken;
}

std::string toBytes(std::string_view shown, std::string_view lineEnd) {
    std::string bytes;
    while (!shown.empty()) {
        const Character character = firstCharacter(shown).value_or(Character{0, 1});
        if (isStandIn(character.codePoint)) {
            bytes += static_cast<char>(character.codePoint - firstStandIn);
        } else {
            bytes += shown[0] == '\n' ? lineEnd : shown.substr(0, character.bytes);
        }
        shown.remove_prefix(character.bytes);
    }
    return bytes;
}

std::string_view lineEndOf(std::string_view bytes) {
    const std::string_view rest = bytes.substr(std::min(bytes.find_first_of("\r\n"), bytes.size()));
    return rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
}

/// How many bytes two texts share at the start and at the end, in whole characters.
std::pair<std::size_t, std::size_t> sharedEnds(std::string_view before, std::string_view after, std::size_t mostAtEnd) {
    const auto inCharacter = [](std::string_view text, std::size_t at) {
        return at < text.size() && (text[at] & 0xC0) == 0x80;
    };
    const auto backwards = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());
    std::size_t end = std::min(static_cast<std::size_t>(backwards.first - before.rbegin()), mostAtEnd);
    while (end > 0 && inCharacter(after, after.size() - end)) {
        --end;
    }
    before.remove_suffix(end);
    after.remove_suffix(end);
    auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (start > 0 && inCharacter(after, start)) {
        --start;
    }
    return {start, end};
}

} // namespace

TextBuffer::TextBuffer(std::string bytes) : bytes_(std::move(bytes)) {
    refresh();
}

void TextBuffer::refresh() {
    shown_.clear();
    showUntil(bytes_, std::string::npos, shown_);
    ++revision_;
}

std::size_t TextBuffer::byteOffset(std::size_t shownOffset) const {
    std::string shown;
    return showUntil(bytes_, shownOffset, shown);
}

void TextBuffer::editShown(std::string_view text, Undo undo, std::optional<std::size_t> cursor) {
    const auto [start, end] = sharedEnds(shown_, text, text.size() - std::min(cursor.value_or(0), text.size()));
    const std::size_t at = byteOffset(start);
    record({at, bytes_.substr(at, byteOffset(shown_.size() - end) - at),
            toBytes(text.substr(start, text.size() - end - start), lineEndOf(bytes_))},
           undo);
}

void TextBuffer::replaceBytes(std::string_view bytes) {
    const auto [start, end] = sharedEnds(bytes_, bytes, bytes.size());
    record({start, bytes_.substr(start, bytes_.size() - end - start),
            std::string(bytes.substr(start, bytes.size() - end - start))},
           Undo::OwnStep);
}

void TextBuffer::record(Splice splice, Undo undo) {
    if (splice.removed == splice.inserted) {
        return;
    }
    const bool small = splice.inserted.size() + splice.removed.size() <= 16 &&
                       splice.inserted.find_first_of("\r\n") == std::string::npos;
    const Splice* last = done_.empty() ? nullptr : &done_.back().back();
    const bool adjoins = last != nullptr && splice.at + splice.removed.size() == last->at + last->inserted.size();
    const bool joins =
        last != nullptr && (undo == Undo::SameStep || (undo == Undo::IfTyping && typing_ && small && adjoins));
    typing_ = undo == Undo::IfTyping && small;

    bytes_.replace(splice.at, splice.removed.size(), splice.inserted);
    (joins ? done_.back() : done_.emplace_back()).push_back(std::move(splice));
    constexpr std::size_t mostSteps = 1000;
    if (done_.size() > mostSteps) {
        done_.erase(done_.begin());
    }
    undone_.clear();
    refresh();
}

std::optional<std::size_t> TextBuffer::revert(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    Step& reverse = to.emplace_back();
    std::ranges::reverse(from.back());
    for (Splice& splice : from.back()) {
        bytes_.replace(splice.at, splice.inserted.size(), splice.removed);
        reverse.push_back({splice.at, std::move(splice.inserted), std::move(splice.removed)});
    }
    from.pop_back();
    typing_ = false;
    refresh();
    std::string before;
    showUntil(std::string_view(bytes_).substr(0, reverse.back().at + reverse.back().inserted.size()), std::string::npos,
              before);
    return std::min(before.size(), shown_.size());
}

std::optional<std::size_t> TextBuffer::undo() {
    return revert(done_, undone_);
}

std::optional<std::size_t> TextBuffer::redo() {
    return revert(undone_, done_);
}

} // namespace noiselab
