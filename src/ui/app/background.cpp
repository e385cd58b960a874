#include "ui/app/background.hpp"

#include "gl/scissor.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "ui/widgets/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace noiselab::ui {
namespace {

void clearTo(ImU32 packed) {
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(packed);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace

Rect inWindow(Box box, Size window) {
    return {static_cast<int>(box.left),
            window.height - static_cast<int>(box.bottom),
            {static_cast<int>(box.width()), static_cast<int>(box.height())}};
}

Status Background::paintPicture(const gl::Texture& picture, ShownChannels channels, Rect place) {
    const int channel = static_cast<int>(channels) - static_cast<int>(ShownChannels::Red);
    const int shown = std::min(static_cast<int>(channels), 2);
    if (!programs_.contains(shown)) {
        const auto source = readFile(shippedPath("shaders/display/picture.glsl"));
        RETURN_IF_FAILED(source);
        auto program = gl::Program::link(fmt::format("#version 330 core\n#define SHOWN {}\n{}", shown, source->bytes));
        RETURN_IF_FAILED(program);
        programs_.emplace(shown, std::move(*program));
    }
    const gl::Program& program = programs_.at(shown);
    program.use();
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    picture.bind();
    // Only a rough picture is stretched.
    const GLint filter = picture.size() == place.size ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);

    std::array<double, 4> weights{};
    weights.at(std::max(channel, 0)) = 1;
    program.set("uPlace", {1.0 * place.x, 1.0 * place.y, 1.0 / place.size.width, 1.0 / place.size.height});
    program.set("uChannel", weights);
    program.set("uSquare", {px(8)});
    glViewport(place.x, place.y, place.size.width, place.size.height);
    program.drawOverViewport();
    return {};
}

Status Background::paint(const Viewer& viewer, const ViewportBoxes& boxes, Size window) {
    const auto& shown = viewer.player.preview().shown();
    const gl::RenderTarget* picture = viewer.picture();
    const int copies = viewer.settings.repeats ? 3 : 1;
    // A run with feedback keeps the shape that it started with.
    const double shape = shown ? shown->inputs.size.aspect() : boxes.quad.width() / boxes.quad.height();
    const bool sameShape = std::abs(boxes.quad.height() * shape - boxes.quad.width()) <= 2 * shape + 2;
    const Rect place = inWindow(sameShape ? boxes.visible() : boxes.visible().fitted(shape), window);
    const Size size{std::max(place.size.width / copies, 1), std::max(place.size.height / copies, 1)};

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    clearTo(colour::panel);
    if (const Rect viewport = inWindow(boxes.viewport, window);
        picture == nullptr || viewport != Rect{place.x, place.y, size}) {
        const gl::Scissor within(viewport);
        clearTo(colour::backdrop);
    }
    const ShownChannels channels = viewer.showingWatch() ? ShownChannels::Colours : viewer.settings.channels;
    for (int copy = 0; picture != nullptr && copy < copies * copies; ++copy) {
        const Rect copyPlace{place.x + copy % copies * size.width, place.y + copy / copies * size.height, size};
        RETURN_IF_FAILED(paintPicture(picture->texture(), channels, copyPlace));
    }
    return {};
}

} // namespace noiselab::ui
