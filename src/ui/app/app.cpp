#include "ui/app/app.hpp"

#include "base/log.hpp"
#include "base/unicode.hpp"
#include "gl/scissor.hpp"
#include "os/own_process.hpp"
#include "os/stop_signal.hpp"
#include "ui/app/imgui_session.hpp"
#include "ui/app/layout.hpp"
#include "ui/app/shortcuts.hpp"
#include "ui/platform/frame_pacer.hpp"
#include "ui/widgets/theme.hpp"
#include "workspace/interface/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noiselab::ui {
namespace {

Rect inWindow(Box box, Size window) {
    return {static_cast<int>(box.left),
            window.height - static_cast<int>(box.bottom),
            {static_cast<int>(box.width()), static_cast<int>(box.height())}};
}

void clearTo(ImU32 packed) {
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(packed);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Paints all that lies under the panels' items: their background, the viewport's, and the picture.
void paintBackground(const Viewer& viewer, ViewportBoxes boxes, Size window) {
    const auto& shown = viewer.player.preview().shown();
    const gl::RenderTarget* picture = viewer.picture();
    const int copies = viewer.settings.repeats ? 3 : 1;
    // A run with feedback keeps the shape that it started with.
    const double shape = shown ? shown->inputs.size.aspect() : boxes.quad.width() / boxes.quad.height();
    const bool sameShape = std::abs(boxes.quad.height() * shape - boxes.quad.width()) <= 2 * shape + 2;
    const Rect place = inWindow(sameShape ? boxes.quad : boxes.quad.fitted(shape), window);
    const Size size{place.size.width / copies, place.size.height / copies};

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    clearTo(colour::panel);
    if (const Rect viewport = inWindow(boxes.viewport, window);
        picture == nullptr || viewport != Rect{place.x, place.y, size}) {
        const gl::Scissor within(viewport);
        clearTo(colour::backdrop);
    }
    for (int copy = 0; picture != nullptr && copy < copies * copies; ++copy) {
        picture->copyTo(nullptr, {place.x + copy % copies * size.width, place.y + copy / copies * size.height, size});
    }
}

/// Returns whether another frame is wanted.
bool drawWindow(View& view, ImGuiSession& imgui, Instant now) {
    Workspace& workspace = view.workspace;
    view.thumbnails.tidy();
    for (const InputEvent& event : imgui.beginFrame()) {
        if (event.kind == InputEvent::Kind::Key) {
            handleKey(view, event);
        } else if (event.kind == InputEvent::Kind::Character) {
            handleCharacter(view, event.code);
        }
        view.dropped.insert(view.dropped.end(), event.paths.begin(), event.paths.end());
    }
    const ViewportBoxes boxes = drawPanels(view);
    const Viewer& viewer = workspace.viewer();
    workspace.draw({.pixels = inWindow(boxes.quad, view.window.size()).size,
                    .resolution = workspace.fixedSize(),
                    .pixelsToPoint = view.window.scale(),
                    .inspectorOpen = view.inspectorShown},
                   now);
    paintBackground(viewer, boxes, view.window.size());
    ImGuiSession::endFrame();
    view.window.present();
    Places::current().endFrame();
    view.window.setTitle(printable(workspace.subject().title()) + " - noiselab");
    return workspace.afterFrame(now) || view.exportDialog.behind();
}

bool isDiscrete(const InputEvent& event) {
    return event.kind != InputEvent::Kind::Move && event.kind != InputEvent::Kind::Scroll;
}

/// When the sign of a compile next changes: it appears, and then counts seconds.
std::optional<Instant> nextCompileSign(const LiveShader& shader, Instant now) {
    const auto since = shader.compilingSince();
    if (!since) {
        return std::nullopt;
    }
    const Instant appears = *since + noticeableCompile;
    return now < appears ? appears : *since + std::chrono::ceil<std::chrono::seconds>(now - *since);
}

} // namespace

Status runApp(AppOptions options) {
    // The first render process starts up while the window does.
    auto processes = std::make_unique<ProcessPool>(ownProgram(), Window::wake);
    const auto window = Window::open(options.window);
    if (!window) {
        return window.errors();
    }
    trace("the window is open");
    const StopSignal stop(Window::wake);
    Workspace workspace(std::move(processes), Window::wake);
    if (Status started = workspace.start(std::move(options.start)); !started) {
        return started;
    }
    ImGuiSession imgui(**window);
    View view{.window = **window, .workspace = workspace, .zen = options.zen};
    FramePacer pacer(Window::refreshRate());

    std::optional<Instant> signDue;
    for (bool signalled = false;;) {
        const Instant now = std::chrono::steady_clock::now();
        if (workspace.update(now) | view.window.takeDamage()) {
            pacer.noteChange(now);
        }
        if (workspace.takeReplies() || (signDue && now >= *signDue)) {
            pacer.noteReply();
        }
        signDue = nextCompileSign(workspace.shader(), now);
        const bool newSignal = stop.received() && !std::exchange(signalled, true);
        if (view.window.takeCloseRequest() || newSignal) {
            view.askToQuit(!signalled);
            pacer.noteChange(now);
        }
        if (view.quit.letsGo(workspace)) {
            return {};
        }
        if (view.quit.isOpen() && !workspace.exports().busy()) {
            view.window.restore();
        }
        if (!view.window.events().empty()) {
            pacer.noteInput(now);
        }
        // A key or a click is answered at once. Moves come too often for that.
        if (std::ranges::any_of(view.window.events(), isDiscrete)) {
            pacer.noteChange(now);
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
        view.window.wait(sooner(visible ? pacer.nextFrame() : std::nullopt, sooner(signDue, workspace.nextDeadline())));
    }
}

} // namespace noiselab::ui
