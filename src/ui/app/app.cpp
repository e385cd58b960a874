#include "ui/app/app.hpp"

#include "base/log.hpp"
#include "base/unicode.hpp"
#include "os/own_process.hpp"
#include "os/stop_signal.hpp"
#include "ui/app/background.hpp"
#include "ui/app/imgui_session.hpp"
#include "ui/app/layout.hpp"
#include "ui/app/shortcuts.hpp"
#include "ui/platform/frame_pacer.hpp"
#include "ui/widgets/fonts.hpp"
#include "ui/widgets/theme.hpp"
#include "workspace/interface/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noiselab::ui {
namespace {

QuadRequest quadRequestOf(View& view, const ViewportBoxes& boxes) {
    const Rect quad = inWindow(boxes.quad, view.window.size());
    const Rect visible = inWindow(boxes.visible(), view.window.size());
    QuadRequest request{.pixels = visible.size,
                        .resolution = view.workspace.fixedSize(),
                        .pixelsToPoint = Fonts::current().scale(),
                        .inspectorOpen = view.inspectorShown};
    if (view.workspace.viewer().showsActualSize()) {
        request.resolution = quad.size;
        request.corner = glm::ivec2(visible.x - quad.x, visible.y - quad.y);
    }
    return request;
}

/// Returns whether another frame is wanted.
bool drawWindow(View& view, ImGuiSession& imgui, Background& background, Instant now) {
    Workspace& workspace = view.workspace;
    view.thumbnails.tidy();
    Fonts::current().wantSizes(view.window.scale(), workspace.state().textSizes);
    for (const InputEvent& event : imgui.beginFrame()) {
        if (event.kind == InputEvent::Kind::Key) {
            handleKey(view, event);
        } else if (event.kind == InputEvent::Kind::Character) {
            handleCharacter(view, event.code);
        }
        view.dropped.insert(view.dropped.end(), event.paths.begin(), event.paths.end());
    }
    const ViewportBoxes boxes = drawPanels(view);
    workspace.draw(quadRequestOf(view, boxes), now);
    workspace.check(background.paint(workspace.viewer(), boxes, view.window.size()));
    ImGuiSession::endFrame();
    view.window.present();
    Places::current().endFrame();
    view.window.setTitle(printable(workspace.subject().title()) + " - noiselab");
    return workspace.afterFrame(now) || view.exportDialog.behind();
}

bool isDiscrete(const InputEvent& event) {
    return event.kind != InputEvent::Kind::Move && event.kind != InputEvent::Kind::Scroll;
}

void takeWorkspaceNews(Workspace& workspace, FramePacer& pacer, Instant now) {
    const int loadsBefore = workspace.shader().loads();
    if (workspace.update(now)) {
        pacer.noteChange(now);
    }
    if (workspace.takeReplies()) {
        pacer.noteReply();
    }
    // Most saves compile in less time than two frames take.
    if (workspace.shader().loads() != loadsBefore && workspace.shader().loading()) {
        pacer.expectChange(now, std::chrono::milliseconds(25));
    }
}

void takeWindowNews(View& view, FramePacer& pacer, Instant now) {
    if (!view.window.events().empty()) {
        pacer.noteInput(now);
    }
    // A key or a click is answered at once. Moves come too often for that.
    if (view.window.takeDamage() || std::ranges::any_of(view.window.events(), isDiscrete)) {
        pacer.noteChange(now);
    }
    if (const auto place = view.window.takeNewPlace()) {
        view.workspace.setWindowPlace(*place);
    }
    pacer.setDimmed(view.dialogOpen());
}

/// Does the interface's own setting up while the first shader compiles, and lets a quick one be in the very first
/// frame.
void prepareFirstFrame(View& view, ImGuiSession& imgui) {
    Fonts::current().wantSizes(view.window.scale(), view.workspace.state().textSizes);
    imgui.prepare();
    constexpr std::chrono::milliseconds longestWait{30};
    if (const SharedRenderer& coming = view.workspace.shader().current()) {
        coming->waitUntil(coming->started() + longestWait);
    }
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
    (*window)->show(workspace.state().window);
    ImGuiSession imgui(**window);
    Background background;
    View view{.window = **window, .workspace = workspace, .zen = options.zen};
    FramePacer pacer(Window::refreshRate());

    prepareFirstFrame(view, imgui);
    std::optional<Instant> signDue;
    for (bool signalled = false;;) {
        const Instant now = std::chrono::steady_clock::now();
        takeWorkspaceNews(workspace, pacer, now);
        if (signDue && now >= *signDue) {
            pacer.noteReply();
        }
        signDue = nextCompileSign(workspace.shader(), now);
        const bool newSignal = stop.received() && !std::exchange(signalled, true);
        if (view.window.takeCloseRequest() || newSignal) {
            view.askToQuit(!signalled);
            pacer.noteChange(now);
        }
        if (view.quit.letsGo(workspace)) {
            workspace.finishCheck();
            return {};
        }
        if (view.quit.isOpen() && !workspace.exports().busy()) {
            view.window.restore();
        }
        takeWindowNews(view, pacer, now);
        const bool visible = !view.window.minimised() && view.window.size().area() > 0;
        if (const auto due = pacer.nextFrame(); visible && due && *due <= now) {
            view.frameRate = pacer.frameRate();
            const bool wantsAnother = drawWindow(view, imgui, background, std::chrono::steady_clock::now());
            pacer.noteFrame(now, workspace.player().running(), wantsAnother);
            if (workspace.assistant().analyser.busy()) {
                pacer.expectChange(std::chrono::steady_clock::now(), std::chrono::milliseconds(8));
            }
            if (imgui.wantsAnotherFrame()) {
                pacer.noteChange(now);
            }
        }
        view.window.wait(sooner(visible ? pacer.nextFrame() : std::nullopt, sooner(signDue, workspace.nextDeadline())));
    }
}

} // namespace noiselab::ui
