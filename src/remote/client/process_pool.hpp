#pragma once

#include "remote/client/render_process.hpp"

namespace noiselab {

/// The window's render processes. It keeps a few idle ones, since starting one takes longer than most compiles.
class ProcessPool {
public:
    /// Starts the first process at once. `wake` is called on another thread for each reply.
    ProcessPool(std::filesystem::path program, std::function<void()> wake);

    /// A process that is the caller's alone until all copies of the pointer are dropped. If it is then stuck in a long
    /// request, it is killed. One that last worked on the same `subject` is preferred, as it holds its pictures and
    /// meshes.
    [[nodiscard]] std::shared_ptr<RenderProcess> take(const std::string& subject);

    /// Kills the processes whose work nobody wants, and starts a spare one if none is left.
    void update(Instant now);
    [[nodiscard]] std::optional<Instant> nextDeadline() const;

    /// Whether a reply has come since the last call.
    [[nodiscard]] bool takeNews() { return news_.exchange(false); }

private:
    struct Member {
        std::shared_ptr<RenderProcess> process;
        std::string subject;

        [[nodiscard]] bool isTaken() const { return process.use_count() > 1; }
        [[nodiscard]] bool isIdle() const { return !isTaken() && process->usable() && !process->busySince(); }
    };

    void startOne();

    std::filesystem::path program_;
    std::function<void()> wake_;
    std::atomic<bool> news_ = false;
    std::optional<Instant> spareDue_;
    /// The one that was taken last comes last.
    std::vector<Member> members_;
};

} // namespace noiselab
