#include "os/open_with_desktop.hpp"

#include "base/text.hpp"

#include <uv.h>

#include <array>
#include <thread>

namespace noiselab {
namespace {

constexpr int notText = 99;
constexpr int programMissing = 127;

/// The desktop picks the program by a file's name and contents, and would run a stranger's `a.desktop` or browse
/// their `a.html`. So only the types that shaders pass for are opened.
constexpr std::string_view openIfText = R"(
type=$(xdg-mime query filetype "$1") || exit
case $type in
text/plain | text/x-glsl* | text/x-c | text/x-csrc | text/x-c++ | text/x-c++src | application/json)
    exec xdg-open "$1" ;;
esac
exit {})";

/// Returns the exit status.
std::int64_t runDetached(std::string script, std::string argument) {
    std::string shell = "/bin/sh";
    std::string option = "-c";
    std::array<char*, 6> words{shell.data(), option.data(), script.data(), shell.data(), argument.data(), nullptr};
    std::int64_t outcome = programMissing;
    uv_loop_t loop{};
    uv_loop_init(&loop);
    uv_process_t process{.data = &outcome};
    const uv_process_options_t options{.exit_cb = [](uv_process_t* ended, std::int64_t status,
                                                     int) { *static_cast<std::int64_t*>(ended->data) = status; },
                                       .file = words[0],
                                       .args = words.data(),
                                       .flags = UV_PROCESS_DETACHED};
    uv_spawn(&loop, &process, &options);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_close(reinterpret_cast<uv_handle_t*>(&process), nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return outcome;
}

} // namespace

std::future<Status> openWithDesktop(const std::filesystem::path& file) {
    // An absolute path cannot be taken for an option or a web address.
    std::packaged_task<Status()> task([path = std::filesystem::absolute(file).string()]() -> Status {
        // Where xdg-mime has only `file` to ask, a launcher passes for plain text.
        const std::int64_t outcome =
            extensionOf(path) == ".desktop" ? notText : runDetached(fmt::format(openIfText, notText), path);
        if (outcome == notText) {
            return error(
                "not-plain-text",
                "the desktop does not take {} for plain text, and might run it; open it in your editor yourself", path);
        }
        if (outcome != 0) {
            return error("no-editor", "xdg-open {}; open {} yourself, and each save shows here",
                         outcome == programMissing ? "is not installed" : "found no program for it", path);
        }
        return {};
    });
    auto answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

} // namespace noiselab
