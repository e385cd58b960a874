#include "ui/editor/code_menu.hpp"

#include "ui/editor/code_pointer.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {
namespace {

constexpr const char* codeMenuId = "menu";

struct MenuRow {
    std::string_view label;
    EditorAction action;
    bool enabled = true;
};

std::vector<std::vector<MenuRow>> menuGroupsFor(Editor& editor, std::size_t offset) {
    const bool editable = !editor.readOnly();
    const glsl::Token* token = editor.index().tokenAt(offset);
    const bool onName = token != nullptr && token->isIdentifier();
    const bool onInclude = token != nullptr && token->kind == glsl::TokenKind::String;
    const bool onNumber = token != nullptr && token->kind == glsl::TokenKind::Number;
    const bool onColour = !CodePointer::colourAt(editor, offset).empty();
    return {
        {{"Show on the picture", PanelCommand::ShowVariable, CodePointer::watchAtCaret(editor).has_value()},
         {"Preview this line", PanelCommand::PreviewLine},
         {"Make a slider", AssistCommand::MakeSlider, (onNumber && editable) || onColour},
         {"Pick the colour", PanelCommand::PickColour, onColour}},
        {{"Go to the definition", AssistCommand::GoToDefinition, onName || onInclude},
         {"List the references", AssistCommand::FindReferences, onName},
         {"Rename", AssistCommand::Rename, onName && editable},
         {"Select all occurrences", TextCommand::SelectAllOccurrences}},
        {{"Cut", PanelCommand::Cut, editable}, {"Copy", PanelCommand::Copy}, {"Paste", PanelCommand::Paste, editable}},
        {{"Toggle the comment", TextCommand::ToggleComment, editable},
         {"Replace", FindCommand::Replace, editable},
         {"Go to a line", PanelCommand::GoToLine},
         {"Wrap long lines", PanelCommand::ToggleWrap}},
    };
}

bool drawMenuRow(const MenuRow& row) {
    const Box box = nextRow(px(26));
    const bool chosen = row.enabled && listRow(box, row.label, false);
    const std::string_view key = keyNameOf(row.action);
    drawText(box.inset(px(10), 0), row.label, {row.enabled ? colour::text : colour::faint, Face::Small});
    drawText(box.inset(px(10), 0), key, {colour::faint, Face::Small, Align::Right});
    return chosen;
}

} // namespace

void openCodeMenu() {
    ImGui::OpenPopup(codeMenuId);
}

std::optional<EditorAction> drawCodeMenu(Editor& editor, std::size_t offset) {
    std::optional<EditorAction> chosen;
    ImGui::SetNextWindowSize({px(290), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (ImGui::BeginPopup(codeMenuId, ImGuiWindowFlags_NoMove)) {
        {
            const IdScope scope(codeMenuId);
            const auto groups = menuGroupsFor(editor, offset);
            for (const std::vector<MenuRow>& group : groups) {
                if (&group != &groups.front()) {
                    fillBox(nextRow(px(9)).inset(px(6), px(4)), colour::hovered, 0);
                }
                for (const MenuRow& row : group) {
                    chosen = drawMenuRow(row) ? row.action : chosen;
                }
            }
        }
        if (chosen) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    return chosen;
}

} // namespace noiselab::ui
