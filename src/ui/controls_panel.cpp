#include "ui/controls_panel.hpp"

#include "ui/containers.hpp"
#include "ui/control_row.hpp"
#include "ui/texture_controls.hpp"
#include "ui/widgets.hpp"

namespace noiselab::ui {

void drawControlsPanel(View& view, Box box) {
    const Panel panel("controls", box, {.scrolls = true});
    ControlValues values = view.workspace.values();
    Box title = heading("Controls");
    if (!values.changed().empty() && button(title.cutRight(buttonWidth("Reset all")), "Reset all", Emphasis::Quiet)) {
        values.resetAll();
    }
    for (const glsl::Control& control : values.controls()) {
        drawControl(control, values);
    }
    if (values.controls().empty() && view.workspace.shader().renderer() != nullptr) {
        paragraph("Each uniform that the shader declares gets a control here. Try:", {colour::muted, Face::Small});
        paragraph("uniform float uSize;\n// @range(0, 4) @default(1)", {colour::faint, Face::Code});
        paragraph("with the comment on the uniform's line.", {colour::muted, Face::Small});
    }
    // Last, because choosing a texture reloads the shader, and with it the controls.
    drawTextureControls(view);
}

} // namespace noiselab::ui
