#pragma once

#include "render/compiled_sketch.hpp"
#include "render/compiled_stage.hpp"
#include "sketch/load.hpp"

namespace noiselab {

/// A sketch on the GPU. It reads no clock, file or window, so the preview, exports and checks are one code path.
/// Copies share the GPU's objects, and keep them alive across a reload.
class Renderer : public CompiledSketch {
public:
    /// Loads and compiles every pass, or none. What is unchanged since `previous` is not done again.
    [[nodiscard]] static Result<Renderer> load(const std::filesystem::path& entry, LoadOptions options,
                                               const FileReader& files, const Renderer* previous = nullptr);

    /// `load` is `forThisDriver`, `loadSketch` and `create`. Only the last gives the driver any code.
    [[nodiscard]] static LoadOptions forThisDriver(LoadOptions options);
    [[nodiscard]] static Result<Renderer> create(Sketch sketch, const Renderer* previous = nullptr);

    /// Draws one frame of the buffered passes, in order. Call once for each frame, before `draw`.
    void advance(Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters) const;

    /// A piece of `advance`, for a buffer too large to draw at once: the `rows` rows of one pass from `bottom` up.
    /// Go through each pass from row 0 to its top, and through the passes in order.
    void advanceRows(Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters, std::size_t pass,
                     int bottom, int rows) const;

    /// Draws `tile` of the picture into the bottom left of `target`, and leaves the rest of that as it is.
    void draw(const Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters,
              const gl::RenderTarget& target, Rect tile) const;

    /// The same for the picture as resampled to `pixels`, which `tile` counts in. To the shader, the size and
    /// gl_FragCoord are still those of `inputs`.
    void drawScaled(const Buffers& buffers, const FrameInputs& inputs, const Parameters& parameters,
                    const gl::RenderTarget& target, Size pixels, Rect tile) const;

    /// An error if anything drawn with `buffers` since the last call had its loops stopped, and so is wrong. It waits
    /// for the driver, but only for a shader whose loops could be.
    Status checkLoops(const Buffers& buffers) const;

    /// The stage's meshes as they are shown, but for the turntable's turn. None on the quad. Call after `advance`.
    [[nodiscard]] std::vector<NamedMesh> captureMeshes(const Buffers& buffers, const FrameInputs& inputs,
                                                       const Parameters& parameters) const;

    /// Compiles another shader for one of the sketch's passes, sharing its pictures. `pass` must outlive the result.
    [[nodiscard]] Result<CompiledPass> compileVariant(const Pass& pass) const;

    /// Null on the quad.
    [[nodiscard]] const CompiledStage* stage() const { return stage_ ? &*stage_ : nullptr; }

private:
    /// Its own, then the stage's.
    [[nodiscard]] std::vector<const CompiledPass*> allPasses() const;
    [[nodiscard]] DriverFacts findFacts(const Sketch& sketch) const;

    std::vector<CompiledPass> passes_;
    std::optional<CompiledStage> stage_;

    GpuCache cache_;
};

} // namespace noiselab
