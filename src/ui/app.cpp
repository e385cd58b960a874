#include "ui/app.hpp"

#include "base/log.hpp"
#include "base/unicode.hpp"
#include "os/stop_signal.hpp"
#include "ui/frame_pacer.hpp"
#include "ui/imgui_session.hpp"
#include "ui/layout.hpp"
#include "ui/shortcuts.hpp"
#include "ui/theme.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

/// Clears the window and puts the picture in `quad`, keeping its shape if it was drawn for another.
void showPicture(const gl::RenderTarget* picture, Box quad, Size window) {
    const ImVec4 background = ImGui::ColorConvertU32ToFloat4(colour::stage);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(background.x, background.y, background.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (picture == nullptr) {
        return;
    }
    const auto [width, height] = picture->size();
    const double zoom = std::min(double{quad.width()} / width, double{quad.height()} / height);
    const Size size{static_cast<int>(std::lround(width * zoom)), static_cast<int>(std::lround(height * zoom))};
    picture->copyTo(nullptr,
                    {static_cast<int>(quad.left + quad.right) / 2 - size.width / 2,
                     window.height - static_cast<int>(quad.top + quad.bottom) / 2 - (size.height + 1) / 2, size});
}

void drawWindow(View& view, ImGuiSession& imgui, Instant now) {
    Workspace& workspace = view.workspace;
    view.thumbnails.tidy();
    for (const InputEvent& event : imgui.beginFrame()) {
        if (event.kind == InputEvent::Kind::Key) {
            handleKey(view, event);
        }
        view.dropped.insert(view.dropped.end(), event.paths.begin(), event.paths.end());
    }
    const Box quad = drawPanels(view);
    workspace.draw({static_cast<int>(quad.width()), static_cast<int>(quad.height())}, now);
    showPicture(workspace.player().preview().picture(), quad, view.window.size());
    ImGuiSession::endFrame();
    view.window.present();

    const Chapter* chapter = workspace.chapter();
    view.window.setTitle(
        printable(chapter != nullptr ? chapter->title : workspace.shader().entry().filename().string()) +
        " - noiselab");
}

std::optional<Instant> sooner(std::optional<Instant> one, std::optional<Instant> other) {
    return one && other ? std::min(one, other) : one ? one : other;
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
            drawWindow(view, imgui, std::chrono::steady_clock::now());
            pacer.noteFrame(now, workspace.player().moving());
            if (imgui.wantsAnotherFrame()) {
                pacer.noteChange(now);
            }
        }
        Window::wait(sooner(visible ? pacer.nextFrame() : std::nullopt, workspace.nextDeadline()));
    }
    return {};
}

} // namespace noiselab::ui
