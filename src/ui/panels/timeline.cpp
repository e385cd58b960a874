#include "ui/panels/timeline.hpp"

#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

void drawTransport(Workspace& workspace, Box& row, bool withSteps) {
    const Clock& clock = workspace.player().clock();
    if (iconButton(row.cutLeft(px(28)), icon::rewind, "Rewind (Home)")) {
        workspace.seek(0);
    }
    if (withSteps && iconButton(row.cutLeft(px(28)), icon::stepBack, "One frame back (←)")) {
        workspace.step(-1);
    }
    if (iconButton(row.cutLeft(px(32)), clock.playing() ? icon::pause : icon::play, "Play or pause (Space)",
                   colour::accent)) {
        workspace.setPlaying(!clock.playing());
    }
    if (withSteps && iconButton(row.cutLeft(px(28)), icon::stepForward, "One frame on (→)")) {
        workspace.step(1);
    }
}

void drawScrubber(Workspace& workspace, Box box) {
    const Clock& clock = workspace.player().clock();
    hotspot(box, "scrubber");
    // The track's length doubles when time runs past its end, but not during a drag.
    float& length = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("length"));
    const Box track = box.inset(px(7), (box.height() - px(4)) / 2);
    if (ImGui::IsItemActive()) {
        workspace.seek(length * std::clamp((ImGui::GetMousePos().x - track.left) / track.width(), 0.0F, 1.0F));
    } else {
        length = static_cast<float>(10 * std::exp2(std::ceil(std::log2(std::max(clock.time() / 10, 1.0)))));
    }
    const float x = track.left + track.width() * static_cast<float>(clock.time()) / length;
    fillBox(track, colour::hovered, 2);
    fillBox({track.left, track.top, x, track.bottom}, colour::accent, 2);
    ImGui::GetWindowDrawList()->AddCircleFilled({x, track.centre().y}, px(ImGui::IsItemHovered() ? 7 : 6),
                                                colour::text);
}

void drawSpeed(Workspace& workspace, Box box) {
    const Clock& clock = workspace.player().clock();
    constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0};
    std::vector<std::string> choices(speeds.size());
    std::ranges::transform(speeds, choices.begin(), [](double speed) { return fmt::format("{}×", speed); });
    const auto current = static_cast<std::size_t>(std::ranges::find(speeds, clock.speed()) - speeds.begin());
    if (const auto picked = dropdown(box, "speed", choices.at(current), choices, current, Emphasis::Quiet)) {
        workspace.setSpeed(speeds.at(*picked));
    }
    tooltip("Speed");
}

void drawPassChoice(Workspace& workspace, const Sketch& sketch, Box box) {
    std::vector<std::string> names(sketch.passes.size());
    std::ranges::transform(sketch.passes, names.begin(), asTyped, &Pass::name);
    const std::size_t last = names.size() - 1;
    const std::size_t current = std::min(workspace.player().shownPass().value_or(last), last);
    if (const auto picked = dropdown(box, "pass", names[current], names, current, Emphasis::Quiet)) {
        workspace.showPass(picked == last ? std::nullopt : picked);
    }
    tooltip("The pass that the quad shows");
}

void drawCost(View& view, Box box, bool withRate) {
    const std::string rate = view.frameRate > 0 && withRate ? fmt::format(" · {:.0f} fps", view.frameRate) : "";
    hotspot(box, "cost");
    tooltip("What the shader takes to draw one picture, and how many are shown in a second");
    const double seconds = view.workspace.player().preview().cost().count();
    const std::string cost = seconds < 1 ? fmt::format("{:.1f} ms", seconds * 1000) : fmt::format("{:.1f} s", seconds);
    drawText(box, asTyped(cost + rate), {colour::muted, Face::Small, Align::Right});
}

} // namespace

void drawTimeline(View& view, Box box) {
    const Panel panel("timeline", box);
    const Player& player = view.workspace.player();
    const SharedRenderer renderer = view.workspace.shader().current();
    Box row = box.inset(px(8), px(5));
    const bool hasPasses = renderer != nullptr && renderer->sketch().passes.size() > 1;
    // Rewind, play, the time and a short scrubber always have room. The other items get room in order of importance.
    float spare = row.width() - px(172) - (hasPasses ? px(104) : 0);
    const auto hasRoomFor = [&](float points) {
        spare -= px(points);
        return spare >= 0;
    };
    const bool withSteps = hasRoomFor(56);
    const bool withSpeed = hasRoomFor(62);
    const bool withCost = hasRoomFor(54);
    const bool withRate = hasRoomFor(58) && row.width() > px(500);
    if (withCost) {
        drawCost(view, row.cutRight(px(withRate ? 112 : 54)), withRate);
    }
    if (hasPasses) {
        drawPassChoice(view.workspace, renderer->sketch(), row.cutRight(px(104)));
    }
    ImGui::BeginDisabled(renderer == nullptr || !renderer->movesWithTime(view.workspace.settings().view));
    drawTransport(view.workspace, row, withSteps);
    if (withSpeed) {
        drawSpeed(view.workspace, row.cutRight(px(62)));
    }
    drawText(row.cutRight(px(16)).inset(px(4), 0), "s", {colour::muted, Face::Small});
    if (const auto typed =
            numberField(row.cutRight(px(56)), "time", std::round(player.clock().time() * 100) / 100, false)) {
        view.workspace.setPlaying(false);
        view.workspace.seek(*typed);
    }
    drawScrubber(view.workspace, row.inset(px(6), 0));
    ImGui::EndDisabled();
}

} // namespace noiselab::ui
