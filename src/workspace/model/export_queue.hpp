#pragma once

#include "remote/client/process_pool.hpp"
#include "workspace/state/notices.hpp"

namespace noiselab {

/// Runs exports one after another in a render process, and says how each ended.
class ExportQueue {
public:
    ExportQueue(ProcessPool& pool, Notices& notices) : pool_(pool), notices_(notices) {}
    ExportQueue(const ExportQueue&) = delete;
    ExportQueue& operator=(const ExportQueue&) = delete;
    ~ExportQueue();

    /// `run` may bring the buffers of a shader with feedback, which saves replaying it.
    void add(Recipe recipe, ExportRequest request, Answer<remote::ReadRun> run = {});

    /// Takes what has been done, and asks for the next step. Returns whether there is anything new to show.
    bool update();
    void cancel();

    [[nodiscard]] bool busy() const { return process_ || !waiting_.empty(); }
    [[nodiscard]] int failures() const { return failures_; }
    [[nodiscard]] double progress() const { return process_ ? progress_.share : 0; }

private:
    struct Waiting {
        remote::StartExport order;
        Answer<remote::ReadRun> run;
    };

    void startNext();
    void takeStep();

    ProcessPool& pool_;
    Notices& notices_;
    int failures_ = 0;
    /// The running export has been told to end.
    bool cancelled_ = false;
    std::deque<Waiting> waiting_;
    std::shared_ptr<RenderProcess> process_;
    Answer<remote::ContinueExport> step_;
    remote::ExportProgress progress_;
};

} // namespace noiselab
