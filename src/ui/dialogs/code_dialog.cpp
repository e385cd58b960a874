#include "ui/dialogs/code_dialog.hpp"

#include "base/text.hpp"
#include "ui/dialogs/file_form.hpp"
#include "ui/platform/window.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {
namespace {

std::string_view purposeOf(port::Target target) {
    switch (target) {
    case port::Target::Glsl:
        return "One fragment shader for your own program, with the current values as its defaults.";
    case port::Target::Shadertoy: return "To paste into Shadertoy and run. The controls become constants.";
    case port::Target::ThreeJs:
        return "A web page with a ShaderMaterial. It holds the passes, the pictures and the mesh too.";
    case port::Target::Hlsl: break;
    }
    return "A function for a Custom Function node of Unity's Shader Graph, named after the file.";
}

void drawDiagnostic(const Diagnostic& what) {
    const std::string file = std::filesystem::path(what.location.file).filename().string();
    paragraph(asSentence(what.message),
              {what.severity == Severity::Error ? colour::error : colour::accent, Face::Small});
    if (what.location.line > 0) {
        paragraph(asTyped(fmt::format("{}:{}  {}", file, what.location.line, trim(what.location.sourceLine))),
                  {.colour = colour::muted, .face = Face::Code});
    }
    if (!what.hint.empty()) {
        paragraph(asSentence(what.hint), {colour::muted, Face::Small});
    }
}

/// In a box of fixed height, so that the buttons stay under the pointer.
void drawOutcome(const Result<port::Ported>* result) {
    ImGui::BeginChild("outcome", {0, px(96)});
    if (result == nullptr) {
        paragraph("Writing the code…", {colour::faint, Face::Small});
    } else if (*result) {
        paragraph(fmt::format("Ready: {} lines", std::ranges::count((*result)->text, '\n')),
                  {colour::muted, Face::Small});
        std::ranges::for_each((*result)->warnings, drawDiagnostic);
    } else {
        drawDiagnostic(result->firstError());
    }
    ImGui::EndChild();
}

} // namespace

void CodeDialog::open(const Workspace& workspace) {
    open_ = true;
    export_.form = {export_.form.target, usualExportName(workspace.subject())};
}

void CodeDialog::drawForm(Workspace& workspace) {
    CodeForm& form = export_.form;
    std::array<std::string_view, port::targets.size()> titles;
    std::ranges::transform(port::targets, titles.begin(), &port::TargetFacts::title);
    if (const auto picked = segmented(nextRow(px(30)), titles, static_cast<std::size_t>(form.target))) {
        form.target = port::targets.at(*picked).target;
        form.replaces = false;
    }
    drawText(nextRow(), purposeOf(form.target), {colour::muted, Face::Small});

    Box column = nextRow(formHeight(3));
    drawFolderAndName(column, workspace, form.name, port::factsOf(form.target).extension);
    if (std::vector<std::string> passes = export_.passNames(); !passes.empty()) {
        std::ranges::transform(passes, passes.begin(), asTyped);
        const std::size_t current = std::min(form.pass.value_or(passes.size()), passes.size() - 1);
        form.pass =
            dropdown(formRow(column, "Render pass"), "pass", passes[current], passes, current).value_or(current);
    }
}

void CodeDialog::drawButtons(Workspace& workspace) {
    const Result<port::Ported>* result = export_.result();
    const bool ready = result != nullptr && *result;
    std::error_code countsAsFree;
    const bool exists = std::filesystem::exists(workspace.outputOf(export_), countsAsFree);
    if (const Box line = nextRow(); exists) {
        drawReplaceRow(line, export_.form.replaces);
    }
    Box row = nextRow(px(32));
    ImGui::BeginDisabled(!ready || (exists && !export_.form.replaces));
    if (button(row.cutRight(px(120)), "Export", Emphasis::Primary)) {
        open_ = !workspace.check(workspace.saveCode(export_));
    }
    ImGui::EndDisabled();
    ImGui::BeginDisabled(!ready);
    if (button(row.cutLeft(buttonWidth("Copy the code")), "Copy the code") && ready) {
        Window::setClipboard((*result)->text);
        workspace.notify(note("copied", "The code is on the clipboard"));
    }
    ImGui::EndDisabled();
}

void CodeDialog::draw(Workspace& workspace) {
    const Dialog dialog("export code", "Export the code", 600, open_);
    if (!dialog) {
        return;
    }
    drawForm(workspace);
    workspace.updateCode(export_);
    drawOutcome(export_.result());
    drawButtons(workspace);
}

} // namespace noiselab::ui
