#include "render/built_in_values.hpp"

#include <glm/common.hpp>

namespace noiselab {
namespace {

std::array<double, 4> sizeValue(Size size) {
    return {static_cast<double>(size.width), static_cast<double>(size.height), size.area() > 0 ? 1.0 : 0.0};
}

std::array<double, 4> dragValue(const Mouse& mouse, glm::dvec2 size) {
    const glm::dvec2 at = glm::floor(mouse.dragged * size);
    const glm::dvec2 from = glm::floor(mouse.pressed * size);
    // Subtracting keeps the value before any click at +0.
    return {at.x, at.y, mouse.held ? from.x : 0 - from.x, mouse.pressedThisFrame ? from.y : 0 - from.y};
}

} // namespace

std::array<double, 4> builtInValue(glsl::HostValue holds, const FrameInputs& inputs, Size passSize, Size samplerSize) {
    using glsl::HostValue;
    const glm::dvec2 size(passSize.width, passSize.height);
    const glm::dvec2 pointer = inputs.mouse.pointer;
    switch (holds) {
    case HostValue::Time: return {inputs.time};
    case HostValue::TimeDelta: return {inputs.timeDelta};
    case HostValue::Frame: return {static_cast<double>(inputs.frame)};
    case HostValue::FrameRate: return {inputs.timeDelta > 0 ? 1 / inputs.timeDelta : defaultFrameRate};
    case HostValue::Resolution: return sizeValue(passSize);
    case HostValue::Aspect: return {passSize.aspect()};
    case HostValue::Pointer: return {pointer.x * size.x, pointer.y * size.y};
    case HostValue::UnitPointer: return {pointer.x, pointer.y};
    case HostValue::Drag: return dragValue(inputs.mouse, size);
    case HostValue::Date: return inputs.date;
    case HostValue::SampleRate: return {44100};
    case HostValue::SamplerSize: return sizeValue(samplerSize);
    case HostValue::Zero: break;
    }
    return {};
}

Image keyboardImage(const Keys& keys) {
    const std::array rows{&keys.held, &keys.pressedThisFrame, &keys.toggled};
    Image image({static_cast<int>(keys.held.size()), rows.size()}, {.channels = 1});
    for (int y = 0; y < image.size().height; ++y) {
        for (int key = 0; key < image.size().width; ++key) {
            image.row(y)[key] = rows[y]->test(key) ? std::byte{255} : std::byte{0};
        }
    }
    return image;
}

} // namespace noiselab
