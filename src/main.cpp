#include "cli/commands.hpp"
#include "gl/driver.hpp"
#include "os/deep_stack.hpp"
#include "os/emergency_exit.hpp"
#include "os/memory_guard.hpp"
#include "os/stop_signal.hpp"
#include "remote/protocol/requests.hpp"
#include "remote/server/serve.hpp"
#include "ui/app/app.hpp"

namespace {

using namespace noiselab;

struct Dispatch {
    cli::ExitStatus operator()(cli::ExitStatus status) const { return status; }
    cli::ExitStatus operator()(const cli::WindowCommand& command) const {
        return cli::report(ui::runApp(
            {.start = {command.shader, command.arguments.load, command.arguments.assignments, command.language},
             .window = {command.size, command.scale},
             .zen = command.zen}));
    }
    cli::ExitStatus operator()(const auto& headless) const {
        cleanUpAfterCrashes();
        const MemoryGuard guard([] { exitAtOnce(static_cast<int>(cli::report(gl::driverOutOfMemory()))); });
        return cli::run(headless);
    }
};

} // namespace

int main(int argc, char** argv) {
    reportWriteFailuresAsErrors();
    allowDeepStack();
    if (argc == 2 && argv[1] == remote::renderProcessFlag) {
        remote::serve();
    }
    try {
        return static_cast<int>(std::visit(Dispatch{}, cli::parseArguments(argc, argv)));
    } catch (const std::exception& failure) {
        // Catching unwinds the stack, which removes a half-written file.
        return static_cast<int>(cli::report(error("internal", "stopped by an internal failure: {}", failure.what())));
    }
}
