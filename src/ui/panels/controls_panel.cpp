#include "ui/panels/controls_panel.hpp"

#include "ui/panels/control_row.hpp"
#include "ui/panels/texture_controls.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"
#include "workspace/interface/workspace.hpp"
#include "workspace/state/control_groups.hpp"

#include <algorithm>
#include <utility>

namespace noiselab::ui {
namespace {

void drawPresets(View& view) {
    Workspace& workspace = view.workspace;
    const Presets& presets = workspace.settings().presets;
    std::optional<std::string> removed;
    for (const auto& [name, values] : presets) {
        const IdScope scope(name);
        Box row = nextRow();
        if (iconButton(row.cutRight(px(26)), icon::close, "Remove")) {
            removed = name;
        }
        if (listRow(row, "apply", isApplied(values, workspace.values()))) {
            workspace.values().assign(values);
            ImGui::CloseCurrentPopup();
        }
        drawText(row.inset(px(8), 0), asTyped(name));
    }
    if (removed) {
        workspace.removePreset(*removed);
    }
    Box row = nextRow();
    const std::string_view action = presets.contains(view.presetName) ? "Replace" : "Add";
    const bool clicked = button(row.cutRight(px(72)), action);
    row.cutRight(px(4));
    const FieldOptions options{.takesFocus = ImGui::IsWindowAppearing(), .placeholder = "Name these values"};
    if ((textField(row, "preset", view.presetName, options) == FieldEvent::Entered || clicked) &&
        !view.presetName.empty()) {
        workspace.addPreset(std::exchange(view.presetName, {}));
        ImGui::CloseCurrentPopup();
    }
    ImGui::Separator();
    ImGui::BeginDisabled(workspace.values().changed().empty());
    if (button(nextRow(), "Write these values into the file as defaults", Emphasis::Quiet)) {
        workspace.saveValuesAsDefaults();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndDisabled();
}

void drawHeading(View& view) {
    Workspace& workspace = view.workspace;
    Box title = heading(workspace.subject().isBake() ? "Texture" : "Controls");
    if (workspace.values().controls().empty()) {
        return;
    }
    const Box margin = title.cutRight(px(24)).cutRight(px(22));
    if (!workspace.values().changed().empty() && iconButton(margin, icon::reset, "Reset all")) {
        workspace.values().assign({});
    }
    const Box opener = title.cutRight(buttonWidth("Presets"));
    if (button(opener, "Presets", Emphasis::Quiet)) {
        ImGui::OpenPopup("presets");
    }
    ImGui::SetNextWindowPos({margin.right, opener.bottom + px(3)}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({px(320), 0});
    if (ImGui::BeginPopup("presets")) {
        drawPresets(view);
        ImGui::EndPopup();
    }
}

/// Returns whether the group is open. Until the user says otherwise, that is `usuallyOpen`.
bool drawGroupHeading(Workspace& workspace, const ControlGroup& group, bool usuallyOpen) {
    const auto& choices = workspace.settings().openGroups;
    const auto choice = choices.find(group.name);
    bool open = choice != choices.end() ? choice->second : usuallyOpen;
    Box row = nextRow(px(24));
    if (listRow(row, "group " + group.name, false)) {
        open = !open;
        workspace.setGroupOpen(group.name, open);
    }
    drawText(row.cutLeft(px(18)), open ? icon::more : icon::forward, {colour::muted, Face::Text, Align::Centre});
    // A folded group must not hide that it changes the picture.
    const ControlValues values = workspace.values();
    const auto isChanged = [&](const glsl::Control* control) { return values.get(*control) != control->defaultValue; };
    if (!open && std::ranges::any_of(group.controls, isChanged)) {
        drawText(row.cutRight(px(22)), "•", {colour::accent, Face::Strong, Align::Centre});
    }
    drawText(row, asTyped(Wording::current().translateControl(group.name, group.controls.front()->help)),
             {colour::muted, Face::Strong});
    return open;
}

void drawControlGroups(Workspace& workspace) {
    // With more controls than this, only the first group starts open.
    constexpr std::size_t fewControls = 12;
    ControlValues values = workspace.values();
    bool usuallyOpen = true;
    for (const ControlGroup& group : groupsOf(values.controls())) {
        const bool open = group.name.empty() || drawGroupHeading(workspace, group, usuallyOpen);
        usuallyOpen = group.name.empty() || values.controls().size() <= fewControls;
        if (!open) {
            continue;
        }
        for (const glsl::Control* control : group.controls) {
            drawControl(*control, values);
        }
    }
}

} // namespace

void drawControlsPanel(View& view, Box box) {
    const Panel panel("controls", box, {.padding = {12, 6}, .scrolls = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 4));
    drawHeading(view);
    if (view.workspace.subject().isBake()) {
        Box row = nextRow();
        drawText(row.cutLeft(px(100)).inset(px(8), 0), "Size");
        drawUsualSizeFields(view.workspace, row);
    }
    const Lesson* lesson = view.workspace.classroom().lesson();
    Wording::current().useGlossary(lesson != nullptr ? &lesson->glossary : nullptr);
    drawControlGroups(view.workspace);
    if (view.workspace.values().controls().empty() && view.workspace.shader().renderer() != nullptr) {
        paragraph("Each uniform that the shader declares gets a control here. A comment beside it sets its range and "
                  "its default: @range(0, 4) @default(1)",
                  {colour::faint, Face::Small});
    }
    // This comes last, because choosing a texture reloads the shader and its controls.
    drawTextureControls(view);
    ImGui::PopStyleVar();
}

} // namespace noiselab::ui
