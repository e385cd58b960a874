#pragma once

#include "gl/geometry.hpp"
#include "gl/program.hpp"
#include "mesh/mesh.hpp"
#include "render/buffers.hpp"
#include "render/frame_inputs.hpp"

namespace noiselab {

/// Programs, textures and meshes that a new compile may take over, so that a reload pays only for what changed.
struct GpuCache {
    struct Linked {
        gl::Program program;
        /// What the driver made of the initialisers, read before anything was set.
        Parameters initialValues;
    };
    /// Holding the image keeps its address from being used again for another.
    using TextureKey = std::pair<std::shared_ptr<const Image>, gl::UploadOptions>;

    std::map<std::string, std::shared_ptr<const Linked>> programs;
    std::map<TextureKey, std::shared_ptr<const gl::Texture>> textures;
    std::map<std::shared_ptr<const Mesh>, std::shared_ptr<const gl::Geometry>> meshes;
};

/// While it lives, a pass is ready to draw with.
struct BoundPass {
    const gl::Program& program;
    std::optional<gl::Texture> keyboard;

    ~BoundPass() {
        glActiveTexture(GL_TEXTURE0);
        glBindSampler(0, 0);
    }
};

/// One pass of a sketch on the GPU. The pass must outlive it.
class CompiledPass {
public:
    /// Adds what it uses to `cache`, taking from `older` what it can.
    [[nodiscard]] static Result<CompiledPass> create(const Sketch& sketch, const Pass& pass, const GpuCache& older,
                                                     GpuCache& cache);

    /// Draws `tile` of a pass that is `passSize` in all, resampled to `pixels`, into the bound target.
    /// `controls` are the sketch's, in its order.
    void draw(const Buffers& buffers, const FrameInputs& inputs, std::span<const glsl::Control> controls,
              const Parameters& parameters, Size passSize, Size pixels, Rect tile) const;

    /// All of `draw` but the drawing.
    [[nodiscard]] BoundPass use(const Buffers& buffers, const FrameInputs& inputs,
                                std::span<const glsl::Control> controls, const Parameters& parameters, Size passSize,
                                Size pixels, Rect tile) const;

    [[nodiscard]] const glsl::Translation& shader() const { return pass_->shader; }
    [[nodiscard]] const gl::Program& program() const { return linked_->program; }
    [[nodiscard]] const Parameters& initialValues() const { return linked_->initialValues; }
    [[nodiscard]] std::set<glsl::HostValue> usedBuiltIns() const;
    [[nodiscard]] bool usesKeyboard() const;
    [[nodiscard]] bool samples(const Binding& binding) const;

private:
    struct Unit {
        const Binding* binding;
        /// Null if it is never sampled.
        const gl::ActiveUniform* uniform;
        std::shared_ptr<const gl::Texture> picture;
        std::shared_ptr<const gl::Handle> sampler;
    };

    /// Returns the size of what it bound.
    static Size bindUnit(const Unit& unit, const Buffers& buffers, const std::optional<gl::Texture>& keyboard);

    const Pass* pass_ = nullptr;
    std::shared_ptr<const GpuCache::Linked> linked_;
    std::vector<Unit> units_;
    /// For each of the sketch's controls; null where this pass does not use it.
    std::vector<const gl::ActiveUniform*> controlUniforms_;
};

} // namespace noiselab
