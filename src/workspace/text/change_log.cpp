#include "workspace/text/change_log.hpp"

#include "base/text.hpp"

namespace noiselab {
namespace {

/// Moving a line removes it in one change, and inserts it in the one before or after.
void noteMoves(std::vector<Change>& changes, std::string_view before, std::string_view after) {
    const std::vector<Change> inverse = inverseOf(changes);
    for (std::size_t removal = 0; removal < changes.size(); ++removal) {
        Change& change = changes[removal];
        const std::string_view removed = change.span.in(before);
        if (change.length > 0 || removed.find('\n') == std::string_view::npos) {
            continue;
        }
        for (const std::size_t other : {removal - 1, removal + 1}) {
            if (other >= changes.size() || changes[other].length != removed.size()) {
                continue;
            }
            const std::string_view inserted = inverse[other].span.in(after);
            if (!trim(removed).empty() && trim(removed) == trim(inserted)) {
                change.movedTo = (trim(inserted).data() - after.data()) - (trim(removed).data() - removed.data());
            }
        }
    }
}

std::optional<TextSpan> spanAfter(std::span<const Change> changes, TextSpan span) {
    const std::size_t from = placeAfter(changes, span.from);
    if (span.empty()) {
        return TextSpan{from, from};
    }
    const auto removes = [&](const Change& change) {
        return !change.movedTo && change.span.from <= span.from && change.span.to >= span.to;
    };
    if (std::ranges::any_of(changes, removes)) {
        return std::nullopt;
    }
    const auto cutsEnd = std::ranges::find_if(changes, [&](const Change& change) {
        return !change.movedTo && change.span.from < span.to && change.span.to >= span.to;
    });
    const std::size_t to = cutsEnd == changes.end() ? placeAfter(changes, span.to - 1) + 1
                                                    : placeAfter(changes, cutsEnd->span.from) + cutsEnd->length;
    return TextSpan{from, std::max(from, to)};
}

} // namespace

std::vector<Change> inverseOf(std::span<const Change> changes) {
    std::vector<Change> inverse;
    std::size_t oldEnd = 0;
    std::size_t newEnd = 0;
    for (const Change& change : changes) {
        const std::size_t start = newEnd + change.span.from - oldEnd;
        oldEnd = change.span.to;
        newEnd = start + change.length;
        inverse.push_back({{start, newEnd}, change.span.size()});
    }
    return inverse;
}

void ChangeLog::add(std::vector<Change> changes, std::string_view before, std::string_view after) {
    constexpr std::size_t mostRevisions = 1000;
    noteMoves(changes, before, after);
    revisions_.push_back(std::move(changes));
    if (revisions_.size() > mostRevisions) {
        revisions_.pop_front();
    }
    ++revision_;
}

std::optional<TextSpan> ChangeLog::follow(TextSpan span, int revision) const {
    const int age = revision_ - revision;
    if (age < 0 || age > std::ssize(revisions_)) {
        return std::nullopt;
    }
    std::optional<TextSpan> place = span;
    for (auto changes = revisions_.end() - age; place && changes != revisions_.end(); ++changes) {
        place = spanAfter(*changes, *place);
    }
    return place;
}

} // namespace noiselab
