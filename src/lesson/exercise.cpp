#include "lesson/exercise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

Result<Image> drawForCheck(const Renderer& renderer, const ShaderSetting& setting, Size size) {
    auto buffers = Buffers::create(renderer.sketch(), size);
    const auto target = buffers ? gl::RenderTarget::create(size, {.type = SampleType::Float32}) : buffers.errors();
    if (!target) {
        return target.errors();
    }
    const FrameInputs inputs = FrameInputs{.size = size}.atTime(setting.time.value_or(0));
    renderer.advance(*buffers, inputs, setting.parameters);
    renderer.draw(*buffers, inputs, setting.parameters, *target, {.size = size});
    const Status whole = renderer.checkLoops(*buffers);
    return whole ? Result(target->read()) : whole.errors();
}

ShaderSetting afterChange(ShaderSetting setting, const PlannedCheck& check) {
    for (const auto& [name, change] : check.change.values.parameters) {
        glsl::Value& value = setting.parameters.at(name);
        std::ranges::transform(value, change, value.begin(),
                               [&](double old, double given) { return check.changeIsAdded ? old + given : given; });
    }
    if (const auto time = check.change.values.time) {
        setting.time = *time + (check.changeIsAdded ? setting.time.value_or(0) : 0);
    }
    return setting;
}

/// The first of the controls that `needed` sets for which `answer` has no uniform of that name and shape.
std::optional<std::string> firstMissingControl(const Renderer& answer, const Parameters& needed) {
    for (const auto& [name, value] : needed) {
        const auto control = std::ranges::find(answer.controls(), name, &glsl::Control::name);
        if (control == answer.controls().end() || !control->accepts(value)) {
            return name;
        }
    }
    return std::nullopt;
}

/// The lessons' shared rule for `p`, where a shader has its controls.
struct CellView {
    Size size;
    double pixelsPerCell = 1;
    std::optional<glm::dvec2> centre;

    CellView(const Parameters& parameters, Size picture) : size(picture), pixelsPerCell(picture.height) {
        const auto scale = parameters.find("uScale");
        const auto offset = parameters.find("uOffset");
        if (scale != parameters.end() && scale->second.front() > 0) {
            pixelsPerCell /= scale->second.front();
            if (offset != parameters.end() && offset->second.size() == 2) {
                centre = glm::dvec2(offset->second[0], offset->second[1]);
            }
        }
    }

    [[nodiscard]] glm::dvec2 pixelCentre(std::size_t index) const {
        return glm::dvec2(index % size.width, index / size.width) + 0.5;
    }

    [[nodiscard]] glm::dvec2 inCells(std::size_t index) const {
        const glm::dvec2 fromCentre = pixelCentre(index) - 0.5 * glm::dvec2(size.width, size.height);
        return fromCentre / pixelsPerCell + centre.value_or(glm::dvec2(0));
    }
};

/// Whether nearly all the blame lies where `holds`, though much of the picture does not.
bool blameLiesWhere(const PixelValues& blame, const CellView& view, const auto& holds) {
    double blamed = 0;
    double blamedThere = 0;
    double there = 0;
    for (std::size_t i = 0; i < blame.values.size(); ++i) {
        const double isThere = holds(view.inCells(i)) ? 1 : 0;
        const double isBlamed = blame.values[i] > 0 ? 1 : 0;
        blamed += isBlamed;
        blamedThere += isBlamed * isThere;
        there += isThere;
    }
    return blamedThere > 0.98 * blamed && there < 0.85 * static_cast<double>(blame.values.size());
}

/// The sentence that names a pattern in the wrong pixels, if they have one.
std::string_view patternOf(const PixelValues& blame, const CellView& view) {
    const auto onBorder = [&](glm::dvec2 p) {
        const glm::dvec2 pixels = glm::abs(p - glm::round(p)) * view.pixelsPerCell;
        return std::min(pixels.x, pixels.y) < std::min(3.0, view.pixelsPerCell / 8);
    };
    return !view.centre                                                                   ? "anywhere"
           : blameLiesWhere(blame, view, onBorder)                                        ? "at-borders"
           : blameLiesWhere(blame, view, [](glm::dvec2 p) { return p.x < 0 || p.y < 0; }) ? "below-zero"
                                                                                          : "anywhere";
}

/// Of the pixels that are about as wrong as the worst, the one nearest the middle, where a mark is easy to find.
std::size_t worstPixelOf(const PixelValues& blame, const CellView& view) {
    const float nearlyWorst = 0.999F * std::ranges::max(blame.values);
    const glm::dvec2 middle = 0.5 * glm::dvec2(blame.size.width, blame.size.height);
    const auto rank = [&](std::size_t i) {
        return std::pair(blame.values[i] < nearlyWorst, glm::distance(view.pixelCentre(i), middle));
    };
    std::size_t worst = 0;
    for (std::size_t i = 1; i < blame.values.size(); ++i) {
        worst = rank(i) < rank(worst) ? i : worst;
    }
    return worst;
}

std::string threeFigures(double number) {
    return fmt::format("{:.3g}", number);
}

} // namespace

Result<Exercise> Exercise::load(const Course& course, const LessonEntry& lesson) {
    const CourseSource& source = course.source;
    auto solution = Renderer::load(lesson.solution(), source.loadOptions(), source.files);
    auto checks = solution
                      ? loadCheckPlan(lesson.folder / "check.json", solution->controls(), course.language, source.files)
                      : solution.errors();
    auto wording = checks ? CheckWording::load(course) : checks.errors();
    if (!wording) {
        return wording.errors();
    }
    Exercise exercise;
    exercise.solution_ = std::move(*solution);
    exercise.checks_ = std::move(*checks);
    exercise.wording_ = std::move(*wording);
    return exercise;
}

Result<std::optional<ExerciseFailure>> Exercise::check(const Renderer& answer) const {
    for (const PlannedCheck& planned : checks_) {
        for (const CheckSetting& setting : planned.settings) {
            if (auto failure = checkOnce(answer, planned, setting); !failure || *failure) {
                return failure;
            }
        }
    }
    return std::optional<ExerciseFailure>();
}

Result<std::optional<ExerciseFailure>> Exercise::checkOnce(const Renderer& answer, const PlannedCheck& check,
                                                           const CheckSetting& setting) const {
    // The solution's defaults hold for both, so a learner may change theirs while trying things.
    ShaderSetting values = setting.values;
    for (const glsl::Control& control : solution_.controls()) {
        values.parameters.emplace(control.name, control.defaultValue);
    }
    for (const CheckSetting* needed : {&setting, &check.change}) {
        if (const auto name = firstMissingControl(answer, needed->values.parameters)) {
            constexpr std::string_view missing = "control-missing";
            return std::optional(
                ExerciseFailure{missing, wording_.say(missing, {{"name", *name}}), "", values, check.size});
        }
    }
    const auto picture = drawForCheck(answer, values, check.size);
    if (!picture) {
        return picture.errors();
    }
    std::optional<Image> reference;
    if (check.kind == CheckKind::Matches || check.kind == CheckKind::Same || check.kind == CheckKind::Differs) {
        auto drawn = check.kind == CheckKind::Matches ? drawForCheck(solution_, values, check.size)
                                                      : drawForCheck(answer, afterChange(values, check), check.size);
        if (!drawn) {
            return drawn.errors();
        }
        reference = std::move(*drawn);
    }
    const CellView view(values.parameters, check.size);
    auto flaw = findFlaw(check, {*picture, reference ? &*reference : nullptr, view.pixelsPerCell});
    return flaw ? std::optional(explain(std::move(*flaw), check, setting.text, values)) : std::nullopt;
}

ExerciseFailure Exercise::explain(PictureFlaw flaw, const PlannedCheck& check, const std::string& settingText,
                                  ShaderSetting setting) const {
    const CellView view(setting.parameters, check.size);
    const double unit = check.kind == CheckKind::Coverage ? 100 : 1;
    const std::string change =
        wording_.say(check.changeIsAdded ? "adding" : "setting", {{"change", check.change.text}});
    std::string message = wording_.say(flaw.name, {{"found", threeFigures(flaw.found)},
                                                   {"other", threeFigures(flaw.other)},
                                                   {"low", threeFigures(check.low * unit)},
                                                   {"high", threeFigures(check.high * unit)},
                                                   {"threshold", threeFigures(check.threshold)},
                                                   {"change", change}});
    std::optional<glm::dvec2> worstPlace;
    if (!flaw.blame.values.empty()) {
        const std::size_t worst = worstPixelOf(flaw.blame, view);
        worstPlace = view.pixelCentre(worst) / glm::dvec2(check.size.width, check.size.height);
        const glm::dvec2 shown = view.centre ? view.inCells(worst) : *worstPlace;
        const std::string place = fmt::format("{} = ({:.2f}, {:.2f})", view.centre ? "p" : "vUv", shown.x, shown.y);
        message = wording_.say(patternOf(flaw.blame, view), {{"what", message}, {"place", place}});
    }
    if (!settingText.empty()) {
        message = wording_.say("with-setting", {{"what", message}, {"setting", settingText}});
    }
    return {flaw.name, message, check.advice, std::move(setting), check.size, std::move(flaw.blame), worstPlace};
}

} // namespace noiselab
