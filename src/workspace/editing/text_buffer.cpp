#include "workspace/editing/text_buffer.hpp"

#include "workspace/editing/field_text.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

/// Converts `bytes` to field text until `shown` is `length` long. Returns the number of bytes that it converted.
std::size_t showUntil(std::string_view bytes, std::size_t length, std::string& shown) {
    std::size_t taken = bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    while (taken < bytes.size() && shown.size() < length) {
        const std::string_view rest = bytes.substr(taken);
        if (rest[0] == '\r') {
            shown += '\n';
            taken += rest.starts_with("\r\n") ? 2 : 1;
        } else {
            taken += appendFieldText(rest, length - shown.size(), shown);
        }
    }
    return taken;
}

std::string toBytes(std::string_view shown, std::string_view lineEnd) {
    std::string bytes;
    for (const char byte : fromFieldText(shown)) {
        bytes += byte == '\n' ? lineEnd : std::string_view(&byte, 1);
    }
    return bytes;
}

std::string_view lineEndOf(std::string_view bytes) {
    const std::string_view rest = bytes.substr(std::min(bytes.find_first_of("\r\n"), bytes.size()));
    if (rest.starts_with("\r\n")) {
        return "\r\n";
    }
    return rest.starts_with('\r') ? "\r" : "\n";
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

std::size_t TextBuffer::shownOffset(std::size_t byteOffset) const {
    std::string before;
    showUntil(std::string_view(bytes_).substr(0, byteOffset), std::string::npos, before);
    return std::min(before.size(), shown_.size());
}

TextBuffer::Splice TextBuffer::spliceFor(std::string_view text, std::optional<std::size_t> cursor) const {
    const auto [start, end] = sharedEnds(shown_, text, text.size() - std::min(cursor.value_or(0), text.size()));
    const std::size_t at = byteOffset(start);
    return {at, bytes_.substr(at, byteOffset(shown_.size() - end) - at),
            toBytes(text.substr(start, text.size() - end - start), lineEndOf(bytes_))};
}

void TextBuffer::editShown(std::string_view text, Undo undo, std::optional<std::size_t> cursor) {
    record(spliceFor(text, cursor), undo);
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
    if (!joins) {
        done_.emplace_back();
    }
    done_.back().push_back(std::move(splice));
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
    return shownOffset(reverse.back().at + reverse.back().inserted.size());
}

std::optional<std::size_t> TextBuffer::undo() {
    return revert(done_, undone_);
}

std::optional<std::size_t> TextBuffer::redo() {
    return revert(undone_, done_);
}

} // namespace noiselab
