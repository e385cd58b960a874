#include "workspace/state/control_values.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace noiselab {

std::pair<Parameters&, std::string> ControlValues::storageOf(const glsl::Control& control) const {
    constexpr std::array<std::string_view, 5> commonToLessons{"uScale", "uOffset", "uSeed", "uShowGrid", "uView"};
    if (shared_ == nullptr || std::ranges::count(commonToLessons, control.name) == 0) {
        return {own_, control.name};
    }
    // Only lessons with the same default and choices share a value: a scale that suits a lattice would spoil clouds.
    return {*shared_, fmt::format("{}={}{}", control.name, glsl::formatValue(control, control.defaultValue),
                                  join(control.choices, ","))};
}

const glsl::Value& ControlValues::get(const glsl::Control& control) const {
    const auto [storage, key] = storageOf(control);
    const auto set = storage.find(key);
    return set != storage.end() && control.accepts(set->second) ? set->second : control.defaultValue;
}

Parameters ControlValues::changed() const {
    Parameters values;
    for (const glsl::Control& control : controls_) {
        if (get(control) != control.defaultValue) {
            values[control.name] = get(control);
        }
    }
    return values;
}

Parameters ControlValues::all() const {
    Parameters values;
    for (const glsl::Control& control : controls_) {
        values[control.name] = get(control);
    }
    return values;
}

void ControlValues::set(const glsl::Control& control, glsl::Value value) {
    if (control.accepts(value)) {
        const auto [storage, key] = storageOf(control);
        storage[key] = std::move(value);
    }
}

void ControlValues::reset(const glsl::Control& control) {
    const auto [storage, key] = storageOf(control);
    storage.erase(key);
}

void ControlValues::assign(const Parameters& values) {
    for (const glsl::Control& control : controls_) {
        reset(control);
        if (const glsl::Value& value = valueOf(control, values); value != control.defaultValue) {
            set(control, value);
        }
    }
}

Status ControlValues::setFromTexts(std::span<const std::string> assignments) {
    auto given = parseAssignments(assignments, controls_);
    RETURN_IF_FAILED(given);
    given->merge(changed());
    assign(*given);
    return {};
}

const glsl::Control* ControlValues::find(std::string_view name, glsl::BasicType type) const {
    const auto found = std::ranges::find(controls_, name, &glsl::Control::name);
    return found != controls_.end() && found->type == type ? &*found : nullptr;
}

bool ControlValues::canPan() const {
    return offset() != nullptr;
}

void ControlValues::moveOffset(glm::dvec2 cells) {
    if (const glsl::Control* control = offset()) {
        set(*control, {get(*control)[0] + cells.x, get(*control)[1] + cells.y});
    }
}

void ControlValues::pan(glm::dvec2 distance) {
    moveOffset(-distance * (scale() != nullptr ? get(*scale())[0] : 1.0));
}

void ControlValues::zoom(double factor, glm::dvec2 fixedPoint) {
    const glsl::Control* control = scale();
    if (control == nullptr) {
        return;
    }
    // Zooming stays within the slider's range, unless a typed value is already outside it.
    const double before = get(*control)[0];
    const glsl::Range range = control->range.value_or(glsl::Range{1e-6, 1e6});
    const double after = std::clamp(before / factor, std::min(range.low, before), std::max(range.high, before));
    set(*control, {after});
    moveOffset(fixedPoint * (before - after));
}

void ControlValues::resetView() {
    for (const glsl::Control* control : {scale(), offset()}) {
        if (control != nullptr) {
            reset(*control);
        }
    }
}

void ControlValues::toggleGrid() {
    if (const glsl::Control* control = find("uShowGrid", {glsl::Scalar::Bool})) {
        set(*control, {1 - get(*control)[0]});
    }
}

} // namespace noiselab
