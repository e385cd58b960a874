#include "workspace/playback/shader_input.hpp"

namespace noiselab {

void ShaderInput::movePointer(glm::dvec2 position, bool held) {
    if (held && !mouse_.held) {
        mouse_.pressed = position;
        mouse_.pressedThisFrame = true;
    }
    mouse_.pointer = position;
    mouse_.dragged = held ? position : mouse_.dragged;
    mouse_.held = held;
}

void ShaderInput::setKey(std::uint8_t code, bool down) {
    if (down && !keys_.held[code]) {
        keys_.pressedThisFrame.set(code);
        keys_.toggled.flip(code);
    }
    keys_.held[code] = down;
}

void ShaderInput::fill(FrameInputs& inputs, const CompiledSketch& renderer) const {
    const bool follows = renderer.uses(glsl::HostValue::Pointer) || renderer.uses(glsl::HostValue::UnitPointer);
    inputs.mouse = renderer.uses(glsl::HostValue::Drag) ? mouse_ : Mouse{};
    inputs.mouse.pointer = follows ? mouse_.pointer : glm::dvec2(0);
    inputs.keys = renderer.usesKeyboard() ? keys_ : Keys{};
}

void ShaderInput::endFrame() {
    mouse_.pressedThisFrame = false;
    keys_.pressedThisFrame.reset();
}

} // namespace noiselab
