#pragma once

#include "os/subprocess.hpp"
#include "os/worker_pool.hpp"
#include "remote/protocol/requests.hpp"

#include <atomic>

namespace noiselab {

/// The reply to a request, once it has come.
template <typename Request>
using Answer = std::future<Result<typename Request::Reply>>;

/// A child process that compiles and draws, so that the driver can hang or crash without the window. No call here
/// waits for it: a thread sends the requests one after another.
class RenderProcess {
public:
    /// The name of the error for a request that we ourselves cut short.
    static constexpr std::string_view stopped = "render-stopped";

    /// `onReply` runs on another thread.
    RenderProcess(std::filesystem::path program, std::function<void()> onReply);
    RenderProcess(const RenderProcess&) = delete;
    RenderProcess& operator=(const RenderProcess&) = delete;
    ~RenderProcess();

    template <typename Request>
    [[nodiscard]] Answer<Request> ask(Request request) {
        using Reply = typename Request::Reply;
        noteRequest();
        const auto exchangeOne = [this, envelope = envelopeOf(std::move(request))]() -> Result<Reply> {
            remote::AnyReply reply = exchange(envelope);
            if (auto* errors = std::get_if<Diagnostics>(&reply)) {
                return std::move(*errors);
            }
            return std::get<Reply>(std::move(reply));
        };
        return thread_.submit(exchangeOne, onReply_);
    }

    [[nodiscard]] remote::Id newId() { return ++lastId_; }
    /// Frees a renderer or a preview with the next request.
    void forget(remote::Id id) { forgotten_.push_back(id); }

    /// Ends the process now.
    void kill();
    /// Ends the process a moment later, after it has removed its temporary files.
    void hangUp();

    /// False once it has died or was told to end.
    [[nodiscard]] bool usable() const { return state_ == State::Running; }
    /// When it began the request that it is working on. Empty if it has none.
    [[nodiscard]] std::optional<Instant> busySince() const;

private:
    enum class State : std::uint8_t { Running, Died, Killed, HungUp };

    void noteRequest();
    [[nodiscard]] remote::Envelope envelopeOf(remote::AnyRequest request);
    void end(State how);

    // These three run on the thread.
    void start(const std::filesystem::path& program);
    remote::AnyReply exchange(const remote::Envelope& envelope);
    Diagnostics causeOfDeath();

    std::function<void()> onReply_;
    remote::Id lastId_ = 0;
    std::vector<remote::Id> forgotten_;
    std::atomic<State> state_ = State::Running;
    std::atomic<int> openRequests_ = 0;
    std::atomic<Instant> requestStart_;
    /// Guards the pointer, which the thread sets.
    std::mutex childMutex_;
    std::unique_ptr<Subprocess> child_;
    /// Only the thread uses it.
    Diagnostics failure_;
    WorkerPool thread_{1};
};

} // namespace noiselab
