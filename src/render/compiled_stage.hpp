#pragma once

#include "gl/depth_target.hpp"
#include "mesh/write_obj.hpp"
#include "render/compiled_pass.hpp"
#include "render/scene.hpp"
#include "sketch/mesh_stage.hpp"

#include <list>

namespace noiselab {

struct StageTriangle {
    std::size_t part = 0;
    /// As `gl_PrimitiveID` counts it.
    std::size_t index = 0;
};

/// All that a frame of a stage is drawn from.
struct StageFrame {
    const Buffers& buffers;
    const FrameInputs& inputs;
    std::span<const glsl::Control> controls;
    const Parameters& parameters;
    /// The one triangle that is known to show in the tile, so that the others need not be drawn.
    std::optional<StageTriangle> only;
};

/// A sketch's stage on the GPU. The sketch must outlive it.
class CompiledStage {
public:
    /// `picture` is the sketch's last pass. Adds what it uses to `cache`, taking from `older` what it can.
    [[nodiscard]] static Result<CompiledStage> create(const Sketch& sketch, const CompiledPass& picture,
                                                      const GpuCache& older, GpuCache& cache);

    /// Draws `tile` of a picture of `drawn` pixels into the bottom left of `target`.
    void draw(const StageFrame& frame, const gl::RenderTarget& target, Size drawn, Rect tile) const;

    /// Draws what the nearest surface's shader gives for each pixel, with no lighting, blending or smoothing. `passes`
    /// has a pass for each of the first parts. A pixel that no mesh covers holds `unreachedValue`.
    void drawNumbers(const StageFrame& frame, std::span<const CompiledPass> passes, const gl::RenderTarget& target,
                     Size drawn, Rect tile) const;

    /// Calls `draw` with `pass` in use, and with the uniforms that one part of the stage has for `tile`.
    void withUniformsOf(std::size_t part, const StageFrame& frame, const CompiledPass& pass, Rect tile,
                        const std::function<void()>& draw) const;

    /// The meshes as their vertex shaders leave them, without the turntable's turn and with no normals.
    [[nodiscard]] std::vector<NamedMesh> capture(const StageFrame& frame) const;

    /// One for each part.
    [[nodiscard]] std::span<const CompiledPass> passes() const { return passes_; }

private:
    /// A frame, and the piece of it that is being drawn.
    struct Shot {
        const StageFrame& frame;
        SceneFrame scene;
        Size drawn;
        Rect tile;
    };
    struct Geometries {
        std::shared_ptr<const gl::Geometry> full;
        std::shared_ptr<const gl::Geometry> coarse;
    };

    [[nodiscard]] Shot shotOf(const StageFrame& frame, Size drawn, Rect tile) const;
    [[nodiscard]] const gl::DepthTarget& targetFor(gl::DepthTarget::Layout layout) const;
    [[nodiscard]] const gl::DepthTarget& beginSamples(gl::DepthTarget::Layout layout, float red) const;
    void withPass(const CompiledPass& pass, const Mesh& mesh, const Shot& shot,
                  const std::function<void()>& draw) const;
    void drawPart(std::size_t part, const CompiledPass& pass, const Shot& shot) const;
    void drawParts(const Shot& shot) const;
    void drawNumbers(std::span<const CompiledPass> passes, const gl::RenderTarget& target, const Shot& shot) const;
    void paint(const Shot& shot) const;
    void resolve(const gl::DepthTarget& samples, const gl::RenderTarget& target, const Shot& shot) const;

    const Sketch* sketch_ = nullptr;
    const MeshStage* stage_ = nullptr;
    std::vector<CompiledPass> passes_;
    std::vector<Geometries> geometries_;
    std::optional<CompiledPass> shading_;
    std::shared_ptr<const GpuCache::Linked> resolver_;
    /// Scratch space, most recently used first. No picture depends on what it holds.
    std::shared_ptr<std::list<gl::DepthTarget>> targets_ = std::make_shared<std::list<gl::DepthTarget>>();
};

} // namespace noiselab
