#include "ui/panels/messages.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "os/folders.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/flow.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/passage.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"

namespace noiselab::ui {
namespace {

/// The icon, then `body` beside it.
void withIcon(ProblemLook look, const std::function<void()>& body) {
    ImGui::Dummy(px(18, 19));
    drawText(Box::ofLastItem(), look.glyph, {look.colour});
    ImGui::SameLine();
    ImGui::BeginGroup();
    body();
    ImGui::EndGroup();
}

/// With an underline below the part that is meant. The start is left out where that brings the part into view.
void drawSourceLine(const Location& location, ImU32 underline, float width) {
    ImGui::Dummy({width, px(26)});
    fillBox(Box::ofLastItem(), colour::backdrop);
    const Box box = Box::ofLastItem().inset(px(8), 0);
    MarkedLine line = markedLineOf(location);
    line.before.erase(0, line.before.find_first_not_of(" \t"));
    while (const auto first = firstCharacter(line.before)) {
        if (exactWidth(line.before + line.meant, Face::Code) < box.width() * 0.9F) {
            break;
        }
        line.before.erase(0, first->bytes);
    }
    drawText(box, asTyped(trim(line.before + line.meant + line.after)), {.colour = colour::muted, .face = Face::Code});
    const float left = box.left + exactWidth(line.before, Face::Code);
    const float length = std::min(exactWidth(line.meant, Face::Code), box.right - left);
    fillBox(Box::at({left, box.bottom - px(4)}, {length, px(2)}), underline);
}

void drawProblem(const Diagnostic& problem, float width) {
    const ProblemLook look = lookOf(problem.severity);
    withIcon(look, [&] {
        if (const std::string place = placeOf(problem.location); !place.empty()) {
            paragraph(asTyped(place), {look.colour, Face::Strong}, width);
        }
        paragraph(asTyped(Wording::current().translateMessage(problem.message)), {}, width);
        if (!problem.location.sourceLine.empty() && (problem.severity != Severity::Note || problem.name == "compile")) {
            drawSourceLine(problem.location, look.colour, width);
        }
        if (!problem.hint.empty()) {
            paragraph(asSentence(problem.hint), {problem.severity == Severity::Error ? colour::good : colour::muted},
                      width);
        }
        for (const std::string& candidate : problem.candidates) {
            paragraph(asTyped(candidate), {colour::muted, Face::Code}, width);
        }
    });
}

/// Two buttons. Returns whether the first was clicked, if either was.
std::optional<bool> askEither(float width, std::string_view first, std::string_view second) {
    ImGui::Dummy({width, px(30)});
    Box row = Box::ofLastItem();
    const bool firstClicked = button(row.cutLeft(std::floor(width / 2) - px(3)), first);
    row.cutLeft(px(6));
    return button(row, second) || firstClicked ? std::optional(firstClicked) : std::nullopt;
}

} // namespace

void drawProblems(View& view, Box viewport) {
    const LiveShader& shader = view.workspace.shader();
    if (shader.problems().empty() || shader.problems() == view.dismissed) {
        return;
    }
    viewport = viewport.inset(px(12), px(12));
    const Card card("problems", {viewport.centre().x, viewport.bottom}, {0.5F, 1},
                    {viewport.width(), viewport.height() * 0.45F}, shader.broken() ? colour::error : colour::border);
    const float width = std::max(std::min(viewport.width(), px(900)) - px(90), px(40));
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
    ImGui::PopStyleVar();
}

void drawCompileSign(const LiveShader& shader, Box viewport) {
    const auto since = shader.compilingSince();
    const Seconds taken = since ? std::chrono::steady_clock::now() - *since : Seconds();
    if (taken < noticeableCompile) {
        return;
    }
    viewport = viewport.inset(px(12), px(12));
    const Card card("compiling", {viewport.right, viewport.top}, {1, 0}, viewport.size(), colour::accent);
    const std::string text =
        taken < Seconds(1) ? "Compiling…" : fmt::format("Compiling… {:.0f} s", std::floor(taken.count()));
    paragraph(text, {colour::accent, Face::Small}, textWidth(text, Face::Small) + px(2));
}

void drawConflict(View& view, Box viewport) {
    const OpenText* text = view.workspace.firstConflict();
    if (text == nullptr) {
        return;
    }
    const Card card("conflict", viewport.centre(), {0.5F, 0.5F}, viewport.size(), colour::accent);
    const float width = std::min(px(380), viewport.width() - px(40));
    paragraph(fmt::format("{} has changed on the disk", text->path.filename().string()), {colour::accent, Face::Strong},
              width);
    paragraph("You have unsaved edits of it here. If you take the disk's, undo brings yours back.", {}, width);
    if (const auto mine = askEither(width, "Keep my edits", "Take the disk's")) {
        view.workspace.resolveFirstConflict(*mine ? ConflictChoice::KeepMine : ConflictChoice::TakeTheirs);
    }
}

void drawMoveOffer(Workspace& workspace, Box viewport) {
    const std::optional<MoveOffer>& offer = workspace.moveOffer();
    if (!offer || workspace.firstConflict() != nullptr) {
        return;
    }
    const Card card("moved", viewport.centre(), {0.5F, 0.5F}, viewport.size(), colour::accent);
    const float width = std::min(px(380), viewport.width() - px(40));
    paragraph("Was this file moved or renamed?", {colour::accent, Face::Strong}, width);
    const std::string from = abbreviateHome(offer->from);
    if (offer->hasEdits) {
        paragraph(fmt::format("{} is gone, and you had unsaved edits of it.", from), {}, width);
    } else {
        paragraph(fmt::format("{} is gone, and you had values or presets for it.", from), {}, width);
    }
    if (const auto brings = askEither(width, "Bring them here", "It is another file")) {
        *brings ? workspace.acceptMove() : workspace.declineMove();
    }
}

void drawNotices(View& view, Box viewport) {
    const auto& notices = view.workspace.notices().current();
    if (notices.empty()) {
        return;
    }
    viewport = viewport.inset(px(12), px(12));
    const Card card("notices", {viewport.centre().x, viewport.top}, {0.5F, 0}, viewport.size());
    for (const Notice& notice : notices) {
        const Diagnostic& what = notice.what;
        const std::string place = placeOf(what.location);
        withIcon(what.severity == Severity::Note ? ProblemLook{icon::check, colour::good} : lookOf(what.severity), [&] {
            const float width = std::max(std::min(viewport.width(), px(640)) - px(60), px(40));
            paragraph(place.empty()
                          ? asSentence(what.message)
                          : asTyped(fmt::format("{}: {}", place, Wording::current().translateMessage(what.message))),
                      {}, width);
            if (!what.hint.empty()) {
                paragraph(asSentence(what.hint), {colour::muted, Face::Small}, width);
            }
        });
    }
}

} // namespace noiselab::ui
