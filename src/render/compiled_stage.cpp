#include "render/compiled_stage.hpp"

#include "base/unreached.hpp"
#include "gl/driver.hpp"
#include "glsl/rewrite/vertex_interface.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

/// resolve.frag reads this many.
constexpr int stageSamples = 4;

std::shared_ptr<const gl::Geometry> uploadMesh(const std::shared_ptr<const Mesh>& mesh, const GpuCache& older,
                                               GpuCache& cache) {
    static_assert(sizeof(MeshVertex) == gl::Geometry::vertexBytes);
    const auto known = older.meshes.find(mesh);
    return cache.meshes[mesh] = known != older.meshes.end()
                                    ? known->second
                                    : std::make_shared<gl::Geometry>(std::as_bytes(std::span(mesh->vertices)),
                                                                     std::as_bytes(std::span(mesh->triangles)));
}

/// Puts the viewport where the whole picture would be, so that every tile rounds its vertices alike. Past the size
/// that all drivers allow, it is the tile's own. Returns the value of `glsl::clipUniform` that goes with it.
std::array<double, 4> aimViewport(Size picture, Rect tile) {
    constexpr int largestViewport = 8192;
    const Rect frame = std::max(picture.width, picture.height) <= largestViewport ? Rect{.size = picture} : tile;
    glViewport(frame.x - tile.x, frame.y - tile.y, frame.size.width, frame.size.height);
    const glm::dvec2 whole(picture.width, picture.height);
    const glm::dvec2 size(frame.size.width, frame.size.height);
    const glm::dvec2 shift = (whole - size - 2.0 * glm::dvec2(frame.x, frame.y)) / size;
    return {whole.x / size.x, whole.y / size.y, shift.x, shift.y};
}

std::vector<gl::TriangleRun> runsWithin(const TileFrustum& frustum, std::span<const MeshBlock> blocks) {
    std::vector<gl::TriangleRun> runs;
    for (const MeshBlock& block : blocks) {
        if (!frustum.touches(block)) {
            continue;
        }
        if (runs.empty() || runs.back().first + runs.back().count != block.first) {
            runs.push_back({block.first, 0});
        }
        runs.back().count += block.count;
    }
    return runs;
}

void switchFeature(GLenum feature, bool on) {
    on ? glEnable(feature) : glDisable(feature);
}

} // namespace

Result<CompiledStage> CompiledStage::create(const Sketch& sketch, const CompiledPass& picture, const GpuCache& older,
                                            GpuCache& cache) {
    CompiledStage compiled;
    compiled.sketch_ = &sketch;
    const MeshStage& stage = *(compiled.stage_ = sketch.stage.get());
    for (const StagePart& part : stage.parts) {
        auto pass = part.pass ? CompiledPass::create(sketch, *part.pass, older, cache) : picture;
        if (!pass) {
            return pass.errors();
        }
        compiled.passes_.push_back(std::move(*pass));
        const auto& shortcuts = part.mesh->shortcuts;
        compiled.geometries_.push_back(
            {uploadMesh({part.mesh, &part.mesh->mesh}, older, cache),
             shortcuts ? uploadMesh({part.mesh, &shortcuts->coarse}, older, cache) : nullptr});
    }
    if (stage.shading) {
        auto pass = CompiledPass::create(sketch, *stage.shading, older, cache);
        if (!pass) {
            return pass.errors();
        }
        compiled.shading_ = std::move(*pass);
    }
    if (const auto known = older.programs.find(stage.resolveText); known != older.programs.end()) {
        compiled.resolver_ = known->second;
    } else if (auto program = gl::Program::link(stage.resolveText)) {
        compiled.resolver_ = std::make_shared<const GpuCache::Linked>(GpuCache::Linked{std::move(*program)});
    } else {
        return program.errors();
    }
    cache.programs[stage.resolveText] = compiled.resolver_;
    return compiled;
}

CompiledStage::Shot CompiledStage::shotOf(const StageFrame& frame, Size drawn, Rect tile) const {
    const FrameInputs& inputs = frame.inputs;
    SceneFrame scene(inputs.view.value_or(stage_->defaultView), inputs.time, inputs.size.aspect());
    scene.density = stage_->choice.density;
    scene.numbers = sketch_->showsRawNumbers() || (sketch_->watched && inputs.stageOutput == StageOutput::Numbers);
    return {frame, scene, drawn, tile};
}

const gl::DepthTarget& CompiledStage::targetFor(gl::DepthTarget::Layout layout) const {
    // Enough for the preview, the inspector and an export at once. Each is of the exact size, since software
    // renderers clear part of a target far more slowly than all of it.
    constexpr std::size_t mostKept = 4;
    std::list<gl::DepthTarget>& targets = *targets_;
    if (const auto known = std::ranges::find(targets, layout, &gl::DepthTarget::layout); known != targets.end()) {
        targets.splice(targets.begin(), targets, known);
        return targets.front();
    }
    if (targets.size() == mostKept) {
        targets.pop_back();
    }
    return targets.emplace_front(layout);
}

void CompiledStage::withPass(const CompiledPass& pass, const Mesh& mesh, const Shot& shot,
                             const std::function<void()>& draw) const {
    const StageFrame& frame = shot.frame;
    Size size = frame.inputs.size;
    // A flat shader sees a picture of the surface's own shape, unless it has buffers that it must agree with.
    if (pass.shader().wrapsMesh && sketch_->passes.size() == 1) {
        size.width = static_cast<int>(std::lround(size.height * mesh.uvAspect));
    }
    const BoundPass bound =
        pass.use(frame.buffers, frame.inputs, frame.controls, frame.parameters, size, shot.drawn, shot.tile);
    const gl::Program& program = bound.program;
    for (const glsl::SceneUniform& uniform : pass.shader().uniforms.scene) {
        program.set(uniform.name, shot.scene.valueOf(uniform.holds));
    }
    program.set(glsl::modelUniform, shot.scene.valueOf(glsl::SceneValue::Model));
    program.set(glsl::viewUniform, shot.scene.valueOf(glsl::SceneValue::View));
    program.set(glsl::clipUniform, aimViewport(shot.drawn, shot.tile));
    draw();
}

void CompiledStage::drawPart(std::size_t part, const CompiledPass& pass, const Shot& shot) const {
    const std::optional<StageTriangle>& only = shot.frame.only;
    if (only && only->part != part) {
        return;
    }
    const LoadedMesh& loaded = *stage_->parts[part].mesh;
    const int instances = stage_->parts[part].instances;
    const bool coarse = loaded.shortcuts && shot.frame.inputs.coarse;
    const gl::Geometry& geometry = coarse ? *geometries_[part].coarse : *geometries_[part].full;
    std::vector runs{geometry.whole()};
    // The user's vertex shader may take a triangle anywhere. Each run counts its triangles from 0 again.
    if (loaded.shortcuts && !coarse && !stage_->ownVertexShader) {
        runs = runsWithin({shot.scene, shot.drawn, shot.tile}, loaded.shortcuts->blocks);
    } else if (only && !loaded.shortcuts && only->index < geometry.whole().count) {
        runs = {{only->index, 1}};
    }
    switchFeature(GL_CULL_FACE, loaded.mesh.closed && !passes_[part].shader().discards && !stage_->cutout);
    withPass(pass, loaded.mesh, shot, [&] {
        for (const gl::TriangleRun run : runs) {
            geometry.draw(run, instances);
        }
    });
}

void CompiledStage::drawParts(const Shot& shot) const {
    for (std::size_t part = 0; part < passes_.size(); ++part) {
        drawPart(part, passes_[part], shot);
    }
}

/// Leaves premultiplied colours in the samples.
void CompiledStage::paint(const Shot& shot) const {
    const StageView& view = shot.scene.settings;
    const bool keepsAlpha = shot.frame.inputs.stageOutput == StageOutput::Transparent && !stage_->cutout;
    switchFeature(GL_SAMPLE_ALPHA_TO_COVERAGE, stage_->cutout);
    switchFeature(GL_SAMPLE_ALPHA_TO_ONE, !keepsAlpha);
    if (view.wireframe) {
        // The edges keep the shader's colours, over dimmed faces that hide the far side.
        constexpr float dimmed = 0.3F;
        glEnable(GL_BLEND);
        glBlendColor(dimmed, dimmed, dimmed, 1);
        glBlendFunc(GL_CONSTANT_COLOR, GL_ZERO);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 1);
        drawParts(shot);
        glDisable(GL_POLYGON_OFFSET_FILL);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    }
    switchFeature(GL_BLEND, keepsAlpha);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ZERO, GL_ONE, GL_ZERO);
    drawParts(shot);
    if (view.lit && shading_) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
        glDepthFunc(GL_EQUAL);
        drawPart(0, *shading_, shot);
    }
}

void CompiledStage::resolve(const gl::DepthTarget& samples, const gl::RenderTarget& target, const Shot& shot) const {
    const gl::Program& program = resolver_->program;
    const auto& [bottom, top] = stage_->backdrop;
    target.bind(shot.tile.size);
    program.use();
    samples.bindSamples();
    program.set("uTransparent", {shot.frame.inputs.stageOutput == StageOutput::Transparent ? 1.0 : 0.0});
    program.set("uBottom", {bottom.r, bottom.g, bottom.b});
    program.set("uTop", {top.r, top.g, top.b});
    program.set("uRows", {static_cast<double>(shot.tile.y), static_cast<double>(shot.drawn.height)});
    program.drawOverViewport();
}

const gl::DepthTarget& CompiledStage::beginSamples(gl::DepthTarget::Layout layout, float red) const {
    const gl::DepthTarget& samples = targetFor(layout);
    gl::resetState();
    samples.begin(red);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    return samples;
}

/// Numbers must not be averaged with their neighbours, or with the background.
void CompiledStage::drawNumbers(std::span<const CompiledPass> passes, const gl::RenderTarget& target,
                                const Shot& shot) const {
    const gl::DepthTarget& samples = beginSamples({shot.tile.size, target.texture().format().type, 1}, unreachedValue);
    for (std::size_t part = 0; part < passes.size(); ++part) {
        drawPart(part, passes[part], shot);
    }
    gl::resetState();
    samples.copyTo(target);
}

void CompiledStage::drawNumbers(const StageFrame& frame, std::span<const CompiledPass> passes,
                                const gl::RenderTarget& target, Size drawn, Rect tile) const {
    drawNumbers(passes, target, shotOf(frame, drawn, tile));
}

void CompiledStage::withUniformsOf(std::size_t part, const StageFrame& frame, const CompiledPass& pass, Rect tile,
                                   const std::function<void()>& draw) const {
    withPass(pass, stage_->parts[part].mesh->mesh, shotOf(frame, frame.inputs.size, tile), draw);
}

void CompiledStage::draw(const StageFrame& frame, const gl::RenderTarget& target, Size drawn, Rect tile) const {
    const Shot shot = shotOf(frame, drawn, tile);
    if (shot.scene.numbers) {
        drawNumbers(passes_, target, shot);
        return;
    }
    const gl::DepthTarget& samples = beginSamples({tile.size, target.texture().format().type, stageSamples}, 0);
    paint(shot);
    gl::resetState();
    resolve(samples, target, shot);
}

std::vector<NamedMesh> CompiledStage::capture(const StageFrame& frame) const {
    const Shot shot = shotOf(frame, frame.inputs.size, {.size = frame.inputs.size});
    targetFor({{1, 1}}).begin(0);
    std::vector<NamedMesh> objects;
    for (std::size_t index = 0; index < passes_.size(); ++index) {
        const StagePart& part = stage_->parts[index];
        const Mesh& rest = part.mesh->mesh;
        Mesh& moved = objects.emplace_back(NamedMesh{part.name}).mesh;
        std::vector<std::array<float, 4>> places;
        withPass(passes_[index], rest, shot, [&] { places = geometries_[index].full->capture(part.instances); });
        for (const auto& [x, y, z, w] : places) {
            moved.vertices.push_back({.position = shot.scene.unproject({x, y, z, w}),
                                      .uv = rest.vertices[moved.vertices.size() % rest.vertices.size()].uv});
        }
        for (int instance = 0; instance < part.instances; ++instance) {
            const auto start = static_cast<std::uint32_t>(instance * rest.vertices.size());
            for (const auto& [a, b, c] : rest.triangles) {
                moved.triangles.push_back({start + a, start + b, start + c});
            }
        }
    }
    return objects;
}

} // namespace noiselab
