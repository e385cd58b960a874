#include "ui/messages.hpp"

#include "base/text.hpp"
#include "ui/containers.hpp"
#include "ui/icons.hpp"
#include "ui/label.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace noiselab::ui {
namespace {

struct Look {
    std::string_view glyph;
    ImU32 colour;
};

Look lookOf(Severity severity) {
    constexpr std::array<Look, 3> looks{
        {{icon::error, colour::error}, {icon::warning, colour::accent}, {icon::info, colour::muted}}};
    return looks.at(static_cast<std::size_t>(severity));
}

std::string placeOf(const Location& location) {
    const std::string name = std::filesystem::path(location.file).filename().string();
    return location.line > 0 ? fmt::format("{}:{}", name, location.line) : name;
}

/// The icon, then `body` beside it.
void withIcon(Look look, const std::function<void()>& body) {
    ImGui::Dummy(px(18, 19));
    drawText(Box::ofLastItem(), look.glyph, {look.colour});
    ImGui::SameLine();
    ImGui::BeginGroup();
    body();
    ImGui::EndGroup();
}

void drawProblem(const Diagnostic& problem, float width) {
    const Look look = lookOf(problem.severity);
    withIcon(look, [&] {
        if (const std::string place = placeOf(problem.location); !place.empty()) {
            paragraph(place, {look.colour, Face::Strong}, width);
        }
        paragraph(problem.message, {}, width);
        if (!problem.location.sourceLine.empty() && problem.severity != Severity::Note) {
            ImGui::Dummy({width, px(26)});
            fillBox(Box::ofLastItem(), colour::stage);
            drawText(Box::ofLastItem().inset(px(8), 0), trim(problem.location.sourceLine),
                     {.colour = colour::muted, .face = Face::Code, .verbatim = true});
        }
        if (!problem.hint.empty()) {
            paragraph(asSentence(problem.hint), {problem.severity == Severity::Error ? colour::good : colour::muted},
                      width);
        }
    });
}

} // namespace

void drawProblems(View& view, Box stage) {
    const LiveShader& shader = view.workspace.shader();
    if (shader.problems().empty() || shader.problems() == view.dismissed) {
        return;
    }
    stage = stage.inset(px(12), px(12));
    const Card card("problems", {stage.centre().x, stage.bottom}, {0.5F, 1}, {stage.width(), stage.height() * 0.45F},
                    shader.broken() ? colour::error : colour::border);
    const float width = std::max(std::min(stage.width(), px(900)) - px(90), px(40));
    const Box corner =
        Box::at({ImGui::GetCursorScreenPos().x + width + px(28), ImGui::GetCursorScreenPos().y}, px(22, 22));
    if (!shader.broken() && iconButton(corner, icon::close, "")) {
        view.dismissed = shader.problems();
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 4));
    for (const Diagnostic& problem : shader.problems()) {
        ImGui::BeginGroup();
        drawProblem(problem, shader.broken() ? width + px(24) : width);
        ImGui::EndGroup();
        if (problem.location.line > 0 && ImGui::IsItemHovered()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
                view.showCode();
                view.workspace.editor().goTo(problem.location);
            }
        }
        ImGui::Dummy({width + px(48), &problem == &shader.problems().back() ? 0 : px(4)});
    }
    if (constexpr std::string_view run = "Run this shader"; shader.withheld()) {
        ImGui::Dummy({width, px(34)});
        if (button(Box::ofLastItem().inset(px(24), px(2)).cutLeft(buttonWidth(run)), run, Emphasis::Primary)) {
            view.workspace.runWithheld();
        }
    }
    ImGui::PopStyleVar();
}

void drawConflict(View& view, Box stage) {
    OpenText* text = view.workspace.texts().firstConflict();
    if (text == nullptr) {
        return;
    }
    const Card card("conflict", stage.centre(), {0.5F, 0.5F}, stage.size(), colour::accent);
    const float width = std::min(px(380), stage.width() - px(40));
    paragraph(fmt::format("{} has changed on the disk", text->path.filename().string()), {colour::accent, Face::Strong},
              width);
    paragraph("You have unsaved edits of it here. If you take the disk's, undo brings yours back.", {}, width);
    ImGui::Dummy({width, px(30)});
    Box row = Box::ofLastItem();
    const bool mine = button(row.cutLeft(std::floor(width / 2) - px(3)), "Keep my edits");
    row.cutLeft(px(6));
    if (button(row, "Take the disk's") || mine) {
        view.workspace.notices().check(mine ? OpenTexts::keepMine(*text) : OpenTexts::takeTheirs(*text));
        view.workspace.editor().noteOutsideEdit();
    }
}

void drawNotices(View& view, Box stage) {
    const auto& notices = view.workspace.notices().current();
    if (notices.empty()) {
        return;
    }
    stage = stage.inset(px(12), px(12));
    const Card card("notices", {stage.centre().x, stage.top}, {0.5F, 0}, stage.size());
    for (const Notice& notice : notices) {
        const Diagnostic& what = notice.what;
        const std::string place = placeOf(what.location);
        withIcon(what.severity == Severity::Note ? Look{icon::check, colour::good} : lookOf(what.severity), [&] {
            paragraph(place.empty() ? asSentence(what.message)
                                    : fmt::format("{}: {}", place, Wording::current().translate(what.message)),
                      {}, std::max(std::min(stage.width(), px(640)) - px(60), px(40)));
        });
    }
}

} // namespace noiselab::ui
