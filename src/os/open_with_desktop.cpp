#include "os/open_with_desktop.hpp"

#include <uv.h>

#include <array>
#include <thread>

namespace noiselab {

std::future<Status> openWithDesktop(const std::filesystem::path& file) {
    // An absolute path cannot be taken for an option or a web address.
    std::packaged_task<Status()> task([path = std::filesystem::absolute(file).string()]() mutable -> Status {
        std::string program = "xdg-open";
        std::array<char*, 3> words{program.data(), path.data(), nullptr};
        std::int64_t outcome = 0;
        uv_loop_t loop{};
        uv_loop_init(&loop);
        uv_process_t process{.data = &outcome};
        const uv_process_options_t options{.exit_cb = [](uv_process_t* ended, std::int64_t status,
                                                         int) { *static_cast<std::int64_t*>(ended->data) = status; },
                                           .file = words[0],
                                           .args = words.data(),
                                           .flags = UV_PROCESS_DETACHED};
        const int failure = uv_spawn(&loop, &process, &options);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_close(reinterpret_cast<uv_handle_t*>(&process), nullptr);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
        if (failure != 0 || outcome != 0) {
            return error("no-editor", "xdg-open {}; open {} yourself, and each save shows here",
                         failure != 0 ? "is not installed" : "found no program for it", path);
        }
        return {};
    });
    auto answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

} // namespace noiselab
