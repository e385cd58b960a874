#include "ui/panels/control_row.hpp"

#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/slider.hpp"
#include "ui/widgets/wording.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

using glsl::Control;
using glsl::Scalar;
using glsl::Value;

std::string wordOf(const Control& control, std::string_view text) {
    return Wording::current().translateControl(text, control.help);
}

std::string helpOf(const Control& control) {
    const std::string start = control.defaultFrom == glsl::DefaultFrom::Nowhere
                                  ? fmt::format("{} has no default, so it starts at 0", control.name)
                                  : fmt::format("the uniform {} starts at {}", control.name,
                                                glsl::formatValue(control, control.defaultValue));
    return asTyped(wordOf(control, control.help) + '\n' + Wording::current().translate(start));
}

std::string componentLabel(const Control& control, std::size_t index) {
    std::string label = asTyped(wordOf(control, labelOf(control.name)));
    const auto rows = static_cast<std::size_t>(control.type.rows);
    if (control.type.components() == 1) {
        return label;
    }
    if (control.type.columns == 1) {
        return fmt::format("{} {}", label, "xyzw"[index]);
    }
    return fmt::format("{} [{}][{}]", label, index / rows, index % rows);
}

void editNumber(Box row, const Control& control, const std::string& label, double& component) {
    const bool whole = control.type.scalar != Scalar::Float;
    const SliderScale scale{control.range, control.logarithmic, whole ? std::max(control.step, 1.0) : control.step};
    component = numberRow(row, label, component, scale, helpOf(control)).value_or(component);
}

void editChoice(Box row, const Control& control, const std::string& label, double& component) {
    const auto current =
        static_cast<std::size_t>(std::clamp(component, 0.0, static_cast<double>(control.choices.size() - 1)));
    const Box list = row.cutRight(std::round(row.width() * 0.58F));
    hotspot(row, "label");
    tooltip(helpOf(control));
    drawText(row.inset(px(8), 0), label);
    std::vector<std::string> names(control.choices.size());
    std::ranges::transform(control.choices, names.begin(),
                           [&](const std::string& name) { return asTyped(wordOf(control, name)); });
    component = static_cast<double>(dropdown(list, "choice", names[current], names, current).value_or(current));
}

void editComponent(Box row, const Control& control, std::size_t index, double& component) {
    const IdScope scope(index);
    const std::string label = componentLabel(control, index);
    if (control.type.scalar == Scalar::Bool) {
        if (toggle(row, label, component != 0)) {
            component = 1 - component;
        }
        tooltip(helpOf(control));
    } else if (!control.choices.empty()) {
        editChoice(row, control, label, component);
    } else {
        editNumber(row, control, label, component);
    }
}

void editColour(Box row, const Control& control, Value& value) {
    const std::string label = asTyped(wordOf(control, labelOf(control.name)));
    const float fieldsWidth = px(46) * static_cast<float>(value.size());
    const bool fitsOneRow = px(8) + textWidth(label) + px(24) + fieldsWidth <= row.width();
    Box fields = fitsOneRow ? row.cutRight(fieldsWidth) : nextRow().cutLeft(row.width()).cutRight(fieldsWidth);
    for (std::size_t index = 0; index < value.size(); ++index) {
        const double shown = std::round(value[index] * 1000) / 1000;
        value[index] = numberField(fields.cutLeft(px(46)).cutRight(px(44)), std::to_string(index), shown, false)
                           .value_or(value[index]);
    }
    if (listRow(row, "swatch", false)) {
        ImGui::OpenPopup("picker");
    }
    tooltip(helpOf(control));
    fillBox(row.cutRight(px(24)).inset(px(2), px(3)), colour::of({value[0], value[1], value[2]}), 4);
    row.cutLeft(px(8));
    drawText(row, label);
    if (ImGui::BeginPopup("picker")) {
        if (std::vector<float> channels(value.begin(), value.end()); colourPicker(channels)) {
            value.assign(channels.begin(), channels.end());
        }
        Places::current().add("picker", Box::ofLastItem());
        ImGui::EndPopup();
    }
}

} // namespace

void drawControl(const Control& control, ControlValues& values) {
    const IdScope scope(control.name);
    const Value before = values.get(control);
    Value value = before;
    bool reset = false;
    for (std::size_t index = 0; index < (control.colour ? 1 : value.size()); ++index) {
        Box row = nextRow();
        // A shader may have thousands of controls. A colour is never skipped, since it may take a second row.
        if (!ImGui::IsItemVisible() && !control.colour && !ImGui::IsAnyItemActive()) {
            continue;
        }
        const Box margin = row.cutRight(px(24)).cutRight(px(22));
        if (index == 0 && before != control.defaultValue) {
            reset = iconButton(margin, icon::reset, "Reset");
        }
        if (control.colour) {
            editColour(row, control, value);
        } else {
            editComponent(row, control, index, value[index]);
        }
    }
    if (control.defaultFrom == glsl::DefaultFrom::Nowhere && control.type.scalar != Scalar::Bool &&
        control.choices.empty()) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(4));
        drawText(nextRow(px(15)).inset(px(8), 0), "No default, so it starts at 0", {colour::faint, Face::Small});
    }
    if (reset) {
        values.reset(control);
    } else if (value != before) {
        values.set(control, std::move(value));
    }
}

} // namespace noiselab::ui
