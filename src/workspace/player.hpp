#pragma once

#include "workspace/live_shader.hpp"
#include "workspace/preview.hpp"
#include "workspace/shader_input.hpp"

namespace noiselab {

/// Plays a shader on the quad: its clock, its input and the picture that they give.
class Player {
public:
    /// Brings the preview up to date for a quad of `size` pixels.
    Status draw(const LiveShader& shader, Parameters values, Size size, Instant now);

    /// Whether the next `draw` would give another picture even if the user does nothing.
    [[nodiscard]] bool moving() const { return moving_; }

    /// Pauses, and moves by whole frames of the fixed clock that exports use.
    void step(int frames);

    [[nodiscard]] Clock& clock() { return clock_; }
    [[nodiscard]] ShaderInput& input() { return input_; }
    [[nodiscard]] const Preview& preview() const { return preview_; }

    /// The pass whose buffer is shown in place of the picture.
    [[nodiscard]] std::optional<std::size_t> shownPass() const { return shownPass_; }
    void showPass(std::optional<std::size_t> pass) { shownPass_ = pass; }

private:
    Clock clock_;
    ShaderInput input_;
    Preview preview_;
    std::optional<std::size_t> shownPass_;
    std::array<double, 4> date_{};
    int generation_ = 0;
    bool moving_ = false;
};

} // namespace noiselab
