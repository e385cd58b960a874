#include "ui/app/help_overlay.hpp"

#include "base/text.hpp"
#include "gl/driver.hpp"
#include "ui/app/shortcuts.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void drawShortcut(Box row, const Shortcut& shortcut) {
    Box keys = row.cutLeft(px(124)).inset(0, px(2));
    for (const std::string_view key : split(shortcut.keys, ' ')) {
        const Box cap = keys.cutLeft(std::max(textWidth(key, Face::Small) + px(14), keys.height()));
        fillBox(cap, colour::hovered, 4);
        drawText(cap, key, {colour::text, Face::Small, Align::Centre});
        keys.cutLeft(px(4));
    }
    drawText(row, shortcut.meaning, {colour::muted});
}

} // namespace

void drawHelpOverlay(View& view) {
    const Dialog dialog("help", "Keys and mouse", 740, view.helpOpen);
    if (!dialog) {
        return;
    }
    // The first column holds three groups.
    const Box top = nextRow(px(1));
    std::array<Box, 2> columns{
        {{top.left, top.top, top.centre().x, FLT_MAX}, {top.centre().x, top.top, top.right, FLT_MAX}}};
    std::size_t groups = 0;
    std::string_view group;
    for (const Shortcut& shortcut : shortcuts()) {
        const bool starts = shortcut.group != group;
        if (starts) {
            group = shortcut.group;
            ++groups;
        }
        Box& column = columns.at(groups > 3 ? 1 : 0);
        if (starts) {
            drawText(column.cutTop(px(38)).cutBottom(px(28)), group, {colour::accent, Face::Strong});
        }
        drawShortcut(column.cutTop(px(26)), shortcut);
    }
    ImGui::Dummy({0, std::max(columns[0].top, columns[1].top) - top.top});
    paragraph("Drop a shader on the window to open it. Each save in your own editor shows here at once. A shader that "
              "reads the keyboard gets the plain keys while the pointer is on it.",
              {colour::muted, Face::Small});
    paragraph(fmt::format("Drawing on {}", gl::rendererName()), {colour::faint, Face::Small});
}

} // namespace noiselab::ui
