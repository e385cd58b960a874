#include "workspace/text/text_buffer.hpp"

#include "workspace/text/field_text.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

std::size_t startOfText(std::string_view bytes) {
    return bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

/// Converts `bytes` from `taken` on, until `shown` is `length` long. Returns where in `bytes` it stopped.
std::size_t showUntil(std::string_view bytes, std::size_t taken, std::size_t length, std::string& shown) {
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

std::string shownTextOf(std::string_view bytes) {
    std::string shown;
    shown.reserve(bytes.size());
    showUntil(bytes, startOfText(bytes), std::string::npos, shown);
    return shown;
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

/// The one change, in whole characters, that covers all that differs between two texts.
Change differenceOf(std::string_view before, std::string_view after) {
    const auto inCharacter = [](std::string_view text, std::size_t at) {
        return at < text.size() && (text[at] & 0xC0) == 0x80;
    };
    const auto backwards = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());
    auto end = static_cast<std::size_t>(backwards.first - before.rbegin());
    while (end > 0 && inCharacter(after, after.size() - end)) {
        --end;
    }
    before.remove_suffix(end);
    after.remove_suffix(end);
    auto start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (start > 0 && inCharacter(after, start)) {
        --start;
    }
    return {{start, before.size()}, after.size() - start};
}

bool looksLikeTyping(const TextBuffer::Splice& splice) {
    constexpr std::size_t mostBytes = 16;
    return splice.inserted.size() + splice.removed.size() <= mostBytes &&
           splice.inserted.find_first_of("\r\n") == std::string::npos;
}

} // namespace

TextBuffer::TextBuffer(std::string bytes) : bytes_(std::move(bytes)), shown_(shownTextOf(bytes_)) {}

std::size_t TextBuffer::byteOffset(std::size_t shownOffset) const {
    std::string shown;
    return showUntil(bytes_, startOfText(bytes_), shownOffset, shown);
}

std::size_t TextBuffer::shownOffset(std::size_t byteOffset) const {
    if (bytes_ == shown_) {
        return std::min(byteOffset, shown_.size());
    }
    return std::min(shownTextOf(std::string_view(bytes_).substr(0, byteOffset)).size(), shown_.size());
}

TextBuffer::Splices TextBuffer::splicesFor(std::span<const Replacement> replacements) const {
    const std::string_view lineEnd = lineEndOf(bytes_);
    Splices splices;
    std::string passed;
    std::size_t end = startOfText(bytes_);
    for (const auto& [span, text] : replacements) {
        const std::size_t start = showUntil(bytes_, end, span.from, passed);
        end = showUntil(bytes_, start, span.to, passed);
        if (span.in(shown_) != text) {
            splices.push_back({start, bytes_.substr(start, end - start), toBytes(text, lineEnd)});
        }
    }
    std::ranges::reverse(splices);
    return splices;
}

void TextBuffer::apply(const Edit& edit, Undo undo) {
    Patch patch{splicesFor(edit.replacements), changesOf(edit.replacements)};
    if (!patch.splices.empty()) {
        record(std::move(patch), edit.carets, undo);
        return;
    }
    // Typing over a closing bracket changes no text, and the step goes on after it.
    const bool goesOn = typing_ && undo == Undo::IfTyping && done_.back().after == carets_;
    select(edit.carets);
    if (goesOn) {
        done_.back().after = carets_;
    }
}

void TextBuffer::splice(Splices splices) {
    record({std::move(splices), {}}, std::nullopt, Undo::OwnStep);
}

void TextBuffer::replaceBytes(std::string_view bytes) {
    if (bytes != bytes_) {
        const Change change = differenceOf(bytes_, bytes);
        splice({{change.span.from, std::string(change.span.in(bytes_)),
                 std::string(bytes.substr(change.span.from, change.length))}});
    }
}

void TextBuffer::write(Patch& patch) {
    for (const Splice& splice : patch.splices) {
        bytes_.replace(splice.at, splice.removed.size(), splice.inserted);
    }
    const std::string before = std::exchange(shown_, shownTextOf(bytes_));
    // Bytes that come together may show as something new, as a CR and an LF do.
    if (patch.changes.empty() || placeAfter(patch.changes, before.size()) != shown_.size()) {
        patch.changes = {differenceOf(before, shown_)};
    }
    log_.add(patch.changes, before, shown_);
}

void TextBuffer::record(Patch patch, const std::optional<Carets>& after, Undo undo) {
    const bool types = undo == Undo::IfTyping && std::ranges::all_of(patch.splices, looksLikeTyping);
    const bool joins =
        !done_.empty() && (undo == Undo::SameStep || (types && typing_ && done_.back().after == carets_));
    typing_ = types;
    if (!joins) {
        done_.push_back({.before = carets_});
    }
    write(patch);
    for (Caret& caret : carets_) {
        caret = {placeAfter(patch.changes, caret.anchor), placeAfter(patch.changes, caret.at)};
    }
    select(after.value_or(carets_));
    done_.back().patches.push_back(std::move(patch));
    done_.back().after = carets_;
    constexpr std::size_t mostSteps = 1000;
    if (done_.size() > mostSteps) {
        done_.erase(done_.begin());
    }
    undone_.clear();
}

bool TextBuffer::revert(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return false;
    }
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::ranges::reverse(step.patches);
    for (Patch& patch : step.patches) {
        std::ranges::reverse(patch.splices);
        for (Splice& splice : patch.splices) {
            std::swap(splice.removed, splice.inserted);
        }
        patch.changes = inverseOf(patch.changes);
        write(patch);
    }
    std::swap(step.before, step.after);
    select(step.after);
    typing_ = false;
    return true;
}

bool TextBuffer::undo() {
    return revert(done_, undone_);
}

bool TextBuffer::redo() {
    return revert(undone_, done_);
}

} // namespace noiselab
