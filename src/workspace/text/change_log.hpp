#pragma once

#include "workspace/text/edit.hpp"

#include <deque>

namespace noiselab {

/// The latest changes of a text. With it, what was worked out for an earlier revision finds its place again.
class ChangeLog {
public:
    /// It increases with each change.
    [[nodiscard]] int revision() const { return revision_; }

    /// Starts the next revision.
    void add(std::vector<Change> changes, std::string_view before, std::string_view after);

    /// Where a span of an earlier revision is now. Text that was typed at either end is not part of it. The result is
    /// empty if all of the span was removed, or if the revision is more than a thousand changes old.
    [[nodiscard]] std::optional<TextSpan> follow(TextSpan span, int revision) const;

private:
    std::deque<std::vector<Change>> revisions_;
    int revision_ = 0;
};

/// The changes that take a text back.
[[nodiscard]] std::vector<Change> inverseOf(std::span<const Change> changes);

} // namespace noiselab
