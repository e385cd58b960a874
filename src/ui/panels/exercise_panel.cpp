#include "ui/panels/exercise_panel.hpp"

#include "ui/panels/lesson_text.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/interface/workspace.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void drawVerdict(const Practice& practice) {
    if (practice.passed()) {
        paragraph(fmt::format("{}  {}", icon::check, "That is right."), {colour::good, Face::Strong});
    } else if (const auto& failure = practice.failure()) {
        paragraph(asTyped(failure->message), {.colour = colour::error});
        paragraph(asTyped(failure->advice), {.colour = colour::muted});
    }
}

/// Returns whether more help was asked for.
bool drawHelp(Workspace& workspace, const Practice& practice, const Lesson& lesson) {
    const int hints = workspace.progressOf(lesson.entry.id).hintsSeen;
    for (int hint = 0; hint < std::min<std::ptrdiff_t>(hints, std::ssize(lesson.hints)); ++hint) {
        std::ignore = drawLessonText(workspace.classroom(), lesson.hints[hint]);
    }
    Box row = nextRow();
    const Box left = row.cutLeft(std::floor(row.width() / 2) - px(3));
    row.cutLeft(px(6));
    ImGui::BeginDisabled(hints >= std::ssize(lesson.hints));
    const bool more = button(left, hints == 0 ? "Give me a hint" : "Another hint");
    ImGui::EndDisabled();
    if (more) {
        workspace.revealHint(lesson.entry.id);
    }
    const bool toggles = button(row, practice.solutionShown ? "Hide the solution" : "Show the solution");
    if (toggles) {
        workspace.toggleSolution();
    }
    if (practice.solutionShown) {
        drawCodeBlock(practice.solutionText());
    }
    return more || toggles;
}

void drawCaption(Box picture, std::string_view text) {
    Box row = picture.inset(px(8), px(8)).cutBottom(px(22));
    drawTag(row, text, colour::text);
}

} // namespace

void drawExercisePanel(View& view, Box box) {
    Workspace& workspace = view.workspace;
    const Lesson* lesson = workspace.classroom().lesson();
    const Practice* practice = workspace.practice();
    const Box buttons = box.cutTop(px(44));
    std::optional<LessonLink> link;
    {
        const Panel panel("exercise", box, {.padding = {14, 2}, .scrolls = true});
        if (lesson != nullptr) {
            drawVerdict(*practice);
            link = drawLessonText(workspace.classroom(), lesson->task);
            view.framesToFollowHelp = drawHelp(workspace, *practice, *lesson) ? 3 : view.framesToFollowHelp;
            if (view.framesToFollowHelp > 0) {
                --view.framesToFollowHelp;
                ImGui::SetScrollHereY(1);
            }
        }
        if (std::exchange(view.checked, false)) {
            ImGui::SetScrollY(0);
        }
    }
    const Panel panel("exercise buttons", buttons);
    Box row = buttons.inset(px(14), px(7));
    const bool onwards = practice->passed() && workspace.classroom().hasNext();
    const std::string_view leave = onwards ? "Next lesson" : "Back to the lesson";
    const bool leaves = button(row.cutRight(buttonWidth(leave)), leave, onwards ? Emphasis::Primary : Emphasis::Plain);
    row.cutRight(px(6));
    if (button(row, practice->checking() ? "Checking…" : "Check (F5)",
               practice->passed() ? Emphasis::Plain : Emphasis::Primary)) {
        view.checked = true;
        workspace.checkExercise();
    }
    if (leaves) {
        workspace.leaveExercise(onwards ? 1 : 0);
    } else if (link) {
        workspace.followLink(*link);
    }
}

void drawExerciseOverlay(View& view, Box quad, Box target) {
    const Practice& practice = *view.workspace.practice();
    // Drawn here, as the target may get a new texture, and ImGui only samples it at the end of the frame.
    view.workspace.drawTarget({static_cast<int>(target.width()), static_cast<int>(target.height())});
    if (const gl::RenderTarget* picture = practice.target().picture()) {
        drawTexture(target, picture->texture(), 3);
    }
    if (view.workspace.showsFailure()) {
        if (practice.blame()) {
            drawTexture(quad, view.thumbnails.of(practice.blame()), 4);
        }
        if (const auto& worst = practice.failure()->worstPlace) {
            const ImVec2 at = quad.pointAt(*worst);
            ImGui::GetWindowDrawList()->AddCircle(at, px(14), colour::backdrop, 0, px(4));
            ImGui::GetWindowDrawList()->AddCircle(at, px(14), colour::text, 0, px(2));
        }
    }
    drawCaption(quad, "Yours");
    drawCaption(target, "The target");
    Places::current().add("target", target);
}

} // namespace noiselab::ui
