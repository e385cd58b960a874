#pragma once

#include "os/file_watcher.hpp"
#include "render/renderer.hpp"
#include "workspace/clock.hpp"

#include <atomic>

namespace noiselab {

/// A shader that follows its files. While they are broken, the last good one stays.
class LiveShader {
public:
    /// `wake` is called on another thread when `update` has work to do.
    explicit LiveShader(std::function<void()> wake);

    /// Switches to another shader, and forgets the old one.
    void open(std::filesystem::path entry, LoadOptions options);

    /// Loads the same shader in another way. If that fails where the old way works, the old way stays.
    Status reconfigure(LoadOptions options);

    /// Reloads if a file may have changed. Returns whether there is anything new to show.
    bool update(Instant now);
    [[nodiscard]] std::optional<Instant> nextDeadline() const { return errorsDue_; }

    [[nodiscard]] const std::filesystem::path& entry() const { return entry_; }
    /// Null until the shader has compiled once.
    [[nodiscard]] const Renderer* renderer() const { return renderer_ ? &*renderer_ : nullptr; }
    /// Goes up whenever the renderer would draw something else from the same values.
    [[nodiscard]] int generation() const { return generation_; }
    /// The errors while it is broken, and otherwise its warnings.
    [[nodiscard]] const Diagnostics& problems() const { return problems_; }
    [[nodiscard]] bool broken() const { return !problems_.empty() && problems_.front().severity == Severity::Error; }

private:
    Status reload();

    std::filesystem::path entry_;
    LoadOptions options_;
    std::optional<Renderer> renderer_;
    int generation_ = 0;
    Diagnostics problems_;
    Diagnostics heldErrors_;
    std::optional<Instant> errorsDue_;
    /// A hash of each path's bytes, or of why it had none, as the last load saw them.
    std::map<std::filesystem::path, std::size_t> seen_;
    std::atomic<bool> touched_ = false;
    FileWatcher watcher_;
};

} // namespace noiselab
