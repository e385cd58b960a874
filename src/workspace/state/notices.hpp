#pragma once

#include "language/catalogue.hpp"
#include "workspace/playback/clock.hpp"

#include <deque>

namespace noiselab {

struct Notice {
    Diagnostic what;
    Instant until;
};

/// Short messages about what just happened. Each goes away by itself, and is printed to the terminal too.
class Notices {
public:
    /// Sets the language of what is printed.
    void speak(Language language);
    void print(const Diagnostic& what) const;

    void add(Diagnostic what);
    /// Adds the first error, if there is one. Returns true on success.
    bool check(const Status& status);

    /// Removes the notes, which cover the picture. Warnings and errors stay.
    void dismissNotes();
    /// Removes the notices whose time is over. Returns whether there were any.
    bool expire(Instant now);
    [[nodiscard]] std::optional<Instant> nextDeadline() const;
    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const std::deque<Notice>& current() const { return notices_; }

private:
    Catalogue catalogue_;
    std::deque<Notice> notices_;
};

} // namespace noiselab
