#include "ui/app/help_overlay.hpp"

#include "base/text.hpp"
#include "gl/driver.hpp"
#include "ui/app/shortcuts.hpp"
#include "ui/editor/editor_keys.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void drawKeyCaps(Box keys, std::string_view names) {
    for (const std::string_view key : split(names, ' ')) {
        const Box cap = keys.cutLeft(std::max(textWidth(key, Face::Small) + px(14), keys.height()));
        fillBox(cap, colour::hovered, 4);
        drawText(cap, key, {colour::text, Face::Small, Align::Centre});
        keys.cutLeft(px(4));
    }
}

/// Draws rows that have a group, keys and a meaning, in two columns.
template <typename Row>
void drawKeyTable(std::span<const Row> rows, float keysWidth) {
    constexpr std::size_t groupsInFirstColumn = 3;
    const Box top = nextRow(px(1));
    std::array<Box, 2> columns{
        {{top.left, top.top, top.centre().x, FLT_MAX}, {top.centre().x, top.top, top.right, FLT_MAX}}};
    std::size_t groups = 0;
    std::string_view group;
    for (const Row& row : rows) {
        const bool starts = row.group != group;
        if (starts) {
            group = row.group;
            ++groups;
        }
        Box& column = columns.at(groups > groupsInFirstColumn ? 1 : 0);
        if (starts) {
            drawText(column.cutTop(px(34)).cutBottom(px(26)), group, {colour::accent, Face::Strong});
        }
        Box line = column.cutTop(px(25));
        drawKeyCaps(line.cutLeft(keysWidth).inset(0, px(2)), row.keys);
        drawText(line, row.meaning, {colour::muted});
    }
    ImGui::Dummy({0, std::max(columns[0].top, columns[1].top) - top.top});
}

/// Returns whether the editor's page is the one to show. The help opens on that while the code has the focus.
bool choosePage(const View& view) {
    bool& showsEditor = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("page"));
    if (ImGui::IsWindowAppearing()) {
        showsEditor = view.code.hasKeys();
    }
    constexpr std::array<std::string_view, 2> pages{"The window", "The editor"};
    if (const auto picked = segmented(nextRow(px(28)).cutLeft(px(240)), pages, showsEditor ? 1 : 0)) {
        showsEditor = *picked == 1;
    }
    return showsEditor;
}

} // namespace

void drawHelpOverlay(View& view) {
    const Dialog dialog("help", "Keys and mouse", 820, view.helpOpen);
    if (!dialog) {
        return;
    }
    if (choosePage(view)) {
        drawKeyTable(editorKeys(), px(190));
        paragraph("Rest the pointer on a name, a number or an error to see what it is, and what you can do with it.",
                  {colour::muted, Face::Small});
        return;
    }
    drawKeyTable(shortcuts(), px(124));
    paragraph("Drop a shader on the window to open it. Each save in your own editor shows here at once. A shader that "
              "reads the keyboard gets the plain keys while the pointer is on it.",
              {colour::muted, Face::Small});
    paragraph(fmt::format("Drawing on {}", gl::rendererName()), {colour::faint, Face::Small});
}

} // namespace noiselab::ui
