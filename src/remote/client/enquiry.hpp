#pragma once

#include "base/time.hpp"
#include "os/worker_pool.hpp"
#include "remote/client/remote_renderer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace noiselab {

/// What the debugger is to look into.
struct DebugSubject {
    SharedRenderer renderer;
    Moment moment;
    /// See `remote::Debug::run`.
    std::optional<remote::Id> run;
    /// The moment changes with every frame.
    bool moving = false;
};

/// Keeps one of the debugger's findings up to date. It has one request under way at a time, and never waits.
template <typename Request>
class Enquiry {
public:
    using Asked = typename Request::Asked;
    using Found = typename Request::Found;

    /// While only the time changes, it rests this many times as long as its last request took.
    explicit Enquiry(double restPerWork) : restPerWork_(restPerWork) {}

    /// Gives what was found, or why not, if a reply has come since the last call.
    [[nodiscard]] std::optional<Result<Found>> take(Instant now) {
        if (!isReady(answer_)) {
            return std::nullopt;
        }
        auto reply = answer_.get();
        // The first request also compiles, so it says nothing about the next.
        took_ = std::exchange(answeredBy_, subject_.renderer) == subject_.renderer ? now - askedAt_ : Seconds();
        restsUntil_ = now + std::chrono::duration_cast<Instant::duration>(restPerWork_ * took_);
        if (!reply && !subject_.renderer->process()->usable()) {
            subject_.renderer->noteDeath(reply.errors());
        }
        const bool wasCutShort = !reply && reply.firstError().name == RenderProcess::stopped;
        if (wasCutShort || (reply && !*reply)) {
            asked_.reset();
            return std::nullopt;
        }
        return reply ? Result<Found>(std::move(**reply)) : Result<Found>(reply.errors());
    }

    /// Sends a request, unless one is under way or the last was for the same.
    void ask(const DebugSubject& subject, const Asked& asked, Instant now) {
        if (subject.renderer != subject_.renderer) {
            answer_ = {};
            asked_.reset();
        }
        const bool onlyTimePassed = asked_ == asked && *subject_.moment.parameters == *subject.moment.parameters;
        if (!onlyTimePassed && isStuck(now)) {
            subject.renderer->restart();
            answer_ = {};
            answeredBy_.reset();
        }
        owed_ = !onlyTimePassed || !sameMoment(subject_.moment, subject.moment);
        const bool rests = onlyTimePassed && subject.moving && now < restsUntil_;
        if (!owed_ || rests || waiting() || !subject.renderer->ready()) {
            return;
        }
        owed_ = false;
        subject_ = subject;
        asked_ = asked;
        askedAt_ = now;
        answer_ = subject.renderer->process()->ask(Request{subject.renderer->id(), subject.moment, subject.run, asked});
    }

    [[nodiscard]] bool waiting() const { return answer_.valid(); }
    /// Whether the last finding is not yet of what was last wanted.
    [[nodiscard]] bool behind() const { return waiting() || owed_; }
    /// What the last request was for. Empty if it must be sent again.
    [[nodiscard]] const std::optional<Asked>& asked() const { return asked_; }
    /// The moment of the last request.
    [[nodiscard]] const Moment& moment() const { return subject_.moment; }
    /// The renderer that the last reply came from.
    [[nodiscard]] const SharedRenderer& answeredBy() const { return answeredBy_; }

private:
    /// A value can make a request take for ever, and then only a new process helps.
    [[nodiscard]] bool isStuck(Instant now) const {
        return waiting() && answeredBy_ == subject_.renderer &&
               now - askedAt_ > std::max(Seconds(2), 10 * took_) + 4 * subject_.renderer->compileTook();
    }

    double restPerWork_;
    DebugSubject subject_;
    std::optional<Asked> asked_;
    Answer<Request> answer_;
    SharedRenderer answeredBy_;
    bool owed_ = false;
    Instant askedAt_;
    Instant restsUntil_;
    Seconds took_{};
};

} // namespace noiselab
