#include "ui/panels/top_bar.hpp"

#include "os/folders.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wording.hpp"
#include "workspace/interface/workspace.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

/// Nine cells of value noise.
void drawLogo(Box box) {
    constexpr std::array<unsigned, 9> cells{0x35496e, 0xf5b94f, 0x5f8fa8, 0xe8dca0, 0x4a7396,
                                            0x35496e, 0x5f8fa8, 0xf5b94f, 0xe8dca0};
    const float step = px(6);
    const ImVec2 corner(box.left, std::round(box.centre().y - 1.5F * step));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::size_t row = i / 3;
        const ImVec2 at(corner.x + step * static_cast<float>(i % 3), corner.y + step * static_cast<float>(row));
        fillBox(Box::at(at, {step - px(1), step - px(1)}), colour::rgb(cells[i]), 1);
    }
}

void drawDialect(Workspace& workspace, Box& row) {
    const SharedRenderer renderer = workspace.shader().current();
    const std::optional<glsl::Dialect> chosen = workspace.settings().dialect;
    const std::optional<glsl::Dialect> dialect = chosen || renderer == nullptr ? chosen : renderer->sketch().dialect();
    std::vector<std::string> choices{"Recognise from the code"};
    for (const glsl::DialectFacts& facts : glsl::dialects) {
        choices.emplace_back(facts.title);
    }
    const std::string_view shown = dialect ? glsl::factsOf(*dialect).title : "Dialect";
    const auto picked = dropdown(row.cutLeft(textWidth(shown, Face::Small) + px(32)), "dialect", shown, choices,
                                 chosen ? static_cast<std::size_t>(*chosen) + 1 : 0, Emphasis::Quiet);
    tooltip("Whose rules the shader is read by");
    if (picked) {
        const auto next = *picked == 0 ? std::nullopt : std::optional(glsl::dialects.at(*picked - 1).dialect);
        workspace.check(workspace.chooseDialect(next));
    }
}

void drawTextTabs(View& view, Box& row) {
    const auto tab = [&](Side side, std::string_view name, bool shown) {
        if (chip(row.cutLeft(textWidth(name, Face::Small) + px(28)), name, shown)) {
            view.toggleText(side);
        }
        tooltip("Show or fold it. F2 changes between the course and the code.");
        row.cutLeft(px(4));
    };
    tab(Side::Course, "Course", view.courseShown);
    tab(Side::Code, "Code", view.codeShown);
}

/// Returns the size after a click on one of its buttons.
int drawSizeStepper(std::string_view label, int percent) {
    const IdScope scope(label);
    Box row = nextRow();
    const bool larger = button(row.cutRight(px(30)), "+");
    drawText(row.cutRight(px(56)), asTyped(fmt::format("{}%", percent)), {.align = Align::Centre});
    const bool smaller = button(row.cutRight(px(30)), "-");
    drawText(row, label);
    return percent + (larger ? TextSizes::step : 0) - (smaller ? TextSizes::step : 0);
}

void drawTextSizeMenu(Workspace& workspace, Box opener) {
    if (button(opener, asTyped("Aa"), Emphasis::Quiet)) {
        ImGui::OpenPopup("text size");
    }
    tooltip("The size of text (Ctrl+= and Ctrl+-)");
    ImGui::SetNextWindowPos({opener.right, opener.bottom + px(6)}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({px(240), 0});
    if (ImGui::BeginPopup("text size")) {
        TextSizes sizes = workspace.state().textSizes;
        sizes.interface = drawSizeStepper("Interface", sizes.interface);
        sizes.code = drawSizeStepper("Code", sizes.code);
        workspace.setTextSizes(sizes);
        ImGui::EndPopup();
    }
}

void drawTitle(Workspace& workspace, Box row) {
    const std::filesystem::path entry = workspace.shader().entry();
    const std::string own = workspace.subject().title();
    std::string suffix;
    if (workspace.subject().isEditedLesson()) {
        suffix = " " + Wording::current().translate("(your copy)");
    } else if (workspace.subject().isAnswer) {
        suffix = Wording::current().translate(": exercise");
    }
    const std::string title = asTyped(workspace.subject().isBake() ? Wording::current().translate(own) : own) + suffix +
                              (workspace.texts().isUnsaved(entry) ? " •" : "");
    const Box dot = row.cutLeft(px(16));
    ImGui::GetWindowDrawList()->AddCircleFilled({dot.left + px(4), dot.centre().y}, px(4),
                                                workspace.shader().broken() ? colour::error : colour::good);
    const Box name = row.cutLeft(std::min(
        textWidth(title, Face::Strong), std::max(row.width() - px(workspace.subject().isOwnFile() ? 110 : 0), px(60))));
    hotspot(name, "title");
    tooltip("Follows every save of " + abbreviateHome(entry));
    drawText(name, title, {.face = Face::Strong});
    row.cutLeft(px(8));
    if (workspace.subject().isOwnFile()) {
        drawDialect(workspace, row);
    }
}

} // namespace

void drawTopBar(View& view, Box box) {
    const Panel panel("top", box);
    Workspace& workspace = view.workspace;
    const SavedState& state = workspace.state();
    Box row = box.inset(px(10), px(6));
    if (iconButton(row.cutRight(px(32)), icon::sliders, "Fold the controls (F10)",
                   state.right.open ? colour::muted : colour::accent)) {
        workspace.toggleRightPanel();
    }
    view.helpOpen |= iconButton(row.cutRight(px(32)), icon::help, "Keys and mouse (F1)");
    // The button names the other language in that language, for a user who cannot read the current one.
    const bool english = workspace.classroom().course().language == Language::English;
    if (button(row.cutRight(px(46)), english ? "中文" : "EN", Emphasis::Quiet)) {
        workspace.setLanguage(english ? Language::Chinese : Language::English);
    }
    drawTextSizeMenu(workspace, row.cutRight(px(36)));
    view.zen |= iconButton(row.cutRight(px(32)), icon::zen, "Hide all panels (Z)");
    row.cutRight(px(12));

    const auto command = [&](std::string_view glyph, std::string_view name, std::string_view help) {
        const std::string label = box.width() < px(900) ? std::string(glyph) : fmt::format("{}  {}", glyph, name);
        const bool clicked = button(row.cutRight(buttonWidth(label)), label, Emphasis::Quiet);
        tooltip(help);
        return clicked;
    };
    if (command(icon::tiles, "Texture", "Bake a seamless texture or a normal map (Ctrl+B)")) {
        workspace.check(workspace.open(shippedShader(bakeId)));
    }
    if (command(icon::plus, "New", "A shader of your own, from a template or from this lesson (Ctrl+N)")) {
        view.newShader.open(workspace);
    }
    if (command(icon::open, "Open", "Open a shader, or a PNG that noiselab saved (Ctrl+O)")) {
        view.browseForShader();
    }

    if (row.width() > px(540)) {
        row.cutLeft(px(4));
        drawLogo(row.cutLeft(px(26)));
        const Box name = row.cutLeft(px(92));
        drawText(name, "noiselab", {.face = Face::Title});
        Places::current().add("noiselab", name);
    }
    drawTextTabs(view, row);
    row.cutLeft(px(20));
    drawTitle(workspace, row);
}

} // namespace noiselab::ui
