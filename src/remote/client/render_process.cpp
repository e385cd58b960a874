#include "remote/client/render_process.hpp"

#include "base/log.hpp"
#include "gl/driver.hpp"
#include "remote/protocol/wire.hpp"

#include <cstring>
#include <utility>

namespace noiselab {

RenderProcess::RenderProcess(std::filesystem::path program, std::function<void()> onReply)
    : onReply_(std::move(onReply)) {
    std::ignore = thread_.submit([this, program = std::move(program)] { start(program); });
}

RenderProcess::~RenderProcess() {
    kill();
    // One that hung up must be given the time to remove its files.
    thread_.submit([] {}).wait();
}

void RenderProcess::start(const std::filesystem::path& program) {
    auto child = Subprocess::start({program.string(), std::string(remote::renderProcessFlag)});
    if (!child) {
        failure_ = child.errors();
        return;
    }
    const std::scoped_lock lock(childMutex_);
    child_ = std::move(*child);
}

void RenderProcess::noteRequest() {
    if (openRequests_++ == 0) {
        requestStart_ = std::chrono::steady_clock::now();
    }
}

remote::Envelope RenderProcess::envelopeOf(remote::AnyRequest request) {
    return {std::exchange(forgotten_, {}), std::move(request)};
}

remote::AnyReply RenderProcess::exchange(const remote::Envelope& envelope) {
    requestStart_ = std::chrono::steady_clock::now();
    // A request is gathered first, since a write for each of its fields would be slow.
    std::vector<std::byte> request;
    const remote::ByteSink gather = [&request](std::span<const std::byte> bytes) {
        request.insert(request.end(), bytes.begin(), bytes.end());
        return true;
    };
    const remote::ByteSource output = [this](std::span<std::byte> bytes) { return child_->read(bytes); };
    remote::AnyReply reply;
    const bool answered = failure_.empty() && usable() && remote::send(envelope, gather) && child_->write(request) &&
                          remote::receive(reply, output);
    if (!answered && failure_.empty()) {
        failure_ = causeOfDeath();
    }
    if (!answered) {
        State running = State::Running;
        state_.compare_exchange_strong(running, State::Died);
        reply = failure_;
    }
    --openRequests_;
    return reply;
}

Diagnostics RenderProcess::causeOfDeath() {
    const Subprocess::Outcome outcome = child_->finish();
    if (!usable()) {
        return {error(stopped, "the work was stopped")};
    }
    trace(fmt::format("a render process ended, and said: {}", outcome.complaints));
    if (outcome.status == remote::outOfMemoryStatus) {
        return {gl::driverOutOfMemory()};
    }
    const std::string how = outcome.signal != 0 ? strsignal(outcome.signal) : std::to_string(outcome.status);
    return {error("driver-crashed", "the graphics driver crashed on this shader ({})", Message::foreign(how))
                .withHint("your text is kept: undo the last change, or write that part in another way")};
}

void RenderProcess::end(State how) {
    State running = State::Running;
    if (!state_.compare_exchange_strong(running, how)) {
        return;
    }
    const std::scoped_lock lock(childMutex_);
    if (child_ && how == State::HungUp) {
        child_->hangUp();
    } else if (child_) {
        child_->kill();
    }
}

void RenderProcess::kill() {
    end(State::Killed);
}

void RenderProcess::hangUp() {
    end(State::HungUp);
    // This request finds the process ending, and waits for that on the thread.
    std::ignore = ask(remote::ContinueExport{});
}

std::optional<Instant> RenderProcess::busySince() const {
    return openRequests_ > 0 ? std::optional(requestStart_.load()) : std::nullopt;
}

} // namespace noiselab
