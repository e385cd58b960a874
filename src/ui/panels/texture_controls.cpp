#include "ui/panels/texture_controls.hpp"

#include "sketch/built_in_pictures.hpp"
#include "ui/widgets/containers.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>
#include <utility>

namespace noiselab::ui {
namespace {

namespace fs = std::filesystem;

/// Returns copies, because a choice reloads the sketch that owns the bindings.
std::vector<Binding> choosableBindings(const Workspace& workspace) {
    std::vector<Binding> bindings;
    const SharedRenderer renderer = workspace.shader().current();
    if (renderer == nullptr) {
        return bindings;
    }
    for (const Pass& pass : renderer->sketch().passes) {
        for (const Binding& binding : pass.bindings) {
            if (!std::holds_alternative<PassOutput>(binding.input) &&
                std::ranges::count(bindings, binding.key, &Binding::key) == 0) {
                bindings.push_back(binding);
            }
        }
    }
    return bindings;
}

TextureChoice choiceFor(const Workspace& workspace, const std::string& key) {
    const auto found = workspace.settings().textures.find(key);
    return found != workspace.settings().textures.end() ? found->second : TextureChoice{};
}

Status chooseSource(Workspace& workspace, const std::string& key, std::string source) {
    TextureChoice choice = choiceFor(workspace, key);
    choice.source = std::move(source);
    return workspace.chooseTexture(key, choice);
}

void drawThumbnail(Box box, const Picture* picture, Thumbnails& thumbnails) {
    fillBox(box, colour::backdrop);
    if (picture == nullptr) {
        drawText(box, icon::picture, {colour::faint, Face::Text, Align::Centre});
        return;
    }
    drawTexture(box.fitted(picture->image->size().aspect()), thumbnails.of(picture->image),
                picture->image->format().channels == 1 ? 1 : 3);
}

void drawSourceList(View& view, Box box, const Binding& binding) {
    const auto* picture = std::get_if<Picture>(&binding.input);
    std::string shown = "No picture";
    if (picture != nullptr) {
        shown = asTyped(fs::path(picture->source).filename().string());
    } else if (std::holds_alternative<Keyboard>(binding.input)) {
        shown = builtin::keyboard;
    }
    std::vector<std::string> choices{"Choose a file…"};
    choices.insert(choices.end(), builtin::all.begin(), builtin::all.end());
    const auto picked = dropdown(box, "source", shown, choices, std::nullopt);
    tooltip("Drop a PNG, JPEG, HDR or EXR here");
    Workspace& workspace = view.workspace;
    if (picked == 0) {
        view.browser.open(
            "A picture for " + binding.key, EntryKind::Picture, view.browsingFolder(),
            [&workspace, key = binding.key](const fs::path& path) { return chooseSource(workspace, key, path); });
    } else if (picked) {
        workspace.check(chooseSource(workspace, binding.key, choices[*picked]));
    }
}

template <typename Mode>
void pickMode(Box box, std::span<const std::string_view> names, Mode current, std::optional<Mode>& choice) {
    const std::vector<std::string> choices(names.begin(), names.end());
    const auto index = static_cast<std::size_t>(current);
    if (const auto picked = dropdown(box, names[0], names[index], choices, index)) {
        choice = static_cast<Mode>(*picked);
    }
}

void drawBinding(View& view, const Binding& binding) {
    const IdScope scope(binding.key);
    Workspace& workspace = view.workspace;
    Box title = nextRow(px(22));
    Box body = nextRow(2 * ImGui::GetFrameHeight() + px(4));
    const Box whole{title.left, title.top, body.right, body.bottom};
    if (!view.dropped.empty() && kindOfFile(view.dropped[0]) == EntryKind::Picture &&
        ImGui::IsMouseHoveringRect(whole.min(), whole.max())) {
        workspace.check(chooseSource(workspace, binding.key, std::exchange(view.dropped, {})[0]));
    }
    const TextureChoice before = choiceFor(workspace, binding.key);
    const Box margin = title.cutRight(px(22));
    if (before != TextureChoice{} && iconButton(margin, icon::reset, "Back to what the shader says")) {
        workspace.check(workspace.chooseTexture(binding.key, std::nullopt));
    }
    const auto* picture = std::get_if<Picture>(&binding.input);
    if (picture != nullptr) {
        const Size size = picture->image->size();
        drawText(title.cutRight(px(90)), fmt::format("{} × {}", size.width, size.height),
                 {colour::faint, Face::Small, Align::Right});
    }
    drawText(title, asTyped(binding.key));

    body.cutRight(px(24));
    drawThumbnail(body.cutLeft(body.height()), picture, view.thumbnails);
    body.cutLeft(px(6));
    drawSourceList(view, body.cutTop(ImGui::GetFrameHeight()), binding);
    body.cutTop(px(4));
    TextureChoice choice = before;
    pickMode(body.cutLeft(std::floor(body.width() / 2) - px(2)), filterNames, binding.sampling.filter, choice.filter);
    tooltip("Filter");
    body.cutLeft(px(4));
    pickMode(body, wrapNames, binding.sampling.wrap, choice.wrap);
    tooltip("Wrap");
    if (choice != before) {
        workspace.check(workspace.chooseTexture(binding.key, choice));
    }
}

} // namespace

void drawTextureControls(View& view) {
    const std::vector<Binding> bindings = choosableBindings(view.workspace);
    if (!bindings.empty()) {
        ImGui::Spacing();
        heading("Textures");
    }
    for (const Binding& binding : bindings) {
        drawBinding(view, binding);
    }
}

bool giveToFirstSampler(Workspace& workspace, const fs::path& picture) {
    const std::vector<Binding> bindings = choosableBindings(workspace);
    if (bindings.empty()) {
        return false;
    }
    workspace.check(chooseSource(workspace, bindings.front().key, picture));
    return true;
}

} // namespace noiselab::ui
