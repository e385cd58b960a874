#include "support/draw.hpp"

#include "gl/headless_context.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

namespace noiselab::test {

FileReader readerOf(MemoryFiles files) {
    return [files = std::move(files)](const std::filesystem::path& path) -> Result<FileContents> {
        const auto found = files.find(path.lexically_normal());
        return found == files.end() ? readFile(path) : FileContents{found->first, found->second};
    };
}

void needGl() {
    // Never destroyed, so that it outlives every static that holds a GL object.
    [[maybe_unused]] static const auto* context = new gl::HeadlessContext(must(gl::HeadlessContext::create()));
}

Result<Renderer> compile(const std::string& source, MemoryFiles others, LoadOptions options) {
    needGl();
    others["shader.frag"] = source;
    options.glsl.includePaths.library = shippedPath("shaders");
    return Renderer::load("shader.frag", std::move(options), readerOf(std::move(others)));
}

Renderer mustCompile(const std::string& source, MemoryFiles others, LoadOptions options) {
    return must(compile(source, std::move(others), std::move(options)));
}

Image draw(const Renderer& renderer, const FrameInputs& inputs, const Parameters& parameters) {
    Buffers buffers = must(Buffers::create(renderer.sketch(), inputs.size));
    for (int frame = 0; renderer.sketch().hasFeedback() && frame < inputs.frame; ++frame) {
        renderer.advance(buffers, inputs.atTime(frame * inputs.timeDelta, 1 / inputs.timeDelta), parameters);
    }
    renderer.advance(buffers, inputs, parameters);
    const auto target = must(gl::RenderTarget::create(inputs.size, {.type = SampleType::Float32}));
    renderer.draw(buffers, inputs, parameters, target, {.size = inputs.size});
    return target.read();
}

glm::vec4 pixelAt(const Image& image, int x, int y) {
    const PixelFormat format = image.format();
    const std::size_t first = (static_cast<std::size_t>(y) * image.size().width + x) * format.channels;
    glm::vec4 pixel(0, 0, 0, 1);
    for (int channel = 0; channel < format.channels; ++channel) {
        const std::size_t index = first + channel;
        pixel[channel] = format.type == SampleType::Float32 ? image.samples<float>()[index]
                         : format.type == SampleType::Uint16
                             ? static_cast<float>(image.samples<std::uint16_t>()[index]) / 65535
                             : static_cast<float>(image.samples<std::uint8_t>()[index]) / 255;
    }
    return pixel;
}

} // namespace noiselab::test
