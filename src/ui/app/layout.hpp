#pragma once

#include "ui/panels/view.hpp"
#include "ui/widgets/box.hpp"

namespace noiselab::ui {

/// What the panels leave uncovered.
struct ViewportBoxes {
    Box viewport;
    /// At actual size, it may reach outside the viewport.
    Box quad;

    [[nodiscard]] Box visible() const { return quad.within(viewport); }
};

/// Lays out and runs every panel for one frame.
ViewportBoxes drawPanels(View& view);

} // namespace noiselab::ui
