#pragma once

#include "ui/editor/code_panel.hpp"
#include "ui/widgets/thumbnails.hpp"
#include "workspace/interface/workspace.hpp"

#include <string>
#include <vector>

namespace noiselab::ui {

/// What stands beside the code in one frame: each line's values or its cost, and the previews.
class CodeMargin {
public:
    explicit CodeMargin(Workspace& workspace);

    /// What the layout should add to the code. It is the same for every view, so that the picture keeps its size, and a
    /// fault its pixel, when the user goes from one to the next.
    [[nodiscard]] static float roomFor(const DebugSession& debug);

    [[nodiscard]] CodeDecoration decoration() const;
    void draw(const CodeGeometry& geometry, Box box, Thumbnails& textures) const;

private:
    void drawValues(const CodeGeometry& geometry, Box column) const;
    void drawCosts(const CodeGeometry& geometry, Box column) const;
    void drawFaults(const CodeGeometry& geometry, Box column) const;
    void drawPreviews(const CodeGeometry& geometry, Box column, Thumbnails& textures) const;

    Workspace& workspace_;
    DebugSession& debug_;
    std::string file_;
    std::vector<LineTrace> traced_;
};

} // namespace noiselab::ui
