#include "ui/editor/problem_strip.hpp"

#include "os/folders.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/passage.hpp"
#include "ui/widgets/widgets.hpp"

namespace noiselab::ui {
namespace {

float widthOfPlaces(const Diagnostics& problems, float most) {
    float width = 0;
    for (const Diagnostic& problem : problems) {
        width = std::max(width, textWidth(asTyped(placeOf(problem.location)), Face::Small));
    }
    return std::min(width, most);
}

bool offerToCreate(Workspace& workspace, const std::filesystem::path& file) {
    const IdScope scope("offer");
    const std::string label = asSentence(Message::format("Create {}", abbreviateHome(file)));
    Box row = nextRow(px(32)).inset(px(28), px(3));
    row = row.cutLeft(textWidth(label, Face::Small) + px(20));
    const bool clicked = listRow(row, "create", true);
    drawText(row, label, {colour::accent, Face::Small, Align::Centre});
    return clicked && workspace.check(createInclude(workspace.editor(), file));
}

} // namespace

bool ProblemStrip::draw(Workspace& workspace, Box& rest) {
    Editor& editor = workspace.editor();
    const Diagnostics& problems = editor.shader().problems();
    if (problems.empty() || problems == dismissed_) {
        return false;
    }
    const bool broken = editor.shader().broken();
    const float placeWidth = widthOfPlaces(problems, rest.width() / 4);
    std::vector<Passage> passages;
    passages.reserve(problems.size());
    const std::vector<std::filesystem::path>& missing = workspace.assistant().missingIncludes();
    const bool offersFile = broken && !missing.empty();
    float height = px(offersFile ? 40 : 8);
    for (const Diagnostic& problem : problems) {
        passages.emplace_back(std::max(rest.width() - placeWidth - px(broken ? 66 : 90), px(40))).addProblem(problem);
        height += passages.back().size().y + px(8);
    }
    Box strip = rest.cutBottom(std::ceil(std::min(height, rest.height() * 0.4F)) + px(1));
    const Box rule = strip.cutTop(px(1));
    ImGui::GetBackgroundDrawList()->AddRectFilled(rule.min(), rule.max(), broken ? colour::error : colour::border);
    const Panel panel("problem list", strip, {.padding = {4, 4}, .scrolls = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t number = 0; number < problems.size(); ++number) {
        const Diagnostic& problem = problems[number];
        Box row = nextRow(passages[number].size().y + px(8));
        if (!broken && iconButton(row.cutRight(px(24)).cutTop(px(24)), icon::close, "")) {
            dismissed_ = problems;
        }
        if (listRow(row, std::to_string(number + 1), false)) {
            editor.goTo(problem.location);
        }
        row = row.inset(px(6), px(4));
        Box firstLine = Box(row).cutTop(Fonts::current().size(Face::Small) + px(3));
        const ProblemLook look = lookOf(problem.severity);
        drawText(firstLine.cutLeft(px(22)), look.glyph, {look.colour});
        drawText(firstLine.cutRight(placeWidth), asTyped(placeOf(problem.location)),
                 {colour::muted, Face::Small, Align::Right});
        passages[number].draw(firstLine.min());
    }
    const bool created = offersFile && offerToCreate(workspace, missing.front());
    ImGui::PopStyleVar();
    return created;
}

} // namespace noiselab::ui
