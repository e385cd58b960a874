#include "ui/panels/course_panel.hpp"

#include "os/folders.hpp"
#include "ui/panels/lesson_text.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/interface/workspace.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void drawNavigation(View& view, Box box) {
    const Panel panel("navigation", box);
    Workspace& workspace = view.workspace;
    Box row = box.inset(px(10), px(4));
    const std::string contents = fmt::format("{}  {}", icon::list, "Contents");
    if (button(row.cutLeft(buttonWidth(contents)), contents, view.contentsOpen ? Emphasis::Plain : Emphasis::Quiet)) {
        view.contentsOpen = !view.contentsOpen;
    }
    const auto position = workspace.classroom().position();
    if (!position) {
        return;
    }
    const bool next = iconButton(row.cutRight(px(30)), icon::forward, "Next lesson (PgDn)");
    drawText(row.cutRight(px(56)), fmt::format("{} / {}", *position + 1, workspace.classroom().course().lessons.size()),
             {colour::muted, Face::Small, Align::Centre});
    if (iconButton(row.cutRight(px(30)), icon::back, "Previous lesson (PgUp)")) {
        workspace.turnLesson(-1);
    } else if (next) {
        workspace.turnLesson(1);
    }
}

std::optional<std::filesystem::path> drawOwnShaders(Workspace& workspace) {
    std::optional<std::filesystem::path> chosen;
    heading("Your shaders");
    for (const std::string& file : workspace.state().recentFiles) {
        const std::filesystem::path path = file;
        const bool current = file == workspace.subject().key;
        Box row = nextRow(px(30));
        if (listRow(row, file, current)) {
            chosen = path;
        }
        tooltip(asTyped(abbreviateHome(path)));
        drawText(row.cutLeft(px(32)), icon::code,
                 {current ? colour::accent : colour::faint, Face::Text, Align::Centre});
        drawText(row, asTyped(path.filename().string()), {.colour = current ? colour::text : colour::muted});
    }
    if (workspace.state().recentFiles.empty()) {
        paragraph("Drop a file on the window, paste one, or press New to copy this lesson.",
                  {colour::faint, Face::Small});
    }
    return chosen;
}

bool drawContentsRow(Workspace& workspace, const LessonEntry& lesson) {
    const bool current = workspace.subject().lesson && workspace.subject().lesson->id == lesson.id;
    Box row = nextRow(px(56));
    if (current && ImGui::IsWindowAppearing()) {
        ImGui::SetScrollHereY();
    }
    if (!ImGui::IsItemVisible()) {
        return false;
    }
    const bool clicked = listRow(row, lesson.id, current);
    row = row.inset(px(4), px(4));
    const Box picture = row.cutLeft(px(72));
    fillBox(picture, colour::backdrop, 0);
    if (const gl::Texture* thumbnail = workspace.thumbnailOf(lesson)) {
        drawTexture(picture, *thumbnail, 3);
    }
    row.cutLeft(px(10));
    const auto progress = workspace.state().progress.find(lesson.id);
    if (progress != workspace.state().progress.end()) {
        const bool solved = progress->second.solved;
        drawText(row.cutRight(px(22)), solved ? icon::check : "•",
                 {solved ? colour::good : colour::faint, Face::Text, Align::Centre});
    }
    row = row.inset(0, px(4));
    drawText(row.cutTop(px(21)), asTyped(lesson.title), {.face = Face::Strong});
    drawText(row, asTyped(lesson.idea), {.colour = colour::muted, .face = Face::Small});
    return clicked;
}

std::optional<std::filesystem::path> drawContents(Workspace& workspace) {
    const Course& course = workspace.classroom().course();
    std::optional<std::filesystem::path> chosen;
    std::optional<std::size_t> part;
    for (const LessonEntry& lesson : course.lessons) {
        if (part != lesson.part) {
            part = lesson.part;
            heading(course.parts.at(lesson.part));
        }
        if (drawContentsRow(workspace, lesson)) {
            chosen = lesson.shader;
        }
    }
    return chosen;
}

void drawLesson(Workspace& workspace) {
    const Classroom& classroom = workspace.classroom();
    const Lesson* lesson = classroom.lesson();
    if (lesson == nullptr) {
        for (const Diagnostic& problem : classroom.problems()) {
            paragraph(describe(workspace.notices().catalogue().translate(problem)), {colour::error, Face::Small});
        }
        return;
    }
    paragraph(classroom.course().parts.at(lesson->entry.part), {colour::accent, Face::Small});
    paragraph(asTyped(lesson->entry.title), {.face = Face::Title});
    paragraph(asTyped(lesson->entry.idea), {.colour = colour::muted});
    ImGui::Dummy(px(0, 8));
    auto link = drawLessonText(classroom, lesson->body);
    const auto taskLink = drawLessonText(classroom, lesson->task);

    const bool solved = workspace.progressOf(lesson->entry.id).solved;
    const bool practises = button(nextRow(px(32)), solved ? "Solved. Open my answer" : "Do the exercise",
                                  solved ? Emphasis::Plain : Emphasis::Primary);
    ImGui::Dummy(px(0, 4));
    const bool goesToNext = classroom.hasNext() && button(nextRow(px(32)), "Next lesson");
    ImGui::Dummy(px(0, 10));
    // These actions come last, because each may replace the lesson.
    if (link || taskLink) {
        workspace.followLink(link ? *link : *taskLink);
    } else if (practises) {
        workspace.check(workspace.startExercise());
    } else if (goesToNext) {
        workspace.turnLesson(1);
    }
}

} // namespace

void drawCoursePanel(View& view, Box box) {
    Workspace& workspace = view.workspace;
    drawNavigation(view, box.cutTop(px(34)));
    // Each page is a separate ImGui window, so that it keeps its own scroll position.
    const auto& lesson = workspace.subject().lesson;
    std::string page = "own shaders";
    if (view.contentsOpen) {
        page = "contents";
    } else if (lesson) {
        page = "lesson " + lesson->id;
    }
    const Panel panel(page.c_str(), box, {.padding = {14, 6}, .scrolls = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    std::optional<std::filesystem::path> chosen;
    if (view.contentsOpen) {
        chosen = drawContents(workspace);
        if (const auto own = drawOwnShaders(workspace)) {
            chosen = own;
        }
    } else if (lesson) {
        drawLesson(workspace);
    } else {
        chosen = drawOwnShaders(workspace);
        ImGui::Dummy(px(0, 12));
        if (button(nextRow(px(32)), "Back to the course")) {
            workspace.turnLesson(0);
        }
        ImGui::Dummy(px(0, 12));
        if (const auto picked = drawContents(workspace)) {
            chosen = picked;
        }
    }
    ImGui::PopStyleVar();
    if (chosen && workspace.check(workspace.open(*chosen))) {
        view.contentsOpen = false;
    }
}

} // namespace noiselab::ui
