#pragma once

#include "render/compiled_sketch.hpp"
#include "render/frame_inputs.hpp"

namespace noiselab {

/// The pointer and the keys, as the shader gets to see them.
class ShaderInput {
public:
    /// `position` runs from 0 to 1 across the quad, from the bottom left.
    void movePointer(glm::dvec2 position, bool held);
    /// `code` is JavaScript's.
    void setKey(std::uint8_t code, bool down);

    /// Fills in only what the shader reads, so that other input causes no drawing.
    void fill(FrameInputs& inputs, const CompiledSketch& renderer) const;

    /// Call once a frame has seen the presses.
    void endFrame();
    [[nodiscard]] bool hasPresses() const { return mouse_.pressedThisFrame || keys_.pressedThisFrame.any(); }

private:
    Mouse mouse_;
    Keys keys_;
};

} // namespace noiselab
