#pragma once

#include "remote/client/process_pool.hpp"

namespace noiselab {

/// A sketch that the window has read, with the recipe by which a render process reads it again.
struct LoadedSketch {
    std::shared_ptr<Sketch> sketch;
    std::shared_ptr<const Recipe> recipe;

    /// Gives the driver no code. Pictures and meshes are taken from `previous` where they are unchanged.
    [[nodiscard]] static Result<LoadedSketch> load(const std::filesystem::path& entry, const LoadOptions& options,
                                                   const FileReader& files, const Sketch* previous = nullptr);
};

/// A shader in a render process. Its sketch can be used at once; what the driver says of it comes later.
class RemoteRenderer : public CompiledSketch {
public:
    enum class State : std::uint8_t { Compiling, Ready, Failed };

    /// Starts to compile. A `sibling` must compile alike: its process is then shared, and has little to do.
    RemoteRenderer(ProcessPool& pool, LoadedSketch loaded, const remote::WarmUp& warmUp,
                   const RemoteRenderer* sibling = nullptr);
    RemoteRenderer(const RemoteRenderer&) = delete;
    RemoteRenderer& operator=(const RemoteRenderer&) = delete;
    ~RemoteRenderer();

    /// Takes the driver's verdict, if that has come. References into the sketch do not outlive this call.
    State poll();
    /// Returns when the verdict has come, or else at `deadline`.
    void waitUntil(Instant deadline) const;
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool ready() const { return state_ == State::Ready; }
    /// Why it has failed: the driver refused it, or died while it compiled or drew.
    [[nodiscard]] const Diagnostics& errors() const { return errors_; }
    [[nodiscard]] Instant started() const { return started_; }
    [[nodiscard]] Seconds compileTook() const { return compileTook_; }

    /// Call when a request has found the process dead.
    void noteDeath(Diagnostics cause);
    /// Kills the process, and compiles again in another one.
    void restart();

    [[nodiscard]] const std::shared_ptr<RenderProcess>& process() const { return process_; }
    [[nodiscard]] remote::Id id() const { return id_; }
    [[nodiscard]] const Recipe& recipe() const { return *recipe_; }

private:
    void compileIn(std::shared_ptr<RenderProcess> process);

    ProcessPool& pool_;
    std::shared_ptr<const Recipe> recipe_;
    remote::WarmUp warmUp_;
    std::shared_ptr<RenderProcess> process_;
    remote::Id id_ = 0;
    Answer<remote::Compile> verdict_;
    State state_ = State::Compiling;
    Diagnostics errors_;
    Instant started_;
    Seconds compileTook_{};
};

using SharedRenderer = std::shared_ptr<RemoteRenderer>;

/// The subject under which to take a process for `recipe`.
[[nodiscard]] std::string subjectOf(const Recipe& recipe);

} // namespace noiselab
