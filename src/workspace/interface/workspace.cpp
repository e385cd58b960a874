#include "workspace/interface/workspace.hpp"
#include <algorithm>

namespace noiselab {

bool Workspace::afterFrame(Instant now) {
    if (saveIsDue_) {
        savePicture();
    }
    return model_->afterFrame(now);
}

bool Workspace::awaitsPicture() const {
    if (!shader().renderer()) {
        return shader().loading();
    }
    return !player().preview().shown() && !shader().broken();
}

void Workspace::savePicture() {
    saveIsDue_ = awaitsPicture();
    if (!saveIsDue_) {
        noiselab::savePicture(*model_);
    }
}

void Workspace::resolveFirstConflict(ConflictChoice choice) {
    if (OpenText* text = model_->texts().firstConflict()) {
        check(choice == ConflictChoice::KeepMine ? OpenTexts::keepMine(*text) : OpenTexts::takeTheirs(*text));
        editor().noteOutsideEdit();
    }
}

void Workspace::removePreset(const std::string& name) {
    notify(note("removed", "Removed the preset {}. Ctrl+Z brings it back", name));
    model_->settings().presets.erase(name);
}

void Workspace::resetPanAndZoom() {
    values().resetView();
    model_->settings().view.reset();
}

void Workspace::measureOnly(const std::optional<glsl::Watch>& watch) {
    model_->viewer().settings.watch = watch;
    model_->viewer().settings.showsWatch = false;
}

void Workspace::showNextChannel() {
    ShownChannels& channels = model_->viewer().settings.channels;
    const auto next = static_cast<ShownChannels>(static_cast<int>(channels) + 1);
    channels = channels == ShownChannels::Alpha ? ShownChannels::Colours : next;
}

void Workspace::toggleActualSize() {
    ViewSettings& settings = model_->viewer().settings;
    settings.actualSize = !viewer().showsActualSize();
    settings.repeats = settings.repeats && !settings.actualSize;
}

void Workspace::pinValue(glm::dvec2 position) {
    constexpr std::size_t mostPins = 4;
    std::vector<glm::dvec2>& pins = model_->viewer().inspector.settings.pins;
    if (pins.size() == mostPins) {
        pins.erase(pins.begin());
    }
    pins.push_back(position);
}

LessonProgress Workspace::progressOf(const std::string& lesson) const {
    const auto found = state().progress.find(lesson);
    return found != state().progress.end() ? found->second : LessonProgress{};
}

void Workspace::leaveExercise(int by) {
    editor().save();
    model_->state().code.open = false;
    turnLesson(by);
}

void Workspace::drawTarget(Size pixels) {
    if (const auto& shown = player().preview().shown()) {
        check(model_->practice()->drawTarget(*shown, pixels));
    }
}

void Workspace::setPanelWidth(Side side, float points) {
    SavedState& saved = model_->state();
    switch (side) {
    case Side::Course: saved.left.width = points; break;
    case Side::Code: saved.code.width = points; break;
    case Side::Right: saved.right.width = points; break;
    }
}

void Workspace::showOnLeft(Side side) {
    model_->state().left.open = true;
    model_->state().code.open = side == Side::Code;
}

void Workspace::setTextSizes(TextSizes sizes) {
    model_->state().textSizes = {std::clamp(sizes.interface, TextSizes::smallest, TextSizes::largest),
                                 std::clamp(sizes.code, TextSizes::smallest, TextSizes::largest)};
}

Result<std::string> Workspace::saveAndMakeCommand(const PlannedExport& planned) {
    if (const Status saved = saveAllEdits(*model_); !saved) {
        return saved.errors();
    }
    return commandFor(*model_, planned);
}

void Workspace::toggleWidthFollowsQuad() {
    PictureSettings& settings = model_->state().picture;
    settings.size = usualPictureSize();
    settings.followsQuad = !settings.followsQuad;
}

} // namespace noiselab
