#include "workspace/model/model.hpp"

#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "output/request/heights.hpp"
#include "sketch/stage_plan.hpp"
#include "workspace/editing/shader_copy.hpp"
#include "workspace/state/shader_settings.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace fs = std::filesystem;

Model::Model(std::unique_ptr<ProcessPool> processes, const std::function<void()>& wake)
    : processes_(std::move(processes)), record_(stateFolder() / "windows"), stateFile_(stateFolder() / "state.json"),
      classroom_(wake), texts_({record_, notices_}), shader_(*processes_, wake),
      editor_(shader_, texts_, notices_, [this](const fs::path& file) { return makeEditable(file); }),
      assistant_(editor_, texts_, wake), viewer_(shader_, wake), meshOpener_(wake) {}

Model::~Model() {
    noteShaderOnDisk();
    notices_.check(stateFile_.save(state_));
    notices_.check(texts_.retryDrafts());
}

Status Model::storeWork() {
    if (Status drafts = texts_.retryDrafts(); !drafts) {
        return drafts;
    }
    const Status saved = stateFile_.lacksWorkOf(state_) ? stateFile_.save(state_) : Status{};
    return stateFile_.lacksWorkOf(state_) ? saved : Status{};
}

void Model::retryDrafts(Instant now) {
    constexpr std::chrono::seconds interval{2};
    if (draftsDue_ && now >= *draftsDue_) {
        draftsDue_.reset();
        std::ignore = texts_.retryDrafts();
    }
    if (!draftsDue_ && !texts_.onlyInMemory().empty()) {
        draftsDue_ = now + interval;
    }
}

Status Model::start(StartRequest request) {
    const Result<SavedState> saved = stateFile_.load();
    state_ = saved ? *saved : SavedState{};
    const Language language = request.language.value_or(state_.language.value_or(languageOfLocale()));
    notices_.speak(language);
    notices_.check(saved.status());
    if (Status loaded = classroom_.load(language); !loaded) {
        return loaded;
    }
    glsl_ = request.load.glsl;
    glsl_.includePaths.library = shippedPath("shaders");
    // A copied command may be run in another folder.
    std::ranges::transform(glsl_.includePaths.folders, glsl_.includePaths.folders.begin(), absolutePath);

    const SavedState before = state_;
    Status status = openFirst(std::move(request));
    if (!status) {
        state_ = before;
    }
    return status;
}

Status Model::openFirst(StartRequest request) {
    RETURN_IF_FAILED(selectFirst(request.shader));
    RETURN_IF_FAILED(rememberChoices(settings(), request.load));
    load();
    resumePicture(!request.shader.empty());
    startValues_ = std::move(request.assignments);
    if (shader_.broken()) {
        return {};
    }
    RETURN_IF_FAILED(checkTextureNames(request.load.textures, shader_.current()->sketch()));
    RETURN_IF_FAILED(applyStartValues());
    return request.load.watch ? viewer_.showVariable(*request.load.watch) : Status();
}

Status Model::selectFirst(const std::string& asked) {
    const Course& course = classroom_.course();
    const std::string wanted = asked.empty() ? state_.lastShader : asked;
    const auto path = wanted == bakeId ? shippedShader(bakeId) : course.shaderFor(wanted);
    Status status = path ? select(*path) : path.errors();
    if (std::error_code ignored; fs::path(wanted).is_absolute() && asked.empty() && !fs::exists(wanted, ignored)) {
        notices_.add(warning("shader-gone",
                             "{} is gone. If you moved it, open it again to get back your edits and values",
                             abbreviateHome(wanted)));
    }
    return status || !asked.empty() ? status : select(course.lessons.at(0).shader);
}

Status Model::applyStartValues() {
    const bool due = !startValues_.empty() && shader_.current() != nullptr;
    return due ? values().setFromTexts(std::exchange(startValues_, {})) : Status{};
}

bool Model::update(Instant now) {
    bool changed = shader_.update(now);
    if (changed) {
        undoRefusedChoice();
        printNewProblems();
        notices_.check(applyStartValues());
    }
    changed |= texts_.takeNews();
    if (changed) {
        noteShaderOnDisk();
    }
    retryDrafts(now);
    changed |= assistant_.update(now);
    changed |= exports_.update();
    changed |= takeVerdict();
    if (const auto mesh = meshOpener_.take()) {
        changed = true;
        notices_.check(mesh->sketch ? takeStage(mesh->choice, &*mesh->sketch) : mesh->sketch.errors());
    }
    if (classroom_.update()) {
        changed = true;
        loadPractice();
    }
    changed |= viewer_.inspector.collect();
    changed |= notices_.expire(now);
    changed |= !notices_.check(stateFile_.update(state_, now));
    processes_->update(now);
    return changed;
}

void Model::undoRefusedChoice() {
    if (notices_.check(shader_.takeRefusal())) {
        return;
    }
    const LoadOptions& kept = shader_.options();
    settings().textures = kept.textures;
    settings().textures.insert(missingPictures_.begin(), missingPictures_.end());
    settings().dialect = kept.glsl.dialect;
    settings().stage = kept.stage;
}

bool Model::takeVerdict() {
    const auto passed = practice_ ? practice_->takeVerdict() : std::nullopt;
    if (!passed || !notices_.check(passed->status())) {
        return passed.has_value();
    }
    state_.progress[subject_.lesson->id].solved |= **passed;
    if (const auto& failure = practice_->failure()) {
        values().assign(failure->setting.parameters);
        player().clock().setPlaying(false);
        player().clock().seek(failure->setting.time.value_or(0));
    }
    return true;
}

void Model::finishCheck() {
    if (practice_) {
        practice_->awaitVerdict(std::chrono::milliseconds(700));
        takeVerdict();
    }
}

bool Model::working() const {
    return shader_.loading() || shader_.compilingSince() || exports_.busy() || (practice_ && practice_->checking());
}

std::optional<Instant> Model::nextDeadline() const {
    if (!draftsDue_ && !texts_.onlyInMemory().empty()) {
        return Instant{};
    }
    std::optional<Instant> deadline = draftsDue_;
    for (const auto other : {shader_.nextDeadline(), processes_->nextDeadline(), notices_.nextDeadline(),
                             stateFile_.nextDeadline(state_), assistant_.nextDeadline()}) {
        deadline = sooner(deadline, other);
    }
    return deadline;
}

void Model::draw(const QuadRequest& quad, Instant now) {
    Parameters all = values().changed();
    all.insert(editor_.liveValues().begin(), editor_.liveValues().end());
    player().lookFrom(settings().view);
    const Status drawn = viewer_.draw(std::move(all), quad, now);
    // The death of the shader's own renderer is shown with its other problems.
    if (!drawn && drawn.errors() != shader_.renderer()->errors()) {
        notices_.check(drawn);
    }
    if (practice_) {
        practice_->noteAnswer(shader_.broken() && !shader_.loading() ? nullptr : shader_.newest().get());
    }
}

bool Model::afterFrame(Instant now) {
    assistant_.afterFrame(now);
    notices_.check(player().checkLoops());
    if (const Status measured = viewer_.measure(now); !measured && measured.errors() != shader_.renderer()->errors()) {
        notices_.check(measured);
    }
    bool changed = debug_.update(now);
    changed |= classroom_.measureNext(*processes_);
    changed |= lessonThumbnails_.drawNext(classroom_.course(), *processes_);
    return changed || viewer_.moving();
}

void Model::catchUpWithEdits() {
    shader_.moveTo(shader_.entry());
    noteShaderOnDisk();
    printNewProblems();
}

Status Model::select(const fs::path& path) {
    texts_.lookForDraftsAgain();
    auto subject = subjectAt(path, classroom_.course(), [this](const fs::path& file) { return texts_.read(file); });
    if (!subject) {
        return subject.errors();
    }
    editor_.show({});
    // The user's own file opens on its code, and the course opens on its text. A restart keeps what was shown.
    if (subject->isOwnFile() && subject->key != state_.lastShader) {
        state_.code.open = true;
    } else if (subject->isLesson() && !classroom_.course().find(state_.lastShader)) {
        state_.code.open = false;
    }
    subject_ = std::move(*subject);
    noteOpened(state_, subject_);
    classroom_.select(subject_.lesson ? subject_.lesson->id : "");
    tellOfSecondCopies();
    return {};
}

/// Version 0.1.0 gave a second window's edits of a lesson a copy of their own, which nothing opens.
void Model::tellOfSecondCopies() {
    std::error_code ignored;
    for (int number = 2; subject_.isEditedLesson() && fs::exists(nameOfCopy(subject_.entry, number), ignored);
         ++number) {
        notices_.add(warning("second-copy", "you have another version of this lesson: {}",
                             abbreviateHome(nameOfCopy(subject_.entry, number))));
    }
}

void Model::noteShaderOnDisk() {
    // Only once, since a uniform that is still being typed has no default worth keeping.
    if (shader_.renderer() != nullptr && !std::exchange(presetsCompleted_, true)) {
        completePresets(settings().presets, values().controls());
    }
    if (!subject_.isOwnFile() || subject_.reopened) {
        return;
    }
    if (const auto file = readFile(subject_.entry)) {
        settings().fingerprint = fingerprintOfFile(stableHash(file->bytes));
    }
}

void Model::lookForMove() {
    moveOffer_ = subject_.isOwnFile() ? findMove({subject_.key, shader_.sourceFiles()}, state_, texts_) : std::nullopt;
    if (moveOffer_) {
        notices_.print(
            note("moved", "{} is gone, and the window offers what was kept for it", abbreviateHome(moveOffer_->from)));
    }
}

void Model::acceptMove() {
    editor_.show({});
    if (moveOffer_ &&
        notices_.check(bringAlong(moveOffer_->from, {subject_.key, shader_.sourceFiles()}, state_, texts_))) {
        load();
        resumePicture(false);
    }
}

void Model::declineMove() {
    if (moveOffer_) {
        settings().notMovedFrom.insert(moveOffer_->from);
        lookForMove();
    }
}

void Model::load() {
    FileReader files([this](const fs::path& path) { return texts_.read(path); },
                     [this](const fs::path& path) {
                         return isSourceFile(path) ? summaryOf(texts_.read(path)) : summaries_.summarise(path);
                     });
    if (subject_.reopened && subject_.reopened->embedded()) {
        // The user may choose other pictures later, and those are the only other files that it may read.
        files = [this, picture = *subject_.reopened](const fs::path& path) {
            return picture.reader(shader_.options().textures, shader_.options().stage)(path);
        };
    }
    missingPictures_ = missingPictures(settings());
    for (const auto& [sampler, choice] : missingPictures_) {
        notices_.add(warning(fileMissing, "{} had this picture, which is gone", sampler).in(choice.source));
    }
    // The shader shows without the user's OBJ until that is read.
    LoadOptions options = loadOptions(settings());
    meshOpener_.cancel();
    if (namesMeshFile(settings().stage.mesh)) {
        meshOpener_.start(std::exchange(options.stage, {}));
    }
    shader_.open(subject_.entry, std::move(options), std::move(files));
    editor_.show({});
    debug_.reset();
    valueHistory_ = {};
    presetsCompleted_ = false;
    noteShaderOnDisk();
    lookForMove();
    startValues_.clear();
    resetView();
    loadPractice();
    printNewProblems();
}

void Model::resetView() {
    player().showPass(std::nullopt);
    viewer_.settings = {.watch = subject_.isLesson() ? std::optional(lessonNoise) : std::nullopt,
                        .repeats = subject_.isBake(),
                        .compare = viewer_.settings.compare};
    InspectorSettings& inspecting = viewer_.inspector.settings;
    inspecting.channel = 0;
    // A slice's line lies over the picture, and was placed for the last one.
    inspecting.view = inspecting.view == InspectorView::Slice ? InspectorView::Histogram : inspecting.view;
    viewer_.inspector.clear();
}

void Model::loadPractice() {
    practice_.reset();
    if (!subject_.isAnswer) {
        return;
    }
    const Course& course = classroom_.course();
    const LessonEntry& lesson = *subject_.lesson;
    auto solution = LoadedSketch::load(lesson.solution(), course.source.loadOptions(), course.source.files);
    auto text = solution ? readExerciseFile(course, lesson, lesson.solution()) : solution.errors();
    if (notices_.check(text.status())) {
        practice_.emplace(std::make_shared<RemoteRenderer>(*processes_, std::move(*solution), remote::WarmUp()),
                          std::move(*text));
    }
}

void Model::setLanguage(Language language) {
    state_.language = language;
    notices_.speak(language);
    notices_.check(classroom_.load(language));
    if (const auto lesson = classroom_.course().find(subject_.lesson ? subject_.lesson->id : "")) {
        subject_.lesson = *lesson;
    }
    loadPractice();
}

void Model::resumePicture(bool withValues) {
    if (!subject_.reopened) {
        return;
    }
    if (withValues) {
        settings().values = subject_.reopened->parameters;
        settings().aspect.reset();
    }
    if (const SharedRenderer& renderer = shader_.current()) {
        const auto inputs = subject_.reopened->inputs(renderer->sketch());
        settings().view = inputs && withValues ? inputs->view : settings().view;
        const Moment last{notices_.check(inputs.status()) ? *inputs : FrameInputs{},
                          std::make_shared<Parameters>(subject_.reopened->parameters)};
        const auto run = subject_.reopened->history(last);
        player().resume(last.inputs, notices_.check(run.status()) ? run->value_or(RunHistory()) : RunHistory());
        notices_.check(subject_.reopened->checkAssets(renderer->sketch(),
                                                      {.textures = settings().textures, .stage = settings().stage}));
        std::ranges::for_each(subject_.reopened->warnings(renderer->sketch()),
                              [this](const Diagnostic& why) { notices_.add(why); });
    }
}

Status Model::open(const fs::path& path) {
    const bool wasLesson = subject_.isLesson();
    if (Status selected = select(path); !selected) {
        return selected;
    }
    // Lessons keep the time, so that one can be compared with the next.
    if (!wasLesson || !subject_.isLesson()) {
        player().startOver();
    }
    load();
    resumePicture(true);
    return {};
}

Result<fs::path> Model::makeEditable(const fs::path& file) {
    if (!liesWithin(file, shippedPath("shaders"))) {
        return file;
    }
    if (!subject_.isLesson()) {
        return error("read-only", "this file ships with noiselab, and is not changed").in(file.string());
    }
    // Another window may have made the copy since this one opened the lesson. Then both edit that one file.
    const fs::path own = personalCopyOf(*subject_.lesson);
    std::error_code ignored;
    const auto copy = fs::exists(own, ignored) ? Result(own) : copyShader(subject_.entry, own, texts_);
    if (!copy) {
        return copy.errors();
    }
    const fs::path editable = file == subject_.entry ? *copy : vertexShaderBeside(*copy);
    shader_.moveTo(subject_.entry = *copy);
    notices_.add(note("copied", "Your edits go to your own copy, {}", abbreviateHome(editable)));
    return editable;
}

Status Model::backToOriginal() {
    editor_.show({});
    const auto kept = moveShader(subject_.entry, ownShaderFolder() / fmt::format("my-{}.frag", subject_.key), texts_);
    if (!kept) {
        return kept.errors();
    }
    notices_.add(note("kept", "Your version is kept as {}", abbreviateHome(*kept)));
    return open(subject_.lesson->shader);
}

ControlValues Model::values() {
    const SharedRenderer& renderer = shader_.current();
    return {renderer != nullptr ? std::span(renderer->controls()) : std::span<const glsl::Control>(), settings().values,
            subject_.isLesson() ? &state_.lessons.values : nullptr};
}

LoadOptions Model::loadOptions(const ShaderSettings& settings) const {
    LoadOptions options{.glsl = glsl_, .textures = settings.textures, .stage = settings.stage};
    options.glsl.dialect = settings.dialect;
    std::erase_if(options.textures, [this](const auto& entry) {
        const auto missing = missingPictures_.find(entry.first);
        return missing != missingPictures_.end() && missing->second.source == entry.second.source;
    });
    return subject_.reopened ? subject_.reopened->withOptions(std::move(options)) : options;
}

Status Model::chooseTexture(const std::string& key, const std::optional<TextureChoice>& choice) {
    // The user may be choosing the very picture that has come back.
    std::error_code ignored;
    if (choice && fs::exists(choice->source, ignored)) {
        missingPictures_.erase(key);
    }
    ShaderSettings changed = settings();
    changed.textures.erase(key);
    if (choice) {
        changed.textures[key] = *choice;
    }
    return reconfigure(std::move(changed));
}

Status Model::chooseDialect(std::optional<glsl::Dialect> dialect) {
    ShaderSettings changed = settings();
    changed.dialect = dialect;
    return reconfigure(std::move(changed));
}

Status Model::chooseStage(const StageChoice& choice) {
    meshOpener_.cancel();
    if (!namesMeshFile(choice.mesh)) {
        return choice == settings().stage ? Status{} : takeStage(choice, nullptr);
    }
    meshOpener_.start({absolutePath(choice.mesh)});
    return {};
}

Status Model::takeStage(const StageChoice& choice, const Sketch* ready) {
    ShaderSettings changed = settings();
    changed.view = choice.mesh == changed.stage.mesh ? changed.view : std::nullopt;
    changed.stage = choice;
    return reconfigure(std::move(changed), ready);
}

Status Model::reconfigure(ShaderSettings changed, const Sketch* ready) {
    Status status = shader_.reconfigure(loadOptions(changed), ready);
    if (status) {
        settings() = std::move(changed);
    }
    printNewProblems();
    return status;
}

void Model::printNewProblems() {
    if (shader_.problems() != printed_) {
        printed_ = shader_.problems();
        std::ranges::for_each(printed_, [this](const Diagnostic& problem) { notices_.print(problem); });
    }
}

} // namespace noiselab
