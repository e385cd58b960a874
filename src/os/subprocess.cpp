#include "os/subprocess.hpp"

#include "os/emergency_exit.hpp"
#include "os/stop_signal.hpp"

#include <uv.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <utility>

namespace noiselab {

struct Subprocess::Loop {
    uv_loop_t loop{};
    uv_process_t process{};
    uv_pipe_t input{};
    uv_pipe_t output{};
    uv_pipe_t errors{};
    uv_async_t killRequest{};
    uv_async_t hangUpRequest{};
    std::array<char, 4096> block{};
    /// The part of a `read` that is still empty. Output goes straight there, since a picture is megabytes.
    std::span<std::byte> wanted;
    bool outputEnded = false;
    bool running = false;
    std::optional<EmergencyCleanUp> cleanUp;
    std::optional<int> writeStatus;
    Outcome outcome;

    template <typename Handle>
    static Loop& of(Handle* handle) {
        return *static_cast<Loop*>(handle->loop->data);
    }

    static uv_stream_t* stream(uv_pipe_t& pipe) { return reinterpret_cast<uv_stream_t*>(&pipe); }

    static void close(uv_handle_t* handle, void* /*unused*/ = nullptr) {
        if (uv_is_closing(handle) == 0) {
            uv_close(handle, nullptr);
        }
    }

    void killGroup() const {
        if (running) {
            uv_kill(-process.pid, SIGKILL);
        }
    }

    uv_buf_t roomForOutput() {
        constexpr std::size_t mostAtOnce = std::size_t{1} << 30;
        if (wanted.empty()) {
            return uv_buf_init(block.data(), sizeof block);
        }
        return uv_buf_init(reinterpret_cast<char*>(wanted.data()),
                           static_cast<unsigned>(std::min(wanted.size(), mostAtOnce)));
    }

    void takeOutput(const char* start, ssize_t count) {
        if (count < 0) {
            outputEnded = true;
        } else if (start == block.data()) {
            outcome.output.append(start, count);
        } else {
            wanted = wanted.subspan(count);
        }
    }

    void startReading() {
        const auto lend = [](uv_handle_t* pipe, std::size_t, uv_buf_t* buffer) {
            *buffer = uv_buf_init(of(pipe).block.data(), sizeof block);
        };
        const auto lendForOutput = [](uv_handle_t* pipe, std::size_t, uv_buf_t* buffer) {
            *buffer = of(pipe).roomForOutput();
        };
        uv_read_start(stream(output), lendForOutput, [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
            of(pipe).takeOutput(buffer->base, count);
        });
        uv_read_start(stream(errors), lend, [](uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
            std::string& complaints = of(pipe).outcome.complaints;
            if (count > 0 && complaints.size() < sizeof block) {
                complaints.append(buffer->base, count);
            }
        });
    }
};

Subprocess::Subprocess() : loop_(std::make_unique<Loop>()) {
    uv_loop_init(&loop_->loop);
    loop_->loop.data = loop_.get();
    uv_pipe_init(&loop_->loop, &loop_->input, 0);
    uv_pipe_init(&loop_->loop, &loop_->output, 0);
    uv_pipe_init(&loop_->loop, &loop_->errors, 0);
    uv_async_init(&loop_->loop, &loop_->killRequest, [](uv_async_t* request) { Loop::of(request).killGroup(); });
    uv_async_init(&loop_->loop, &loop_->hangUpRequest,
                  [](uv_async_t* request) { Loop::close(reinterpret_cast<uv_handle_t*>(&Loop::of(request).input)); });
}

Result<std::unique_ptr<Subprocess>> Subprocess::start(std::vector<std::string> words) {
    reportWriteFailuresAsErrors();
    std::unique_ptr<Subprocess> child(new Subprocess);
    Loop& loop = *child->loop_;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    std::array<uv_stdio_container_t, 3> streams{{
        {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE), {Loop::stream(loop.input)}},
        {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {Loop::stream(loop.output)}},
        {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {Loop::stream(loop.errors)}},
    }};
    const uv_process_options_t options{
        .exit_cb =
            [](uv_process_t* process, std::int64_t status, int signal) {
                Loop& ended = Loop::of(process);
                ended.running = false;
                ended.cleanUp.reset();
                ended.outcome.status = static_cast<int>(status);
                ended.outcome.signal = signal;
            },
        .file = arguments[0],
        .args = arguments.data(),
        // In a group of its own, Ctrl+C reaches only us, and we decide what becomes of its output.
        .flags = UV_PROCESS_DETACHED,
        .stdio_count = streams.size(),
        .stdio = streams.data(),
    };
    // A child that we did not yet know of would outlive us, and could write the file that we had just removed.
    const auto noExit = holdOffEmergencyExit();
    if (const int failure = uv_spawn(&loop.loop, &loop.process, &options); failure != 0) {
        return failure == UV_ENOENT ? error("program-missing", "{} is not installed, or is not on PATH", words[0])
                                    : error("program-failed", "cannot start {}: {}", words[0], uv_strerror(failure));
    }
    loop.running = true;
    loop.cleanUp.emplace([group = -loop.process.pid] { uv_kill(group, SIGKILL); });
    loop.startReading();
    return child;
}

Subprocess::~Subprocess() {
    loop_->killGroup();
    while (loop_->running) {
        uv_run(&loop_->loop, UV_RUN_ONCE);
    }
    uv_walk(&loop_->loop, Loop::close, nullptr);
    uv_run(&loop_->loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop_->loop);
}

bool Subprocess::write(std::span<const std::byte> bytes) {
    const uv_buf_t buffer = uv_buf_init(const_cast<char*>(reinterpret_cast<const char*>(bytes.data())),
                                        static_cast<unsigned>(bytes.size()));
    uv_write_t request{};
    loop_->writeStatus.reset();
    const auto onWritten = [](uv_write_t* written, int status) {
        Loop::of(written->handle).writeStatus = status;
        // Otherwise this turn of the loop would go on to wait for an event that never comes.
        uv_stop(written->handle->loop);
    };
    if (uv_write(&request, Loop::stream(loop_->input), &buffer, 1, onWritten) != 0) {
        return false;
    }
    while (!loop_->writeStatus) {
        uv_run(&loop_->loop, UV_RUN_ONCE);
    }
    return loop_->writeStatus == 0;
}

bool Subprocess::read(std::span<std::byte> bytes) {
    std::string& early = loop_->outcome.output;
    const std::size_t atHand = early.copy(reinterpret_cast<char*>(bytes.data()), bytes.size());
    early.erase(0, atHand);
    loop_->wanted = bytes.subspan(atHand);
    while (!loop_->wanted.empty() && !loop_->outputEnded) {
        uv_run(&loop_->loop, UV_RUN_ONCE);
    }
    return std::exchange(loop_->wanted, {}).empty();
}

Subprocess::Outcome Subprocess::finish() {
    Loop::close(reinterpret_cast<uv_handle_t*>(&loop_->input));
    while (loop_->running) {
        uv_run(&loop_->loop, UV_RUN_ONCE);
    }
    // Its last words may still be in the pipes.
    for (std::size_t before = std::string::npos;
         std::exchange(before, loop_->outcome.output.size()) != loop_->outcome.output.size();) {
        uv_run(&loop_->loop, UV_RUN_NOWAIT);
    }
    return loop_->outcome;
}

void Subprocess::hangUp() {
    uv_async_send(&loop_->hangUpRequest);
}

void Subprocess::kill() {
    uv_async_send(&loop_->killRequest);
}

} // namespace noiselab
