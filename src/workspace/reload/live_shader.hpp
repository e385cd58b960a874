#pragma once

#include "os/read_file.hpp"
#include "workspace/reload/followed_files.hpp"
#include "workspace/reload/mesh_opener.hpp"
#include "workspace/reload/shader_variant.hpp"
#include "workspace/reload/successor.hpp"
#include <array>

namespace noiselab {

/// A compile that ends sooner is not worth a sign.
inline constexpr std::chrono::milliseconds noticeableCompile{150};

/// A shader that follows its files. While they are broken or are being compiled, the last good one stays.
class LiveShader {
public:
    /// `wake` is called on another thread when `update` has work to do.
    LiveShader(ProcessPool& pool, const std::function<void()>& wake);

    /// Switches to another shader, and forgets the old one.
    void open(std::filesystem::path entry, LoadOptions options, FileReader files = readFile);
    /// Loads the same shader again at once, perhaps under another name.
    void moveTo(std::filesystem::path entry);

    /// Loads the same shader in another way. If that fails where the old way works, the old way stays. A failure that
    /// only the driver finds comes later, from `takeRefusal`. It takes meshes and pictures from `ready` where it can.
    Status reconfigure(LoadOptions options, const Sketch* ready = nullptr);
    [[nodiscard]] Status takeRefusal();

    /// Call when the reader would now give other text. The reload waits for a pause in typing, unless it needs no
    /// compile.
    void noteTyping(Instant now);
    /// The same, without the wait.
    void noteEdit() { followed_.touch(); }
    /// Tells how the picture is being drawn, so that the next shader can be made ready for that.
    void setWarmUp(const remote::WarmUp& warmUp) { warmUp_ = warmUp; }

    /// Reloads if a file may have changed, and takes what has compiled. Returns whether there is anything new to show.
    bool update(Instant now);
    [[nodiscard]] std::optional<Instant> nextDeadline() const;

    [[nodiscard]] const std::filesystem::path& entry() const { return entry_; }
    [[nodiscard]] const LoadOptions& options() const { return options_; }
    [[nodiscard]] const FileReader& files() const { return files_; }
    /// The text files that the last load read, the entry first.
    [[nodiscard]] const std::vector<std::filesystem::path>& sourceFiles() const { return sourceFiles_; }

    /// What draws the picture. Null until the shader has compiled once.
    [[nodiscard]] const SharedRenderer& renderer() const { return renderer_; }
    /// The same, or else the first one while it compiles. Its controls and its sketch can be used already.
    [[nodiscard]] const SharedRenderer& current() const { return renderer_ ? renderer_ : successor_.coming(); }
    /// The one that is compiling, or else the one that draws.
    [[nodiscard]] const SharedRenderer& newest() const { return successor_.coming() ? successor_.coming() : renderer_; }

    /// The same shader, drawing a variable.
    [[nodiscard]] const Result<SharedRenderer>& watching(const glsl::Watch& watch);
    /// The same shader in a process of its own, where drawing it as floats does not hold up the picture.
    [[nodiscard]] const Result<SharedRenderer>& forMeasuring();
    /// The same for the debugger, whose programs take long to compile. `stopDebugging` gives its process back.
    [[nodiscard]] const Result<SharedRenderer>& forDebugging();
    void stopDebugging() { debugging_ = {}; }
    /// The same for an export, which may want it otherwise than the quad shows it.
    [[nodiscard]] const Result<SharedRenderer>& forExport(const std::optional<glsl::Watch>& watch,
                                                          const StageChoice& stage);

    /// When the compile began that the picture or a watch is waiting for.
    [[nodiscard]] std::optional<Instant> compilingSince() const;
    /// Whether a load has yet to end as a picture or as errors.
    [[nodiscard]] bool loading() const { return successor_.busy() || errorsDue_; }
    /// Goes up whenever the renderer would draw something else from the same values.
    [[nodiscard]] int generation() const { return generation_; }
    /// Goes up with each try to load it.
    [[nodiscard]] int loads() const { return loads_; }
    /// The errors while it is broken, and otherwise its warnings.
    [[nodiscard]] const Diagnostics& problems() const { return problems_; }
    [[nodiscard]] bool broken() const { return !problems_.empty() && problems_.front().severity == Severity::Error; }

private:
    const Result<SharedRenderer>& loadVariant(ShaderVariant& variant, const std::optional<glsl::Watch>& watch,
                                              const StageChoice& stage);
    /// Starts to read the OBJ on a worker if it has changed, since the last load or else since it was `justRead`.
    bool rereadMesh(bool justRead);
    /// Nothing if the files are as they were, or while a mesh is being read.
    std::optional<Status> reloadIfChanged();
    Status reload(const Sketch* ready = nullptr);
    /// Each returns whether there is anything new to show.
    bool takeArrival(Instant now);
    bool followRenderer();
    [[nodiscard]] std::array<ShaderVariant*, 4> variants() {
        return {&watching_, &measuring_, &debugging_, &exporting_};
    }
    void holdErrors(Diagnostics errors, Instant since);

    ProcessPool& pool_;
    std::filesystem::path entry_;
    LoadOptions options_;
    FileReader files_;
    std::vector<std::filesystem::path> sourceFiles_;
    remote::WarmUp warmUp_;
    SharedRenderer renderer_;
    /// Whether `problems_` tell that the renderer has died.
    bool rendererDied_ = false;
    Successor successor_;
    /// The options to go back to if the driver refuses the new ones.
    std::optional<LoadOptions> fallback_;
    Diagnostics refusal_;
    ShaderVariant watching_;
    ShaderVariant measuring_;
    ShaderVariant debugging_;
    ShaderVariant exporting_;
    int generation_ = 0;
    int loads_ = 0;
    Diagnostics problems_;
    Diagnostics heldErrors_;
    std::optional<Instant> errorsDue_;
    std::optional<Instant> typingPauses_;
    MeshOpener meshOpener_;
    /// The OBJ's hash when the worker began to read it.
    std::size_t openingFingerprint_ = 0;
    FollowedFiles followed_;
};

} // namespace noiselab
