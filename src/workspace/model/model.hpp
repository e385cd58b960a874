#pragma once

#include "os/summary_cache.hpp"
#include "workspace/course/classroom.hpp"
#include "workspace/course/lesson_thumbnails.hpp"
#include "workspace/course/practice.hpp"
#include "workspace/debug/debug_session.hpp"
#include "workspace/editing/assistant.hpp"
#include "workspace/editing/moved_shader.hpp"
#include "workspace/inspect/viewer.hpp"
#include "workspace/model/export_queue.hpp"
#include "workspace/reload/mesh_opener.hpp"
#include "workspace/state/control_values.hpp"
#include "workspace/state/state_file.hpp"
#include "workspace/state/subject.hpp"
#include "workspace/state/value_history.hpp"
#include "workspace/state/window_record.hpp"

namespace noiselab {

/// How the command line asks for the first shader.
struct StartRequest {
    /// A file or a lesson's id; empty for the one shown last.
    std::string shader;
    LoadOptions load;
    std::vector<std::string> assignments;
    /// In place of the one chosen last, or else the locale's.
    std::optional<Language> language;
};

/// All that is going on in the window, but for the window. Panels reach it only through `Workspace`.
/// It needs a current GL context for as long as it lives.
class Model {
public:
    /// `wake` is called on another thread when `update` has work to do.
    Model(std::unique_ptr<ProcessPool> processes, const std::function<void()>& wake);
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;
    ~Model();

    /// Fails if the request names what is not there. A shader that does not compile is no failure: it can be mended.
    Status start(StartRequest request);

    /// Does what is due: reloading, exporting, saving the state. Returns whether there is anything new to show.
    bool update(Instant now);
    /// When `update` is next due, if nothing wakes it before.
    [[nodiscard]] std::optional<Instant> nextDeadline() const;
    /// Brings what the quad shows up to date.
    void draw(const QuadRequest& quad, Instant now);
    /// Does what can wait until a frame is on the screen. Returns whether another frame is wanted.
    bool afterFrame(Instant now);
    /// Compiles what was just typed, without waiting for a pause.
    void catchUpWithEdits();
    /// Call before quitting. It waits a moment for the check of an exercise, so that a right answer counts.
    void finishCheck();
    /// Whether a compile, a check or an export has yet to end.
    [[nodiscard]] bool working() const;

    /// Opens a file, a PNG that remembers its shader, or a lesson by its shader's path. On failure the current
    /// shader stays.
    Status open(const std::filesystem::path& path);
    /// Leaves an edited lesson for the shipped one. The edits are kept under another name.
    Status backToOriginal();

    /// Back to how a shader is looked at when it is opened.
    void resetView();
    /// The open shader as an export wants it. It is compiled when first asked for, and again after a reload.
    [[nodiscard]] const Result<SharedRenderer>& loadForExport(const std::optional<glsl::Watch>& watch,
                                                              const StageChoice& stage) {
        return shader_.forExport(watch, stage);
    }

    /// Not empty while the open shader seems to be a renamed file that left work behind.
    [[nodiscard]] const std::optional<MoveOffer>& moveOffer() const { return moveOffer_; }
    void acceptMove();
    void declineMove();

    /// Writes the drafts and the state. Fails if edits, presets or progress are then still nowhere on the disk.
    Status storeWork();

    void setLanguage(Language language);

    [[nodiscard]] ProcessPool& processes() { return *processes_; }
    [[nodiscard]] Classroom& classroom() { return classroom_; }
    [[nodiscard]] LessonThumbnails& lessonThumbnails() { return lessonThumbnails_; }
    /// Null unless the answer to an exercise is open.
    [[nodiscard]] Practice* practice() { return practice_ ? &*practice_ : nullptr; }
    [[nodiscard]] const Subject& subject() const { return subject_; }
    [[nodiscard]] const LiveShader& shader() const { return shader_; }
    [[nodiscard]] ControlValues values();

    [[nodiscard]] const ShaderSettings& settings() const { return state_.shaders.at(subject_.key); }
    [[nodiscard]] ShaderSettings& settings() { return state_.shaders[subject_.key]; }
    /// Each fails, and leaves things as they were, if the shader would no longer load.
    Status chooseTexture(const std::string& key, const std::optional<TextureChoice>& choice);
    Status chooseDialect(std::optional<glsl::Dialect> dialect);
    /// An OBJ comes a moment later, and a notice says if it cannot.
    Status chooseStage(const StageChoice& choice);
    [[nodiscard]] bool openingMesh() const { return meshOpener_.busy(); }

    [[nodiscard]] SavedState& state() { return state_; }
    [[nodiscard]] Viewer& viewer() { return viewer_; }
    [[nodiscard]] DebugSession& debug() { return debug_; }
    [[nodiscard]] Player& player() { return viewer_.player; }
    [[nodiscard]] OpenTexts& texts() { return texts_; }
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Assistant& assistant() { return assistant_; }
    [[nodiscard]] ValueHistory& valueHistory() { return valueHistory_; }
    [[nodiscard]] ExportQueue& exports() { return exports_; }
    [[nodiscard]] Notices& notices() { return notices_; }

private:
    [[nodiscard]] LoadOptions loadOptions(const ShaderSettings& settings) const;
    Status select(const std::filesystem::path& path);
    Status openFirst(StartRequest request);
    Status selectFirst(const std::string& asked);
    void load();
    /// Call after each load that succeeds, and after each save.
    void noteShaderOnDisk();
    void lookForMove();
    void tellOfSecondCopies();
    void retryDrafts(Instant now);
    void loadPractice();
    void resumePicture(bool withValues);
    Result<std::filesystem::path> makeEditable(const std::filesystem::path& file);
    Status reconfigure(ShaderSettings changed, const Sketch* ready = nullptr);
    Status takeStage(const StageChoice& choice, const Sketch* ready);
    Status applyStartValues();
    /// Undoes a choice of a texture, a dialect or a stage that the driver has refused.
    void undoRefusedChoice();
    /// Returns whether a check of the exercise has ended.
    bool takeVerdict();
    void printNewProblems();

    /// It comes first, so that it outlives all that hold its processes.
    std::unique_ptr<ProcessPool> processes_;
    WindowRecord record_;
    Notices notices_;
    StateFile stateFile_;
    SavedState state_;
    Classroom classroom_;
    LessonThumbnails lessonThumbnails_;
    std::optional<Practice> practice_;
    Subject subject_;
    /// `-I` and `-D`, which hold for every shader opened.
    glsl::TranslateOptions glsl_;
    /// `--set`, until the shader has compiled and has controls to take them.
    std::vector<std::string> startValues_;
    Diagnostics printed_;
    /// Chosen pictures that were not there when the shader was opened. They stay in its settings, for when they return.
    TextureChoices missingPictures_;
    bool presetsCompleted_ = false;
    std::optional<MoveOffer> moveOffer_;
    std::optional<Instant> draftsDue_;
    OpenTexts texts_;
    SummaryCache summaries_;
    LiveShader shader_;
    Editor editor_;
    Assistant assistant_;
    ValueHistory valueHistory_;
    Viewer viewer_;
    DebugSession debug_{shader_, viewer_, editor_};
    MeshOpener meshOpener_;
    ExportQueue exports_{*processes_, notices_};
};

} // namespace noiselab
