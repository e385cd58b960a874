#pragma once

#include "gl/program.hpp"
#include "ui/app/layout.hpp"
#include "workspace/inspect/viewer.hpp"

#include <map>

namespace noiselab::ui {

/// `box` as GL counts: from the bottom left of the window.
[[nodiscard]] Rect inWindow(Box box, Size window);

/// Paints all that lies under the panels' items: their background, the viewport's, and the picture.
class Background {
public:
    Status paint(const Viewer& viewer, const ViewportBoxes& boxes, Size window);

private:
    Status paintPicture(const gl::Texture& picture, ShownChannels channels, Rect place);

    /// By the value of `SHOWN` in their shader.
    std::map<int, gl::Program> programs_;
};

} // namespace noiselab::ui
