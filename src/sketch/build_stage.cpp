#include "sketch/build_stage.hpp"

#include "mesh/shapes.hpp"
#include "sketch/load_mesh.hpp"
#include "sketch/watch_pass.hpp"

#include <algorithm>

namespace noiselab {
namespace {

constexpr std::size_t maxStageTriangles = 40'000'000;

StageView defaultViewOf(const StagePlan& plan) {
    StageView view;
    if (plan.isTerrain()) {
        view.camera = {{25, 32}, 3.6, {0, -0.08, 0}};
        view.light = {-60, 30};
    } else if (shapeNamed(plan.choice.mesh) == MeshShape::Plane) {
        view.camera.bearing = {};
    }
    for (const auto& [name, text] : plan.hints.view) {
        std::ignore = applyViewSetting(view, name, text);
    }
    return view;
}

/// The terrain is square, and shows the same ground at any size of picture.
void drawAsHeightMap(std::vector<Pass>& passes, int density) {
    const int edge = std::clamp(4 * density, 256, 2048);
    for (Pass& pass : passes) {
        pass.size.fixed = pass.size.forPicture({edge, edge});
        pass.buffered = true;
    }
}

class StageBuilder {
public:
    StageBuilder(const StagePlan& plan, const StageSources& sources, const Sketch& sketch)
        : plan_(plan), sources_(sources), sketch_(sketch),
          shown_(sketch.watched ? sketch.watchedPass : sketch.passes.size() - 1), stage_{.choice = plan.choice,
                                                                                         .defaultView =
                                                                                             defaultViewOf(plan),
                                                                                         .cutout = plan.hints.cutout,
                                                                                         .ownVertexShader =
                                                                                             plan.ownVertexShader} {
        constexpr Backdrop dusk{{{0.13, 0.16, 0.22}, {0.04, 0.05, 0.08}}};
        stage_.backdrop = plan.hints.backdrop.value_or(plan.isTerrain() ? dusk : Backdrop{});
    }

    Result<MeshStage> run() {
        Status status = addMainPart();
        for (const PartHint& part : showsBuffer() ? std::span<const PartHint>() : plan_.hints.parts) {
            status = status ? addPart(part) : status;
        }
        status = status && !plan_.ownVertexShader && !plan_.isTerrain() ? addShading() : status;
        const auto resolve =
            status ? readStageShader("resolve.frag", sources_.options, sources_.files) : status.errors();
        if (!resolve) {
            return resolve.errors();
        }
        stage_.resolveText = resolve->bytes;
        return std::move(stage_);
    }

private:
    using Vertex = std::shared_ptr<const glsl::Translation>;

    [[nodiscard]] bool showsBuffer() const { return !plan_.vertex->watched && sketch_.passes[shown_].buffered; }

    /// One of our fragment shaders. The vertex shader's samplers read what they do in `like`.
    [[nodiscard]] Result<Pass> ownPass(std::string_view file, Vertex vertex, const Pass& like) const {
        glsl::TranslateOptions options = stageShaderOptions(sources_.options, sketch_.watched.has_value());
        options.vertex = std::move(vertex);
        const auto text = readStageShader(file, options, sources_.files);
        auto shader = text ? glsl::translate({*text}, options, sources_.files) : text.errors();
        if (!shader) {
            return shader.errors();
        }
        Pass pass{std::string(file), std::move(*shader)};
        for (const glsl::Sampler& sampler : pass.shader.uniforms.samplers) {
            if (sampler.name == "uStagePicture") {
                pass.bindings.push_back(
                    {.sampler = sampler.name, .input = PassOutput{shown_}, .sampling = {.wrap = Wrap::Clamp}});
            } else {
                const auto same = std::ranges::find(like.bindings, sampler.name, &Binding::sampler);
                pass.bindings.push_back(
                    same != like.bindings.end() ? *same : Binding{.sampler = sampler.name, .shape = sampler.shape});
            }
        }
        return pass;
    }

    Status add(StagePart part, const std::string& source, int density) {
        auto mesh = loadMesh(source, density, sources_.files, sources_.previous);
        if (!mesh) {
            const Diagnostic& cause = mesh.firstError();
            const bool hinted = source == plan_.hints.choice.mesh && cause.location.file.empty();
            return hinted ? cause.at(plan_.hints.meshLocation) : cause;
        }
        part.mesh = std::move(*mesh);
        stage_.parts.push_back(std::move(part));
        if (stage_.triangleCount() > maxStageTriangles) {
            return error("too-many-triangles", "a frame may have at most {} triangles, and this has {}",
                         maxStageTriangles, stage_.triangleCount())
                .in(plan_.vertexText.name)
                .withHint("lower the density, or the number of instances");
        }
        return {};
    }

    Status addMainPart() {
        StagePart part{.name = plan_.isTerrain() ? "terrain" : "surface", .instances = plan_.hints.instances};
        if (showsBuffer() || plan_.vertex->watched) {
            const auto* file = plan_.isTerrain() ? "terrain.frag" : showsBuffer() ? "wrap.frag" : "watched.frag";
            auto pass = ownPass(file, plan_.vertex, sketch_.passes.back());
            if (!pass) {
                return pass.errors();
            }
            part.pass = std::move(*pass);
        }
        return add(std::move(part), plan_.isTerrain() ? "plane" : plan_.choice.mesh, plan_.choice.density);
    }

    /// Empty if the part lacks the watched variable.
    [[nodiscard]] std::optional<Pass> watching(Pass pass, const glsl::Watch& watch) const {
        const bool inVertex = plan_.vertex->watched.has_value();
        auto shader =
            glsl::translateWatching(inVertex ? *pass.shader.options.vertex : pass.shader, watch, sources_.files);
        if (shader && !inVertex) {
            pass.shader = std::move(*shader);
            return pass;
        }
        auto own = shader ? ownPass("watched.frag", std::make_shared<glsl::Translation>(std::move(*shader)), pass)
                          : shader.errors();
        return own ? std::optional(std::move(*own)) : std::nullopt;
    }

    Status addPart(const PartHint& hint) {
        glsl::TranslateOptions options = sources_.options;
        options.defines.push_back(hint.macro);
        auto vertex = glsl::translateVertex(plan_.vertexText, options, sources_.files);
        if (!vertex) {
            return vertex.errors();
        }
        options.vertex = std::make_shared<const glsl::Translation>(std::move(*vertex));
        auto plain = sources_.remakePicture(options);
        if (!plain) {
            return plain.errors();
        }
        auto pass = sketch_.watched ? watching(std::move(*plain), sketch_.watched->watch) : std::move(*plain);
        const int density = hint.density != 0 ? hint.density : plan_.choice.density;
        return !pass ? Status{}
                     : add({.name = hint.macro, .instances = hint.instances, .pass = std::move(pass)}, hint.shape,
                           density != 0 ? density : defaultMeshDensity);
    }

    Status addShading() {
        auto pass = ownPass("shade.frag", plan_.vertex, sketch_.passes.back());
        if (!pass) {
            return pass.errors();
        }
        stage_.shading = std::move(*pass);
        return {};
    }

    const StagePlan& plan_;
    const StageSources& sources_;
    const Sketch& sketch_;
    std::size_t shown_;
    MeshStage stage_;
};

} // namespace

Status watchVertexShader(StagePlan& plan, const glsl::Watch& watch, const Diagnostics& inFragment,
                         const FileReader& files, Sketch& sketch) {
    // A line with no file is one of the fragment shader's.
    if (!plan.ownVertexShader || (watch.line > 0 && watch.file.empty())) {
        return inFragment;
    }
    auto vertex = glsl::translateWatching(*plan.vertex, watch, files);
    if (!vertex) {
        return saysMoreThan(vertex.firstError(), inFragment.front()) ? vertex.errors() : inFragment;
    }
    sketch.watched = vertex->watched;
    sketch.watchedPass = sketch.passes.size() - 1;
    plan.vertex = std::make_shared<const glsl::Translation>(std::move(*vertex));
    return {};
}

Result<MeshStage> buildStage(const StagePlan& plan, const StageSources& sources, Sketch& sketch) {
    if (plan.isTerrain()) {
        drawAsHeightMap(sketch.passes, plan.choice.density);
    }
    return StageBuilder(plan, sources, sketch).run();
}

} // namespace noiselab
