#include "ui/editor/code_panel.hpp"

#include "ui/editor/name_cards.hpp"

// The part of CodePanel that fills the hover card, and does what its buttons ask for.
namespace noiselab::ui {
namespace {

bool hasValue(glsl::service::NameKind kind) {
    using enum glsl::service::NameKind;
    return kind == Variable || kind == Parameter || kind == Uniform || kind == Constant;
}

std::vector<HoverButton> buttonsFor(Editor& editor, std::size_t offset, const glsl::service::Hover* hover) {
    if (CodePointer::numberAt(editor, offset)) {
        return {HoverButton::DragNumber, HoverButton::MakeSlider};
    }
    if (!CodePointer::colourAt(editor, offset).empty()) {
        return {HoverButton::PickColour, HoverButton::MakeSlider};
    }
    if (hover != nullptr && hasValue(hover->description.kind) && CodePointer::variableAt(editor, offset)) {
        return {HoverButton::ShowVariable};
    }
    return {};
}

} // namespace

void CodePanel::drawHover(Workspace& workspace) {
    Editor& editor = workspace.editor();
    const bool isFree = !popupWasOpen_ && !prompt_.isOpen() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const auto offset = hover_.follow(view_.geometry(editor), view_.hovered() && isFree);
    if (!offset) {
        return;
    }
    const auto& hover = workspace.assistant().hoverAt(*offset);
    HoverContent content{Passage(px(480)), {}, buttonsFor(editor, *offset, hover ? &*hover : nullptr)};
    std::filesystem::path fileToCreate;
    for (const ProblemMark& mark : workspace.assistant().problems()) {
        if (mark.span.from > *offset || *offset >= mark.span.to) {
            continue;
        }
        content.text.addProblem(mark.problem);
        if (!mark.fileToCreate.empty()) {
            fileToCreate = mark.fileToCreate;
            content.buttons = {HoverButton::CreateInclude};
        }
    }
    if (hover) {
        constexpr std::size_t mostDeclarations = 5;
        addDescription(content.text, hover->description, mostDeclarations);
        content.graph = hover->graph;
    }
    const auto used = hover_.draw(content);
    clickedInside_ |= hover_.pointedAt();
    if (!used) {
        return;
    }
    hover_.dismiss();
    focus();
    const Box word = view_.geometry(editor).cellAt(*offset);
    switch (*used) {
    case HoverButton::ShowVariable: pointer_.watch(workspace, *CodePointer::variableAt(editor, *offset)); break;
    case HoverButton::DragNumber: pointer_.startDragging(*CodePointer::numberAt(editor, *offset)); break;
    case HoverButton::MakeSlider: workspace.check(makeSlider(editor, workspace.assistant().analyser, *offset)); break;
    case HoverButton::PickColour:
        pointer_.startPicking(editor, CodePointer::colourAt(editor, *offset), {word.left, word.bottom});
        break;
    case HoverButton::CreateInclude: workspace.check(createInclude(editor, fileToCreate)); break;
    }
}

} // namespace noiselab::ui
