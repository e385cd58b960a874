#include "remote/server/serve.hpp"

#include "gl/headless_context.hpp"
#include "gl/program.hpp"
#include "gl/render_target.hpp"
#include "os/emergency_exit.hpp"
#include "os/memory_guard.hpp"
#include "os/own_process.hpp"
#include "remote/protocol/wire.hpp"
#include "remote/server/render_server.hpp"

#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <random>
#include <thread>

namespace noiselab::remote {
namespace {

/// Holds one request, since the window waits for each reply before it sends the next.
class Inbox {
public:
    void put(Envelope envelope) {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(envelope);
        filled_.notify_one();
    }

    [[nodiscard]] bool empty() {
        const std::scoped_lock lock(mutex_);
        return !waiting_;
    }

    Envelope take() {
        std::unique_lock lock(mutex_);
        filled_.wait(lock, [this] { return waiting_.has_value(); });
        Envelope envelope = std::move(*waiting_);
        waiting_.reset();
        return envelope;
    }

private:
    std::mutex mutex_;
    std::condition_variable filled_;
    std::optional<Envelope> waiting_;
};

/// Runs on a thread of its own, so that the process ends with the window even while the driver is stuck.
[[noreturn]] void readRequests(Inbox& inbox) {
    const ByteSource input = [](std::span<std::byte> bytes) {
        return std::fread(bytes.data(), 1, bytes.size(), stdin) == bytes.size();
    };
    for (Envelope envelope; receive(envelope, input); envelope = {}) {
        inbox.put(std::move(envelope));
    }
    exitAtOnce(0);
}

/// A driver sets its compiler up at the first shader, which takes longer than a small shader does. This one has a new
/// number each time, or the driver would take it from its cache.
void startCompiler() {
    const auto program = gl::Program::link(
        fmt::format("#version 330 core\nout vec4 colour;\nvoid main() {{ colour = sin(gl_FragCoord * {}.5); }}\n",
                    std::random_device()()));
    const auto target = gl::RenderTarget::create({4, 4});
    if (program && target) {
        target->bind(target->size());
        program->use();
        program->drawOverViewport();
        std::ignore = target->read();
    }
}

AnyReply answerWithinMemory(RenderServer& server, Envelope envelope) {
    const MemoryGuard guard([] { exitAtOnce(outOfMemoryStatus); });
    try {
        return server.answer(std::move(envelope));
    } catch (const std::bad_alloc&) {
        exitAtOnce(outOfMemoryStatus);
    }
}

} // namespace

void serve() {
    nameThisProcess("noiselab-render");
    // The window must answer input while every core compiles or draws.
    lowerOwnPriority();
    cleanUpAfterCrashes();
    std::FILE* output = takeStandardOutput();
    const ByteSink sink = [output](std::span<const std::byte> bytes) {
        return std::fwrite(bytes.data(), 1, bytes.size(), output) == bytes.size();
    };
    Inbox inbox;
    std::thread(readRequests, std::ref(inbox)).detach();
    const auto context = gl::HeadlessContext::create();
    if (context && inbox.empty()) {
        startCompiler();
    }
    RenderServer server;
    while (true) {
        Envelope envelope = inbox.take();
        const AnyReply reply = context ? answerWithinMemory(server, std::move(envelope)) : context.errors();
        if (!send(reply, sink) || std::fflush(output) != 0) {
            exitAtOnce(0);
        }
    }
}

} // namespace noiselab::remote
