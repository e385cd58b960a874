#include "os/file_watcher.hpp"

#include "base/log.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

/// For each folder, the names in it that matter.
using NamesByFolder = std::map<fs::path, std::set<std::string>>;

/// Walks `path` from `folder` as the kernel would, noting every name looked up on the way, through links and up to
/// the first that is missing. What the path leads to can only change through one of those names.
/// Returns where the walk ended, or an empty path if it met a missing name.
fs::path noteLookups(fs::path folder, const fs::path& path, NamesByFolder& names, int& linksLeft) {
    for (const fs::path& name : path) {
        if (name.has_root_path() || name == ".." || name == "." || name.empty()) {
            folder = name == ".." ? folder.parent_path() : name.has_root_path() ? name : folder;
            continue;
        }
        names[folder].insert(name.string());
        std::error_code failure;
        const fs::file_status status = fs::symlink_status(folder / name, failure);
        if (fs::is_symlink(status) && --linksLeft > 0) {
            folder = noteLookups(folder, fs::read_symlink(folder / name, failure), names, linksLeft);
        } else {
            folder = fs::exists(status) ? folder / name : fs::path();
        }
        if (folder.empty()) {
            break;
        }
    }
    return folder;
}

NamesByFolder lookupsFor(const std::set<fs::path>& paths) {
    NamesByFolder names;
    for (const fs::path& path : paths) {
        int linksLeft = 40;
        std::error_code ignored;
        noteLookups({}, fs::absolute(path, ignored), names, linksLeft);
    }
    return names;
}

} // namespace

/// Watches folders, since a watch on a file dies at the first save by rename.
class FileWatcher::Loop {
public:
    explicit Loop(std::function<void()> onChange) : onChange_(std::move(onChange)) {
        uv_loop_init(&loop_);
        loop_.data = this;
        uv_async_init(&loop_, &wake_, [](uv_async_t* wake) { of(wake->loop).refresh(); });
        uv_timer_init(&loop_, &retry_);
        thread_ = std::thread([this] { uv_run(&loop_, UV_RUN_DEFAULT); });
    }

    ~Loop() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
            uv_async_send(&wake_);
        }
        thread_.join();
        uv_loop_close(&loop_);
    }

    void watch(std::set<fs::path> paths) {
        const std::scoped_lock lock(mutex_);
        if (paths != paths_) {
            paths_ = std::move(paths);
            uv_async_send(&wake_);
        }
    }

private:
    struct FolderWatch {
        uv_fs_event_t handle{};
        std::set<std::string> names;
    };

    static Loop& of(uv_loop_t* loop) { return *static_cast<Loop*>(loop->data); }

    static void onEvent(uv_fs_event_t* handle, const char* name, int events, int /*status*/) {
        if (name != nullptr && !static_cast<FolderWatch*>(handle->data)->names.contains(name)) {
            return;
        }
        Loop& self = of(handle->loop);
        if ((events & UV_RENAME) != 0) {
            // A name came or went, so the paths may now run through other folders.
            uv_async_send(&self.wake_);
        } else {
            self.onChange_();
        }
    }

    void refresh() {
        std::unique_lock lock(mutex_);
        const std::set<fs::path> paths = paths_;
        const bool stopping = stopping_;
        lock.unlock();

        if (stopping) {
            closeWatches();
            uv_close(reinterpret_cast<uv_handle_t*>(&wake_), nullptr);
            uv_close(reinterpret_cast<uv_handle_t*>(&retry_), nullptr);
            return;
        }
        // A folder may appear between walking a path and watching it, so walk until the answer holds still.
        NamesByFolder watched;
        bool complete = true;
        for (auto wanted = lookupsFor(paths); wanted != watched; wanted = lookupsFor(paths)) {
            complete = openWatches(wanted);
            watched = std::move(wanted);
        }
        if (!complete) {
            constexpr std::uint64_t retryMilliseconds = 250;
            uv_timer_start(
                &retry_, [](uv_timer_t* timer) { of(timer->loop).refresh(); }, retryMilliseconds, 0);
        }
        onChange_();
    }

    /// False when the system has run out of watches, which editors and sync tools do cause.
    bool openWatches(const NamesByFolder& wanted) {
        closeWatches();
        bool complete = true;
        for (const auto& [folder, names] : wanted) {
            auto* watch = watches_.emplace_back(new FolderWatch{.names = names});
            uv_fs_event_init(&loop_, &watch->handle);
            watch->handle.data = watch;
            if (const int failure = uv_fs_event_start(&watch->handle, onEvent, folder.c_str(), 0); failure != 0) {
                trace(fmt::format("cannot watch {}: {}", folder.string(), uv_strerror(failure)));
                complete = complete && failure != UV_ENOSPC && failure != UV_EMFILE;
            }
        }
        return complete;
    }

    void closeWatches() {
        for (FolderWatch* watch : std::exchange(watches_, {})) {
            uv_close(reinterpret_cast<uv_handle_t*>(&watch->handle),
                     [](uv_handle_t* handle) { delete static_cast<FolderWatch*>(handle->data); });
        }
    }

    std::function<void()> onChange_;
    uv_loop_t loop_{};
    uv_async_t wake_{};
    uv_timer_t retry_{};
    /// Freed by libuv's close callback.
    std::vector<FolderWatch*> watches_;

    std::mutex mutex_;
    std::set<fs::path> paths_;
    bool stopping_ = false;
    std::thread thread_;
};

FileWatcher::FileWatcher(std::function<void()> onChange) : loop_(std::make_unique<Loop>(std::move(onChange))) {}

FileWatcher::~FileWatcher() = default;

void FileWatcher::watch(std::set<fs::path> paths) {
    loop_->watch(std::move(paths));
}

} // namespace noiselab
