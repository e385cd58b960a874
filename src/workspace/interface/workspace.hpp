#pragma once

#include "workspace/commands/learning.hpp"
#include "workspace/commands/new_shader.hpp"
#include "workspace/commands/quad_shape.hpp"
#include "workspace/commands/save_as.hpp"
#include "workspace/commands/save_defaults.hpp"
#include "workspace/commands/stage_commands.hpp"
#include "workspace/export/code_export.hpp"
#include "workspace/export/export_form.hpp"

namespace noiselab {

enum class Side : std::uint8_t { Course, Code, Right };

enum class ConflictChoice : std::uint8_t { KeepMine, TakeTheirs };

/// All that the window can see of the `Model` and do to it: const views, and commands. What only passes a call on is
/// described where it is defined.
class Workspace {
public:
    Workspace(std::unique_ptr<ProcessPool> processes, const std::function<void()>& wake)
        : model_(std::make_unique<Model>(std::move(processes), wake)) {}

    // The main loop
    Status start(StartRequest request) { return model_->start(std::move(request)); }
    bool update(Instant now) { return model_->update(now); }
    /// Whether a render process has replied since the last call, so that a frame has something to take.
    [[nodiscard]] bool takeReplies() { return model_->processes().takeNews(); }
    [[nodiscard]] std::optional<Instant> nextDeadline() const { return model_->nextDeadline(); }
    void draw(const QuadRequest& quad, Instant now) { model_->draw(quad, now); }
    bool afterFrame(Instant now);
    void finishCheck() { model_->finishCheck(); }
    Status storeWork() { return model_->storeWork(); }

    // Views
    [[nodiscard]] const Subject& subject() const { return model_->subject(); }
    [[nodiscard]] const LiveShader& shader() const { return model_->shader(); }
    [[nodiscard]] const SavedState& state() const { return model_->state(); }
    [[nodiscard]] const ShaderSettings& settings() const { return model_->settings(); }
    [[nodiscard]] const Classroom& classroom() const { return model_->classroom(); }
    [[nodiscard]] const Practice* practice() const { return model_->practice(); }
    [[nodiscard]] const Viewer& viewer() const { return model_->viewer(); }
    [[nodiscard]] const Player& player() const { return model_->player(); }
    [[nodiscard]] const OpenTexts& texts() const { return model_->texts(); }
    [[nodiscard]] const ExportQueue& exports() const { return model_->exports(); }
    [[nodiscard]] const Notices& notices() const { return model_->notices(); }

    // These are sets of commands themselves, with no data to write to.
    [[nodiscard]] Editor& editor() { return model_->editor(); }
    [[nodiscard]] DebugSession& debug() { return model_->debug(); }
    [[nodiscard]] Assistant& assistant() { return model_->assistant(); }
    [[nodiscard]] ControlValues values() { return model_->values(); }

    // Messages
    void notify(Diagnostic what) { model_->notices().add(std::move(what)); }
    /// Shows the errors, if there are any. Returns whether there were none.
    bool check(const Status& status) { return model_->notices().check(status); }
    void setLanguage(Language language) { model_->setLanguage(language); }

    // Files
    [[nodiscard]] std::vector<Starter> starters() const { return startersFor(*model_); }
    [[nodiscard]] const std::optional<MoveOffer>& moveOffer() const { return model_->moveOffer(); }
    [[nodiscard]] const OpenText* firstConflict() const { return model_->texts().firstConflict(); }
    [[nodiscard]] bool hasUnsavedEdits() const { return noiselab::hasUnsavedEdits(*model_); }
    Status open(const std::filesystem::path& path) { return model_->open(path); }
    Status openPasted(std::string_view text) { return noiselab::openPasted(*model_, text); }
    Status createShader(const Starter& starter, const std::filesystem::path& path) {
        return noiselab::createShader(*model_, starter, path);
    }
    Status saveAs(const std::filesystem::path& file, const std::filesystem::path& to) {
        return noiselab::saveAs(*model_, file, to);
    }
    Status backToOriginal() { return model_->backToOriginal(); }
    void acceptMove() { model_->acceptMove(); }
    void declineMove() { model_->declineMove(); }
    void resolveFirstConflict(ConflictChoice choice);

    // Values, presets and inputs
    /// Holds the current values. It replaces a preset of that name.
    void addPreset(const std::string& name) { model_->settings().presets[name] = values().all(); }
    void removePreset(const std::string& name);
    void saveValuesAsDefaults() { noiselab::saveValuesAsDefaults(*model_); }
    /// Call between gestures, so that a whole drag is one step of undo.
    void endGesture() { model_->valueHistory().note(values(), settings().presets); }
    void undoValues() { model_->valueHistory().undo(values(), model_->settings().presets); }
    void redoValues() { model_->valueHistory().redo(values(), model_->settings().presets); }
    Status chooseTexture(const std::string& key, const std::optional<TextureChoice>& choice) {
        return model_->chooseTexture(key, choice);
    }
    Status chooseDialect(std::optional<glsl::Dialect> dialect) { return model_->chooseDialect(dialect); }
    void movePointer(glm::dvec2 position, bool held) { model_->player().input().movePointer(position, held); }
    void setKey(std::uint8_t code, bool down) { model_->player().input().setKey(code, down); }

    // Time
    void setPlaying(bool playing) { model_->player().clock().setPlaying(playing); }
    void setSpeed(double speed) { model_->player().clock().setSpeed(speed); }
    void seek(double time) { model_->player().clock().seek(time); }
    void step(int frames) { model_->player().step(frames); }

    // The quad and the mesh
    [[nodiscard]] std::optional<Size> fixedSize() const { return fixedSizeOf(*model_); }
    [[nodiscard]] std::optional<Aspect> aspect() const { return aspectOf(*model_); }
    [[nodiscard]] std::optional<double> quadRatio() const { return quadRatioOf(*model_); }
    [[nodiscard]] const MeshStage* meshStage() const { return meshStageOf(*model_); }
    [[nodiscard]] StageView stageView() const { return stageViewOf(*model_); }
    [[nodiscard]] bool openingMesh() const { return model_->openingMesh(); }
    void setAspect(Aspect aspect) { noiselab::setAspect(*model_, aspect); }
    Status chooseStage(const StageChoice& choice) { return model_->chooseStage(choice); }
    void toggleTerrain() { noiselab::toggleTerrain(*model_); }
    void setStageView(const StageView& view) { model_->settings().view = view; }
    void resetPanAndZoom();
    void showPass(std::optional<std::size_t> pass) { model_->player().showPass(pass); }

    // The inspector
    Status showVariable(const glsl::Watch& watch) { return model_->viewer().showVariable(watch); }
    /// Measures this variable, or with none the output, and puts the picture back on the quad.
    void measureOnly(const std::optional<glsl::Watch>& watch);
    void toggleWatchOnQuad() { model_->viewer().settings.showsWatch ^= true; }
    void showNextChannel();
    void toggleActualSize();
    void toggleRepeats() { model_->viewer().settings.repeats ^= true; }
    void setViewSettings(const ViewSettings& settings) { model_->viewer().settings = settings; }
    void setInspectorSettings(const InspectorSettings& settings) { model_->viewer().inspector.settings = settings; }
    /// The oldest pin makes room.
    void pinValue(glm::dvec2 position);
    void holdPicture() { model_->viewer().hold(subject().title()); }
    void releasePicture() { model_->viewer().release(); }

    // The course
    [[nodiscard]] const gl::Texture* thumbnailOf(const LessonEntry& lesson) {
        return model_->lessonThumbnails().of(lesson);
    }
    [[nodiscard]] LessonProgress progressOf(const std::string& lesson) const;
    [[nodiscard]] bool showsFailure() const { return noiselab::showsFailure(*model_); }
    void turnLesson(int by) { noiselab::turnLesson(*model_, by); }
    void followLink(const LessonLink& link) { noiselab::followLink(*model_, link); }
    Status startExercise() { return noiselab::startExercise(*model_); }
    void checkExercise() { noiselab::checkExercise(*model_); }
    /// Saves the answer, and goes back to the course, `by` lessons on.
    void leaveExercise(int by);
    void revealHint(const std::string& lesson) { ++model_->state().progress[lesson].hintsSeen; }
    /// These two only while there is a `practice`.
    void toggleSolution() { model_->practice()->solutionShown ^= true; }
    void drawTarget(Size pixels);

    // The layout
    void setPanelWidth(Side side, float points);
    void toggleLeftPanel() { model_->state().left.open ^= true; }
    void toggleRightPanel() { model_->state().right.open ^= true; }
    void toggleInspector() { model_->state().inspectorOpen ^= true; }
    /// Opens the left panel on the course or on the code.
    void showOnLeft(Side side);
    void showLessonBesideCode(bool both) { model_->state().lessonBesideCode = both; }
    void setGroupOpen(const std::string& group, bool open) { model_->settings().openGroups[group] = open; }
    /// Sizes are kept within their limits.
    void setTextSizes(TextSizes sizes);
    void setWindowPlace(const WindowPlace& place) { model_->state().window = place; }

    // Exports
    [[nodiscard]] Size usualPictureSize() const { return noiselab::usualPictureSize(*model_); }
    [[nodiscard]] Size exportSize(const ExportForm& form) const { return noiselab::exportSize(*model_, form); }
    [[nodiscard]] bool isStillOfRun(const ExportForm& form) const { return noiselab::isStillOfRun(*model_, form); }
    [[nodiscard]] std::string freshExportName(const ExportForm& form) const {
        return noiselab::freshExportName(*model_, form);
    }
    [[nodiscard]] Result<PlannedExport> planFrom(const ExportForm& form) { return noiselab::planFrom(*model_, form); }
    /// Saves all edits first, since a command reads the saved files.
    [[nodiscard]] Result<std::string> saveAndMakeCommand(const PlannedExport& planned);
    void setPictureSize(std::optional<int> width, std::optional<int> height) {
        noiselab::setPictureSize(*model_, width, height);
    }
    void toggleWidthFollowsQuad();
    void setPictureFolder(const std::string& folder) { model_->state().picture.folder = folder; }
    void startExport(const PlannedExport& planned) { noiselab::startExport(*model_, planned); }
    /// While the first picture of a shader is on its way, that one is saved when it has come.
    void savePicture();
    void cancelExports() { model_->exports().cancel(); }
    [[nodiscard]] std::filesystem::path outputOf(const CodeExport& code) const { return code.output(*model_); }
    void updateCode(CodeExport& code) { code.update(*model_); }
    Status saveCode(const CodeExport& code) { return code.save(*model_); }

private:
    [[nodiscard]] bool awaitsPicture() const;

    std::unique_ptr<Model> model_;
    bool saveIsDue_ = false;
};

} // namespace noiselab
