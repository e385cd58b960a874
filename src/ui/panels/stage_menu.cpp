#include "ui/panels/stage_menu.hpp"

#include "mesh/shapes.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/slider.hpp"
#include "workspace/interface/workspace.hpp"

#include <utility>

namespace noiselab::ui {
namespace {

void drawMeshChoice(View& view) {
    Workspace& workspace = view.workspace;
    const MeshStage* stage = workspace.meshStage();
    const std::string current = stage != nullptr ? stage->choice.mesh : std::string(StageChoice::flat);
    constexpr std::array<std::string_view, 6> meshes{
        StageChoice::flat, StageChoice::terrain, "plane", "sphere", "cube", "torus"};
    constexpr std::array<std::string_view, 6> labels{"Flat", "Terrain", "Plane", "Sphere", "Cube", "Torus"};
    const auto index = static_cast<std::size_t>(std::ranges::find(meshes, current) - meshes.begin());
    if (const auto picked = segmented(nextRow(px(28)), labels, index)) {
        workspace.check(workspace.chooseStage({std::string(meshes.at(*picked))}));
    }
    const std::string file =
        namesMeshFile(current) ? asTyped(std::filesystem::path(current).filename().string()) : "Open an OBJ…";
    if (button(nextRow(), workspace.openingMesh() ? "Opening…" : file)) {
        ImGui::CloseCurrentPopup();
        view.browser.open("Open a mesh", EntryKind::Mesh, view.browsingFolder(),
                          [&workspace](const std::filesystem::path& path) { return workspace.chooseStage({path}); });
    }
}

void editNumber(std::string_view label, double& value, const SliderScale& scale) {
    const IdScope scope(label);
    value = numberRow(nextRow(), label, value, scale, "").value_or(value);
}

void drawLook(Workspace& workspace, const MeshStage& stage) {
    const StageView before = workspace.stageView();
    StageView look = before;
    if (stage.isTerrain()) {
        editNumber("Relief", look.relief, {glsl::Range{0, 1}});
    }
    editNumber("Light direction", look.light.yaw, {glsl::Range{-180, 180}, false, 1});
    editNumber("Light height", look.light.pitch, {glsl::Range{-90, 90}, false, 1});
    if (look.light != before.light) {
        // Turning by zero brings typed angles into range.
        look.light = look.light.turned({0, 0});
    }
    const auto flipped = [](std::string_view label, bool on) {
        const IdScope scope(label);
        return toggle(nextRow(), label, on);
    };
    if (stage.canBeLit() && flipped("Lit", look.lit)) {
        look.lit = !look.lit;
    }
    if (flipped("Wireframe", look.wireframe)) {
        look.wireframe = !look.wireframe;
    }
    if (flipped("Turntable", look.turntable != 0)) {
        constexpr double secondsPerRevolution = 12;
        look.turntable = look.turntable != 0 ? 0 : secondsPerRevolution;
    }
    if (look != before) {
        workspace.setStageView(look);
    }
    paragraph("Drag to orbit, Shift+drag to pan, Ctrl+drag to move the light.", {colour::faint, Face::Small});
}

void drawDensity(View& view, const MeshStage& stage) {
    // A new density rebuilds the mesh, so it is applied only when the drag ends.
    double density = view.densityWanted.value_or(stage.choice.density);
    editNumber("Density", density, {glsl::Range{1, maxMeshDensity}, true, 1});
    view.densityWanted = static_cast<int>(std::clamp<double>(density, 1, maxMeshDensity));
    if (!ImGui::IsAnyItemActive()) {
        if (const int wanted = *std::exchange(view.densityWanted, std::nullopt); wanted != stage.choice.density) {
            view.workspace.check(view.workspace.chooseStage({view.workspace.settings().stage.mesh, wanted}));
        }
    }
}

} // namespace

void drawStageButtons(View& view, Box row) {
    Workspace& workspace = view.workspace;
    const MeshStage* stage = workspace.meshStage();
    const bool terrain = stage != nullptr && stage->isTerrain();
    const Box opener = row.cutRight(px(30));
    if (iconButton(opener, icon::cube, "Mesh, light and wireframe",
                   stage != nullptr && !terrain ? colour::accent : colour::muted)) {
        ImGui::OpenPopup("stage");
    }
    if (iconButton(row.cutRight(px(30)), icon::terrain, "See it as terrain (L)",
                   terrain ? colour::accent : colour::muted)) {
        workspace.toggleTerrain();
    }
    // The menu opens beside the picture, so that the picture stays in view.
    const float width = px(330);
    ImGui::SetNextWindowPos({std::max(ImGui::GetWindowPos().x - width - px(6), px(6)), opener.top});
    ImGui::SetNextWindowSize({width, 0});
    if (!ImGui::BeginPopup("stage")) {
        return;
    }
    drawMeshChoice(view);
    // Each of these steps may replace the stage, so the pointer is read again.
    stage = workspace.meshStage();
    if (stage != nullptr && stage->choice.density > 0) {
        drawDensity(view, *stage);
    }
    stage = workspace.meshStage();
    if (stage != nullptr) {
        drawLook(workspace, *stage);
    }
    ImGui::EndPopup();
}

} // namespace noiselab::ui
