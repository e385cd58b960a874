#include "remote/client/process_pool.hpp"

#include <algorithm>

namespace noiselab {
namespace {

/// An unwanted request may go on for this long. Most are frames, and end sooner than a new process would start.
constexpr std::chrono::milliseconds unwantedWorkLimit{100};
/// A spare process starts this long after the last was taken, so that it does not slow a short compile.
constexpr std::chrono::milliseconds spareDelay{150};
constexpr std::ptrdiff_t mostIdle = 3;

} // namespace

ProcessPool::ProcessPool(std::filesystem::path program, std::function<void()> wake)
    : program_(std::move(program)), wake_(std::move(wake)) {
    startOne();
}

void ProcessPool::startOne() {
    const auto onReply = [this] {
        news_ = true;
        wake_();
    };
    members_.push_back({std::make_shared<RenderProcess>(program_, onReply)});
}

std::shared_ptr<RenderProcess> ProcessPool::take(const std::string& subject) {
    auto chosen =
        std::ranges::find_if(members_, [&](const Member& each) { return each.isIdle() && each.subject == subject; });
    if (chosen == members_.end()) {
        chosen = std::ranges::find_if(members_, &Member::isIdle);
    }
    if (chosen == members_.end()) {
        startOne();
    } else {
        std::rotate(chosen, chosen + 1, members_.end());
    }
    spareDue_ = std::chrono::steady_clock::now() + spareDelay;
    members_.back().subject = subject;
    return members_.back().process;
}

void ProcessPool::update(Instant now) {
    std::ptrdiff_t idle = std::ranges::count_if(members_, &Member::isIdle);
    if (spareDue_ && now >= *spareDue_) {
        spareDue_.reset();
        if (idle == 0) {
            startOne();
        }
    }
    for (const Member& member : members_) {
        const auto busySince = member.process->busySince();
        if (!member.isTaken() && busySince && now >= *busySince + unwantedWorkLimit) {
            member.process->kill();
        } else if (member.isIdle() && idle > mostIdle) {
            member.process->hangUp();
            --idle;
        }
    }
    // A process that is still ending stays, because destroying it would wait.
    std::erase_if(members_, [](const Member& member) {
        return !member.isTaken() && !member.process->usable() && !member.process->busySince();
    });
}

std::optional<Instant> ProcessPool::nextDeadline() const {
    std::optional<Instant> deadline = spareDue_;
    for (const Member& member : members_) {
        const auto busySince = member.process->busySince();
        if (!member.isTaken() && member.process->usable() && busySince) {
            deadline = sooner(deadline, *busySince + unwantedWorkLimit);
        }
    }
    return deadline;
}

} // namespace noiselab
