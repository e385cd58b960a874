#include "workspace/commands/learning.hpp"

#include "os/folders.hpp"

#include <algorithm>

namespace noiselab {
namespace {

struct StepTaker {
    Model& model;

    Status operator()(step::Reset /*reset*/) const {
        model.values().assign({});
        model.resetView();
        model.settings().view.reset();
        return model.chooseStage({});
    }
    Status operator()(const step::SetControl& set) const {
        return model.values().setFromTexts(std::span(&set.assignment, 1));
    }
    Status operator()(step::GoToTime time) const {
        model.player().clock().setPlaying(false);
        model.player().clock().seek(time.seconds);
        return {};
    }
    Status operator()(step::Play /*play*/) const {
        model.player().clock().setPlaying(true);
        return {};
    }
    Status operator()(const step::Watch& watch) const {
        const auto parsed = glsl::parseWatch(watch.variable);
        RETURN_IF_FAILED(parsed);
        return model.viewer().showVariable(*parsed);
    }
    Status operator()(step::Inspect view) const {
        static_assert(static_cast<int>(step::Inspect::Compare) == static_cast<int>(InspectorView::Compare));
        model.viewer().inspector.settings.view = static_cast<InspectorView>(view);
        model.state().inspectorOpen = model.state().right.open = true;
        return {};
    }
    Status operator()(step::Overlay /*contours*/) const {
        model.viewer().settings.overlays.contours = true;
        return {};
    }
    Status operator()(step::Repeat /*repeat*/) const {
        model.viewer().settings.repeats = true;
        return {};
    }
    Status operator()(const step::ShowMesh& mesh) const { return model.chooseStage({mesh.name}); }
    Status operator()(step::ShowTerrain /*terrain*/) const {
        return model.chooseStage({std::string(StageChoice::terrain)});
    }
};

} // namespace

void turnLesson(Model& model, int by) {
    const auto& lessons = model.classroom().course().lessons;
    const auto position = model.classroom().position();
    const auto last = std::ranges::find(lessons, model.state().lastLesson, &LessonEntry::id);
    std::ptrdiff_t index = 0;
    if (position) {
        index = static_cast<std::ptrdiff_t>(*position) + by;
    } else if (last != lessons.end()) {
        index = last - lessons.begin();
    }
    if (index >= 0 && index < std::ssize(lessons)) {
        model.notices().check(model.open(lessons[index].shader));
    }
}

void followLink(Model& model, const LessonLink& link) {
    if (link.kind != LessonLink::Kind::Try) {
        const auto lesson = model.classroom().course().find(link.lesson);
        if (!model.notices().check(lesson ? model.open(lesson->shader) : lesson.errors())) {
            return;
        }
    }
    for (const LinkStep& each : link.steps) {
        model.notices().check(std::visit(StepTaker{model}, each));
    }
}

Status startExercise(Model& model) {
    const LessonEntry lesson = *model.subject().lesson;
    const std::filesystem::path answer = answerFileOf(lesson);
    if (std::error_code ignored; !std::filesystem::exists(answer, ignored)) {
        const auto starter = readExerciseFile(model.classroom().course(), lesson, lesson.starter());
        RETURN_IF_FAILED(starter);
        RETURN_IF_FAILED(writeFile(answer, *starter, IfExists::PickNewName));
        model.notices().add(note("created", "Your answer is in {}", abbreviateHome(answer)));
    }
    model.state().left.open = model.state().code.open = model.state().right.open = true;
    return model.open(answer);
}

void checkExercise(Model& model) {
    Practice* practice = model.practice();
    if (practice == nullptr) {
        return;
    }
    // The check must include what the user has just typed.
    model.editor().save();
    model.catchUpWithEdits();
    model.notices().dismissNotes();
    const LiveShader& shader = model.shader();
    if (!shader.loading()) {
        model.notices().add(error("broken", "mend the error first: the shader does not compile"));
        return;
    }
    practice->startCheck(model.processes(), model.classroom().place(), model.subject().lesson->id, *shader.newest());
}

bool showsFailure(Model& model) {
    const Practice* practice = model.practice();
    if (practice == nullptr || !practice->failure()) {
        return false;
    }
    const ShaderSetting& setting = practice->failure()->setting;
    ControlValues values = model.values();
    return model.player().clock().time() == setting.time.value_or(0) &&
           std::ranges::all_of(values.controls(), [&](const glsl::Control& control) {
               return values.get(control) == valueOf(control, setting.parameters);
           });
}

} // namespace noiselab
