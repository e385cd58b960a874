#include "os/stop_signal.hpp"

#include <uv.h>

#include <array>
#include <csignal>
#include <thread>

namespace noiselab {

struct StopSignal::Listener {
    static constexpr std::array numbers{SIGINT, SIGTERM, SIGHUP};

    std::function<void()> onStop;
    std::atomic<bool> received = false;
    uv_loop_t loop{};
    uv_async_t quit{};
    std::array<uv_signal_t, numbers.size()> signals{};
    std::thread thread;
};

StopSignal::StopSignal(std::function<void()> onStop) : listener_(new Listener{.onStop = std::move(onStop)}) {
    uv_loop_t* loop = &listener_->loop;
    uv_loop_init(loop);
    loop->data = listener_.get();
    uv_async_init(loop, &listener_->quit, [](uv_async_t* quit) {
        uv_walk(
            quit->loop, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    });
    const auto onSignal = [](uv_signal_t* signal, int) {
        auto* listener = static_cast<Listener*>(signal->loop->data);
        listener->received = true;
        listener->onStop();
    };
    for (std::size_t i = 0; i < Listener::numbers.size(); ++i) {
        // Under nohup the hang-up is ignored, and must stay so.
        if (Listener::numbers[i] == SIGHUP && std::signal(SIGHUP, SIG_IGN) == SIG_IGN) {
            continue;
        }
        uv_signal_init(loop, &listener_->signals[i]);
        // A terminal that closes may hang up twice, through its shell and by itself.
        const auto listen = Listener::numbers[i] == SIGHUP ? uv_signal_start : uv_signal_start_oneshot;
        listen(&listener_->signals[i], onSignal, Listener::numbers[i]);
    }
    listener_->thread = std::thread([loop] { uv_run(loop, UV_RUN_DEFAULT); });
}

StopSignal::~StopSignal() {
    uv_async_send(&listener_->quit);
    listener_->thread.join();
    uv_loop_close(&listener_->loop);
}

bool StopSignal::received() const {
    return listener_->received;
}

void reportWriteFailuresAsErrors() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace noiselab
