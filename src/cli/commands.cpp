#include "cli/commands.hpp"

#include "cli/open_shader.hpp"
#include "gl/driver.hpp"
#include "gl/headless_context.hpp"

namespace noiselab::cli {

ExitStatus run(const CheckCommand& command) {
    const auto context = gl::HeadlessContext::create(command.device);
    if (!context) {
        return report(context.errors());
    }
    ExitStatus worst = ExitStatus::Done;
    for (const std::string& shader : command.shaders) {
        const auto source = findShader(shader);
        if (const auto opened = source ? openShader(*source, command.arguments) : source.errors(); !opened) {
            worst = report(opened.errors());
        }
    }
    return worst;
}

ExitStatus run(const DevicesCommand& /*command*/) {
    std::string text;
    for (std::size_t number = 1; const std::string& name : gl::listDevices()) {
        text += fmt::format("{:<8} {}\n", number++, name.empty() ? "(no OpenGL 3.3)" : name);
    }
    const auto usual = gl::HeadlessContext::create();
    return report(usual ? printOut(fmt::format("default  {}\n{}", gl::rendererName(), text)) : usual.errors());
}

ExitStatus report(const Status& status) {
    if (status) {
        return ExitStatus::Done;
    }
    print(status.errors());
    return ExitStatus::Failed;
}

ExitStatus reportUsage(const Diagnostic& mistake, std::string_view subcommand) {
    const Message help = Message::format("see noiselab {}{}--help", subcommand, subcommand.empty() ? "" : " ");
    print({mistake.hint.empty() ? mistake.withHint(help) : mistake});
    return ExitStatus::WrongUsage;
}

} // namespace noiselab::cli
