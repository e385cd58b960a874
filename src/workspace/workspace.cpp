#include "workspace/workspace.hpp"

#include "os/folders.hpp"
#include "sketch/built_in_pictures.hpp"
#include "sketch/stage_plan.hpp"
#include "workspace/shader_copy.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

bool namesAFile(const TextureChoice& choice) {
    return !choice.source.empty() && !choice.source.starts_with(builtin::prefix);
}

} // namespace

Workspace::Workspace(const std::function<void()>& wake)
    : stateFile_(stateFolder() / "state.json"), classroom_(wake), shader_(wake),
      editor_(shader_, texts_, notices_, [this](const fs::path& file) { return makeEditable(file); }),
      viewer_(shader_, wake), meshOpener_(wake) {
    if (auto saved = stateFile_.load()) {
        state_ = std::move(*saved);
    } else {
        notices_.add(saved.firstError());
    }
}

Workspace::~Workspace() {
    // A picture that the user asked for is not lost by closing the window straight after.
    while (exports_.busy()) {
        exports_.work();
    }
    if (stateFile_.isBehind(state_)) {
        notices_.check(stateFile_.save(state_));
    }
}

Status Workspace::start(StartRequest request) {
    if (Status loaded = classroom_.load(request.language.value_or(state_.language.value_or(languageOfLocale())));
        !loaded) {
        return loaded;
    }
    const Course& course = classroom_.course();
    notices_.speak(course.language);
    glsl_ = request.load.glsl;
    glsl_.includePaths.library = shippedPath("shaders");

    const SavedState before = state_;
    const std::string wanted = request.shader.empty() ? state_.lastShader : request.shader;
    const auto path = wanted == bakeId ? shippedShader(bakeId) : course.shaderFor(wanted);
    Status status = path ? select(*path) : path.errors();
    status = status || !request.shader.empty() ? status : select(course.lessons.at(0).shader);
    status = status ? takeStartChoices(request.load) : status;
    if (status) {
        load();
        resumePicture(!request.shader.empty());
        startValues_ = std::move(request.assignments);
        status = shader_.broken() ? Status{} : checkTextureNames(request.load.textures, shader_.renderer()->sketch());
    }
    status = status ? applyStartValues() : status;
    status = status && request.load.watch && !shader_.broken() ? viewer_.showVariable(*request.load.watch) : status;
    if (!status) {
        state_ = before;
    }
    return status;
}

Status Workspace::takeStartChoices(const LoadOptions& given) {
    memory().dialect = given.glsl.dialect ? given.glsl.dialect : memory().dialect;
    if (given.stage != StageChoice{}) {
        const bool isFile = namesMeshFile(given.stage.mesh);
        if (std::error_code ignored; isFile && !fs::is_regular_file(given.stage.mesh, ignored)) {
            return readFile(given.stage.mesh).status();
        }
        memory().stage = {isFile ? absolutePath(given.stage.mesh).string() : given.stage.mesh, given.stage.density};
    }
    for (auto [key, choice] : given.textures) {
        if (namesAFile(choice)) {
            if (const auto file = readFile(choice.source); !file) {
                return file.errors();
            }
            choice.source = absolutePath(choice.source).string();
        }
        memory().textures[key] = choice;
    }
    return {};
}

Status Workspace::applyStartValues() {
    if (startValues_.empty() || shader_.renderer() == nullptr) {
        return {};
    }
    auto given = parseAssignments(std::exchange(startValues_, {}), values().controls());
    if (!given) {
        return given.errors();
    }
    given->merge(values().changed());
    values().assign(*given);
    return {};
}

bool Workspace::update(Instant now) {
    bool changed = shader_.update(now);
    if (changed) {
        printNewProblems();
        notices_.check(applyStartValues());
    }
    changed |= exports_.busy();
    exports_.work();
    if (const auto mesh = meshOpener_.take()) {
        changed = true;
        notices_.check(mesh->sketch ? takeStage(mesh->choice, &*mesh->sketch) : mesh->sketch.errors());
    }
    changed |= texts_.takeNews();
    if (classroom_.update()) {
        changed = true;
        loadPractice();
    }
    changed |= viewer_.inspector.collect();
    changed |= notices_.expire(now);

    // Soon enough that a crash loses next to nothing, and seldom enough that a drag does not hammer the disk.
    constexpr std::chrono::milliseconds saveDelay{500};
    if (saveDue_ && now >= *saveDue_) {
        saveDue_.reset();
        changed |= !notices_.check(stateFile_.save(state_));
    } else if (!saveDue_ && stateFile_.isBehind(state_)) {
        saveDue_ = now + saveDelay;
    }
    return changed;
}

std::optional<Instant> Workspace::nextDeadline() const {
    if (exports_.busy() || (!saveDue_ && stateFile_.isBehind(state_))) {
        return Instant{};
    }
    return sooner(shader_.nextDeadline(), sooner(notices_.nextDeadline(), saveDue_));
}

void Workspace::draw(const QuadRequest& quad, Instant now) {
    Parameters all = values().changed();
    all.insert(editor_.liveValues().begin(), editor_.liveValues().end());
    player().lookFrom(memory().view);
    notices_.check(viewer_.draw(std::move(all), quad, now));
    if (practice_) {
        practice_->noteGeneration(shader_.broken() ? 0 : shader_.generation());
    }
}

bool Workspace::afterFrame(Instant now) {
    notices_.check(player().preview().checkLoops());
    notices_.check(viewer_.measure(now));
    return classroom_.measureNext() || lessonThumbnails_.drawNext(classroom_.course()) || viewer_.moving() ||
           (practice_ && practice_->target().behind());
}

void Workspace::catchUpWithEdits() {
    shader_.moveTo(shader_.entry());
    printNewProblems();
}

Status Workspace::select(const fs::path& path) {
    auto subject = subjectAt(path, classroom_.course());
    if (!subject) {
        return subject.errors();
    }
    editor_.show({});
    subject_ = std::move(*subject);
    state_.lastShader = subject_.key;
    classroom_.select(subject_.lesson ? subject_.lesson->id : "");
    if (subject_.lesson) {
        state_.lastLesson = subject_.lesson->id;
        state_.progress.try_emplace(subject_.lesson->id);
    }
    if (subject_.isOwnFile()) {
        constexpr std::size_t mostRecent = 10;
        std::erase(state_.recentFiles, subject_.key);
        state_.recentFiles.insert(state_.recentFiles.begin(), subject_.key);
        state_.recentFiles.resize(std::min(state_.recentFiles.size(), mostRecent));
    }
    // Otherwise the shader could not load, and would show no control to choose another picture with.
    std::erase_if(memory().textures, [this](const auto& entry) {
        std::error_code ignored;
        const bool gone = namesAFile(entry.second) && !fs::exists(entry.second.source, ignored);
        if (gone) {
            notices_.add(
                warning(fileMissing, "{} had this picture, which is gone", entry.first).in(entry.second.source));
        }
        return gone;
    });
    return {};
}

void Workspace::load() {
    FileReader files = [this](const fs::path& path) { return texts_.read(path); };
    if (subject_.recalled && subject_.recalled->embedded()) {
        // The user may choose other pictures later, and those are the only other files that it may read.
        files = [this, picture = *subject_.recalled](const fs::path& path) {
            return picture.reader(shader_.options().textures, shader_.options().stage)(path);
        };
    }
    // The shader shows without the user's OBJ until that is read.
    LoadOptions options = loadOptions(memory());
    meshOpener_.cancel();
    if (namesMeshFile(memory().stage.mesh)) {
        meshOpener_.start(std::exchange(options.stage, {}));
    }
    shader_.open(subject_.entry, std::move(options), std::move(files));
    editor_.show({});
    valueHistory_ = {};
    startValues_.clear();
    resetView();
    loadPractice();
    printNewProblems();
}

void Workspace::resetView() {
    player().showPass(std::nullopt);
    viewer_.settings = {.watch = subject_.isLesson() ? std::optional(glsl::Watch{"n"}) : std::nullopt,
                        .repeats = subject_.isBake(),
                        .compare = viewer_.settings.compare};
    InspectorSettings& inspecting = viewer_.inspector.settings;
    inspecting.channel = 0;
    // A slice's line lies over the picture, and was placed for the last one.
    inspecting.view = inspecting.view == InspectorView::Slice ? InspectorView::Histogram : inspecting.view;
    viewer_.inspector.clear();
}

void Workspace::loadPractice() {
    practice_.reset();
    if (!subject_.isAnswer) {
        return;
    }
    const Course& course = classroom_.course();
    auto exercise = Exercise::load(course, *subject_.lesson);
    auto solution =
        exercise ? readExerciseFile(course, *subject_.lesson, subject_.lesson->solution()) : exercise.errors();
    if (notices_.check(solution.status())) {
        practice_.emplace(std::move(*exercise), std::move(*solution));
    }
}

void Workspace::setLanguage(Language language) {
    state_.language = language;
    notices_.speak(language);
    notices_.check(classroom_.load(language));
    if (const auto lesson = classroom_.course().find(subject_.lesson ? subject_.lesson->id : "")) {
        subject_.lesson = *lesson;
    }
    loadPractice();
}

void Workspace::resumePicture(bool withValues) {
    if (!subject_.recalled) {
        return;
    }
    if (withValues) {
        memory().values = subject_.recalled->parameters;
        memory().aspect.reset();
    }
    if (const Renderer* renderer = shader_.renderer()) {
        const auto inputs = subject_.recalled->inputs(renderer->sketch());
        memory().view = inputs && withValues ? inputs->view : memory().view;
        player().resume(notices_.check(inputs.status()) ? *inputs : FrameInputs{});
        std::ranges::for_each(subject_.recalled->warnings(renderer->sketch()),
                              [this](const Diagnostic& why) { notices_.add(why); });
    }
}

Status Workspace::open(const fs::path& path) {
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

Result<fs::path> Workspace::makeEditable(const fs::path& file) {
    if (!liesWithin(file, shippedPath("shaders"))) {
        return file;
    }
    if (!subject_.isLesson()) {
        return error("read-only", "this file ships with noiselab, and is not changed").in(file.string());
    }
    const auto copy = copyShader(subject_.entry, personalCopyOf(*subject_.lesson), texts_);
    if (!copy) {
        return copy.errors();
    }
    const fs::path editable = file == subject_.entry ? *copy : vertexShaderBeside(*copy);
    shader_.moveTo(subject_.entry = *copy);
    notices_.add(note("copied", "Your edits go to your own copy, {}", abbreviateHome(editable)));
    return editable;
}

Status Workspace::backToOriginal() {
    editor_.show({});
    const auto kept = moveShader(subject_.entry, ownShaderFolder() / fmt::format("my-{}.frag", subject_.key), texts_);
    if (!kept) {
        return kept.errors();
    }
    notices_.add(note("kept", "Your version is kept as {}", abbreviateHome(*kept)));
    return open(subject_.lesson->shader);
}

ControlValues Workspace::values() {
    const Renderer* renderer = shader_.renderer();
    return {renderer != nullptr ? std::span(renderer->controls()) : std::span<const glsl::Control>(), memory().values,
            subject_.isLesson() ? &state_.lessons.values : nullptr};
}

LoadOptions Workspace::loadOptions(const ShaderMemory& memory) const {
    LoadOptions options{.glsl = glsl_, .textures = memory.textures, .stage = memory.stage};
    options.glsl.dialect = memory.dialect;
    return subject_.recalled ? subject_.recalled->withOptions(std::move(options)) : options;
}

Status Workspace::chooseTexture(const std::string& key, const std::optional<TextureChoice>& choice) {
    ShaderMemory changed = memory();
    changed.textures.erase(key);
    if (choice) {
        changed.textures[key] = *choice;
    }
    return reconfigure(std::move(changed));
}

Status Workspace::chooseDialect(std::optional<glsl::Dialect> dialect) {
    ShaderMemory changed = memory();
    changed.dialect = dialect;
    return reconfigure(std::move(changed));
}

Status Workspace::chooseStage(const StageChoice& choice) {
    meshOpener_.cancel();
    if (!namesMeshFile(choice.mesh)) {
        return choice == memory().stage ? Status{} : takeStage(choice, nullptr);
    }
    meshOpener_.start({absolutePath(choice.mesh)});
    return {};
}

Status Workspace::takeStage(const StageChoice& choice, const Sketch* ready) {
    ShaderMemory changed = memory();
    changed.view = choice.mesh == changed.stage.mesh ? changed.view : std::nullopt;
    changed.stage = choice;
    return reconfigure(std::move(changed), ready);
}

Status Workspace::reconfigure(ShaderMemory changed, const Sketch* ready) {
    Status status = shader_.reconfigure(loadOptions(changed), ready);
    if (status) {
        memory() = std::move(changed);
    }
    printNewProblems();
    return status;
}

void Workspace::printNewProblems() {
    if (shader_.problems() != printed_) {
        printed_ = shader_.problems();
        std::ranges::for_each(printed_, [this](const Diagnostic& problem) { notices_.print(problem); });
    }
}

} // namespace noiselab
