#pragma once

#include "lesson/chapters.hpp"
#include "workspace/control_values.hpp"
#include "workspace/export_queue.hpp"
#include "workspace/player.hpp"
#include "workspace/state_file.hpp"

namespace noiselab {

/// How the command line asks for the first shader.
struct StartRequest {
    /// A file or a chapter's id; empty for the one shown last.
    std::string shader;
    LoadOptions load;
    std::vector<std::string> assignments;
};

/// All that is going on in the window, but for the window. Panels read it and call its commands.
/// It needs a current GL context for as long as it lives.
class Workspace {
public:
    /// `wake` is called on another thread when `update` has work to do.
    explicit Workspace(std::function<void()> wake);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    /// Fails if the request names what is not there. A shader that does not compile is no failure: it can be mended.
    Status start(StartRequest request);

    /// Does what is due: reloading, exporting, saving the state. Returns whether there is anything new to show.
    bool update(Instant now);
    /// When `update` is next due, if nothing wakes it before.
    [[nodiscard]] std::optional<Instant> nextDeadline() const;
    /// Brings the preview up to date for a quad of this many pixels.
    void draw(Size quad, Instant now);

    /// Opens a file, or a chapter by its shader's path. On failure the current shader stays.
    Status open(const std::filesystem::path& path);
    /// Goes forwards or backwards in the list of chapters.
    void turnChapter(int by);

    [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }
    /// Null when a user's file is open.
    [[nodiscard]] const Chapter* chapter() const { return chapter_; }
    [[nodiscard]] const LiveShader& shader() const { return shader_; }
    [[nodiscard]] ControlValues values();

    [[nodiscard]] Aspect aspect() const;
    void setAspect(Aspect aspect);
    [[nodiscard]] const ShaderMemory& memory() const { return state_.shaders.at(state_.lastShader); }
    /// Each fails, and leaves things as they were, if the shader would no longer load.
    Status chooseTexture(const std::string& key, const std::optional<TextureChoice>& choice);
    Status chooseDialect(std::optional<glsl::Dialect> dialect);

    [[nodiscard]] SavedState& state() { return state_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] ExportQueue& exports() { return exports_; }
    [[nodiscard]] Notices& notices() { return notices_; }

private:
    [[nodiscard]] ShaderMemory& ownMemory() { return state_.shaders[state_.lastShader]; }
    [[nodiscard]] LoadOptions loadOptions(const ShaderMemory& memory) const;
    Status select(const std::filesystem::path& path);
    void load();
    Status reconfigure(ShaderMemory memory);
    Status applyStartValues();
    void printNewProblems();

    Notices notices_;
    StateFile stateFile_;
    SavedState state_;
    std::optional<Instant> saveDue_;
    std::vector<Chapter> chapters_;
    const Chapter* chapter_ = nullptr;
    /// `-I` and `-D`, which hold for every shader opened.
    glsl::TranslateOptions glsl_;
    /// `--set`, until the shader has compiled and has controls to take them.
    std::vector<std::string> startValues_;
    Diagnostics printed_;
    LiveShader shader_;
    Player player_;
    ExportQueue exports_{notices_};
};

} // namespace noiselab
