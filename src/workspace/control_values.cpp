#include "workspace/control_values.hpp"

#include <algorithm>

namespace noiselab {

Parameters& ControlValues::homeOf(const glsl::Control& control) const {
    constexpr std::array<std::string_view, 5> commonToChapters{"uScale", "uOffset", "uSeed", "uShowGrid", "uView"};
    return shared_ != nullptr && std::ranges::count(commonToChapters, control.name) != 0 ? *shared_ : own_;
}

const glsl::Value& ControlValues::get(const glsl::Control& control) const {
    return valueOf(control, homeOf(control));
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

void ControlValues::set(const glsl::Control& control, glsl::Value value) {
    if (control.accepts(value)) {
        homeOf(control)[control.name] = std::move(value);
    }
}

void ControlValues::reset(const glsl::Control& control) {
    homeOf(control).erase(control.name);
}

void ControlValues::assign(const Parameters& values) {
    for (const glsl::Control& control : controls_) {
        reset(control);
        if (const auto given = values.find(control.name); given != values.end()) {
            set(control, given->second);
        }
    }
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
    // The slider's range stops the wheel too, unless a typed value is already outside it.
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
