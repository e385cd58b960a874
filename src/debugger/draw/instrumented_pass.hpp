#pragma once

#include "glsl/debug/instrument.hpp"
#include "render/renderer.hpp"

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace noiselab {

/// One moment of a run. `Renderer::advance` must have drawn the buffers for it. Create them with
/// `Buffers::Keeping::PassInputs`, or a pass that reads a later one sees this frame in place of the previous one.
struct DebugFrame {
    const Buffers& buffers;
    /// `shownPass` chooses the pass that is looked into. The default is the picture's.
    const FrameInputs& inputs;
    const Parameters& parameters;
};

/// One pass of a sketch, compiled with an instrument. On a mesh, it has a shader for each part of the stage.
struct InstrumentedPass {
    [[nodiscard]] static Result<InstrumentedPass> create(const Renderer& renderer, std::size_t pass,
                                                         glsl::Instrument instrument, const FileReader& files);

    /// It reads the buffers as they were before this pass.
    std::size_t index = 0;
    bool onMesh = false;
    glsl::Legend legend;
    /// These three have an entry for each part.
    std::vector<std::shared_ptr<const Pass>> sources;
    std::vector<glsl::InstrumentFacts> facts;
    std::vector<CompiledPass> compiled;
};

/// The value of `glsl::queryUniform`.
using InstrumentQuery = std::array<double, 4>;
using FloatPixel = std::array<float, 4>;

/// Draws an instrumented pass for one frame, with the inputs that the plain pass had. Its arguments must outlive it.
class InstrumentDrawer {
public:
    InstrumentDrawer(const Renderer& renderer, const InstrumentedPass& pass, const DebugFrame& frame);

    /// The size of the pass's buffer, or of the picture.
    [[nodiscard]] Size size() const { return size_; }

    [[nodiscard]] bool onMesh() const { return pass_.onMesh; }

    /// Sets a uniform in the shader of every part.
    void set(std::string_view name, std::span<const double> components) const;
    /// On a mesh, later draws leave out every other triangle.
    void drawOnly(StageTriangle triangle) { only_ = triangle; }

    /// Draws `tile` of the pass, resampled to `pixels`, into the bottom left of `target`.
    void draw(const InstrumentQuery& query, const gl::RenderTarget& target, Size pixels, Rect tile) const;

    /// Draws one pixel of the pass as resampled to `pixels`.
    [[nodiscard]] Result<FloatPixel> drawPixel(const InstrumentQuery& query, Size pixels, int x, int y) const;

    /// Draws the whole pass in bands, and gives `take` their samples from the bottom up.
    Status drawAll(const InstrumentQuery& query, Size pixels,
                   const std::function<void(std::span<const float>)>& take) const;

    /// Covers `target` with a trace's cells, which all run the pixels of `tile` with one part's shader.
    void drawCells(const InstrumentQuery& query, std::size_t part, const gl::RenderTarget& target, Rect tile) const;

    /// A warning if anything drawn so far had its loops stopped.
    [[nodiscard]] Diagnostics takeWarnings() const;

private:
    [[nodiscard]] StageFrame stageFrame() const;

    const Renderer& renderer_;
    const InstrumentedPass& pass_;
    const DebugFrame& frame_;
    Buffers buffers_;
    Size size_;
    std::optional<StageTriangle> only_;
};

[[nodiscard]] Result<gl::RenderTarget> floatTarget(Size size);

/// Draws the 2x2 pixels that hold `x`, `y`, because derivatives need them all, and reads that one.
[[nodiscard]] Result<FloatPixel> readPixel(int x, int y,
                                           const std::function<void(const gl::RenderTarget&, Rect)>& draw);

} // namespace noiselab
