#include "ui/app.hpp"

#include "base/log.hpp"
#include "base/unicode.hpp"
#include "os/stop_signal.hpp"
#include "ui/frame_pacer.hpp"
#include "ui/imgui_session.hpp"
#include "ui/layout.hpp"
#include "ui/shortcuts.hpp"
#include "ui/theme.hpp"
#include "workspace/quad_shape.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

/// Clears the window and puts `copies` by `copies` of the picture in `quad`, keeping the shape of `drawnFor`.
void showPicture(const gl::RenderTarget* picture, double drawnFor, int copies, Box quad, Size window) {
    const ImVec4 background = ImGui::ColorConvertU32ToFloat4(colour::stage);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (picture == nullptr) {
        return;
    }
    // A run with feedback keeps the shape that it started with.
    const bool sameShape = std::abs(quad.height() * drawnFor - quad.width()) <= 2 * drawnFor + 2;
    const Box place = sameShape ? quad : quad.fitted(drawnFor);
    const Size size{static_cast<int>(place.width()) / copies, static_cast<int>(place.height()) / copies};
    for (int copy = 0; copy < copies * copies; ++copy) {
        picture->copyTo(nullptr, {static_cast<int>(place.left) + copy % copies * size.width,
                                  window.height - static_cast<int>(place.bottom) + copy / copies * size.height, size});
    }
}

/// Returns whether another frame is wanted.
bool drawWindow(View& view, ImGuiSession& imgui, Instant now) {
    Workspace& workspace = view.workspace;
    view.thumbnails.tidy();
    for (const InputEvent& event : imgui.beginFrame()) {
        if (event.kind == InputEvent::Kind::Key) {
            handleKey(view, event);
        }
        view.dropped.insert(view.dropped.end(), event.paths.begin(), event.paths.end());
    }
    const Box quad = drawPanels(view);
    Viewer& viewer = workspace.viewer();
    // A slow shader sits out a frame when more input is waiting behind it.
    const bool catchingUp = !view.window.events().empty() &&
                            viewer.player.preview().cost() > std::chrono::milliseconds(4) &&
                            now - view.lastPicture < std::chrono::milliseconds(100);
    if (!catchingUp) {
        view.lastPicture = now;
        workspace.draw({.pixels = {static_cast<int>(quad.width()), static_cast<int>(quad.height())},
                        .resolution = fixedSizeOf(workspace),
                        .pixelsToPoint = view.window.scale(),
                        .inspectorOpen = view.inspectorShown},
                       now);
    }
    const auto& shown = viewer.player.preview().shown();
    showPicture(viewer.picture(), shown ? shown->inputs.size.aspect() : 1, viewer.settings.repeats ? 3 : 1, quad,
                view.window.size());
    ImGuiSession::endFrame();
    view.window.present();
    view.window.setTitle(printable(workspace.subject().title()) + " - noiselab");
    return catchingUp || workspace.afterFrame(now) || view.exportDialog.behind();
}

} // namespace

Status runApp(AppOptions options) {
    const auto window = Window::open(options.window);
    if (!window) {
        return window.errors();
    }
    trace("the window is open");
    const StopSignal stop(Window::wake);
    Workspace workspace(Window::wake);
    if (Status started = workspace.start(std::move(options.start)); !started) {
        return started;
    }
    ImGuiSession imgui(**window);
    View view{.window = **window, .workspace = workspace, .zen = options.zen};
    FramePacer pacer(Window::refreshRate());

    while (!view.window.closed() && !stop.received()) {
        const Instant now = std::chrono::steady_clock::now();
        if (workspace.update(now) | view.window.takeDamage()) {
            pacer.noteChange(now);
        }
        if (!view.window.events().empty()) {
            pacer.noteInput(now);
        }
        const bool visible = !view.window.minimised() && view.window.size().area() > 0;
        if (const auto due = pacer.nextFrame(); visible && due && *due <= now) {
            view.frameRate = pacer.frameRate();
            const bool wantsAnother = drawWindow(view, imgui, std::chrono::steady_clock::now());
            pacer.noteFrame(now, workspace.player().running(), wantsAnother);
            if (imgui.wantsAnotherFrame()) {
                pacer.noteChange(now);
            }
        }
        Window::wait(sooner(visible ? pacer.nextFrame() : std::nullopt, workspace.nextDeadline()));
    }
    return {};
}

} // namespace noiselab::ui
