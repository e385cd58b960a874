#pragma once

#include "remote/client/preview.hpp"
#include "workspace/playback/clock.hpp"
#include "workspace/playback/shader_input.hpp"

namespace noiselab {

/// Plays a shader: its clock, its input and the picture that they give.
class Player {
public:
    /// Brings the preview up to date. `size` is the resolution that the shader sees.
    Status draw(const SharedRenderer& renderer, Parameters values, Size size, const PreviewShape& shape, Instant now);

    /// Call when the shader has changed. One with feedback sets itself up on frame 0, so it is rewound.
    void noteNewShader(const CompiledSketch* shader);
    /// Call when there is no shader that the old picture could be of.
    void dropPicture() { preview_.clear(preview_.history()); }
    /// See `Preview::checkLoops`.
    Status checkLoops() { return preview_.checkLoops(); }

    /// Pauses at exactly these inputs, after this run, as a picture remembers them.
    void resume(const FrameInputs& inputs, RunHistory run = {});
    /// Back to how a shader that was just opened starts, but for whether the clock plays.
    void startOver();

    /// Whether time is passing for the picture.
    [[nodiscard]] bool running() const { return running_; }
    /// Whether the next `draw` would give another picture even if the user does nothing.
    [[nodiscard]] bool moving() const { return moving_; }

    /// Pauses, and moves by whole frames of the fixed clock that exports use.
    void step(int frames);

    [[nodiscard]] Clock& clock() { return clock_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }
    [[nodiscard]] ShaderInput& input() { return input_; }
    [[nodiscard]] const Preview& preview() const { return preview_; }

    /// The pass whose buffer is shown in place of the picture.
    [[nodiscard]] std::optional<std::size_t> shownPass() const { return base_.shownPass; }
    void showPass(std::optional<std::size_t> pass) { base_.shownPass = pass; }

    /// On a mesh; empty for the shader's own.
    void lookFrom(const std::optional<StageView>& view) { base_.view = view; }
    [[nodiscard]] const std::optional<StageView>& view() const { return base_.view; }

private:
    [[nodiscard]] FrameInputs inputsNow(const CompiledSketch& renderer, Size size);

    Clock clock_;
    ShaderInput input_;
    Preview preview_;
    /// What the clock and the user's input do not decide. While the clock stands at its time, it decides that too.
    FrameInputs base_;
    bool resumed_ = false;
    RunHistory resumedRun_;
    bool running_ = false;
    bool moving_ = false;
};

} // namespace noiselab
