#include "sketch/load.hpp"

#include "base/text.hpp"
#include "glsl/explain.hpp"
#include "image/decode.hpp"
#include "sketch/build_stage.hpp"
#include "sketch/built_in_pictures.hpp"
#include "sketch/parameters.hpp"
#include "sketch/shader_file.hpp"
#include "sketch/shadertoy_export.hpp"
#include "sketch/watch_pass.hpp"

#include <algorithm>

namespace noiselab {
namespace {

/// Turns wires into bindings, opening the pictures that they name.
class Binder {
public:
    Binder(const SketchPlan& plan, const TextureChoices& choices, const FileReader& files, const Sketch* previous,
           Diagnostics& warnings)
        : plan_(plan), choices_(choices), files_(files), warnings_(warnings) {
        for (const Pass* pass : previous != nullptr ? previous->allPasses() : std::vector<const Pass*>()) {
            for (const Binding& binding : pass->bindings) {
                if (const auto* picture = std::get_if<Picture>(&binding.input)) {
                    opened_[picture->source] = *picture;
                }
            }
        }
    }

    Result<Pass> bindAll(PassPlan& pass, bool buffered) {
        std::vector<Binding> bindings;
        for (const glsl::Sampler& sampler : pass.shader.uniforms.samplers) {
            auto binding = bind(pass, sampler);
            if (!binding) {
                return binding.errors();
            }
            bindings.push_back(std::move(*binding));
        }
        return Pass{pass.name, std::move(pass.shader), std::move(bindings), buffered, pass.size};
    }

private:
    Result<Binding> bind(const PassPlan& pass, const glsl::Sampler& sampler) {
        const bool qualified = plan_.samplersPerPass && plan_.passes.size() > 1;
        Binding binding{sampler.name, qualified ? fmt::format("{}/{}", pass.name, sampler.name) : sampler.name,
                        sampler.shape};
        const auto planned = pass.wires.find(sampler.name);
        const Wire wire = withChoice(planned != pass.wires.end() ? planned->second : Wire{}, binding);
        binding.sampling = wire.sampling;
        if (wire.refusal) {
            return wire.refusal->at(wire.location);
        }
        if (!wire.pass.empty()) {
            const auto read = std::ranges::find(plan_.passes, wire.pass, &PassPlan::id);
            if (read != plan_.passes.end() && sampler.shape == glsl::SamplerShape::Flat) {
                binding.input = PassOutput{static_cast<std::size_t>(read - plan_.passes.begin())};
            }
            return binding;
        }
        if (wire.picture == builtin::keyboard) {
            binding.input = Keyboard{};
            return binding;
        }
        if (wire.picture.empty() && wire.standIn.empty()) {
            return unassigned(pass, sampler, std::move(binding));
        }
        auto picture = wire.picture.empty() ? error(fileMissing, "no picture") : open(wire.picture);
        if (!picture && picture.firstError().name == fileMissing && !wire.standIn.empty()) {
            return standIn(wire, std::move(binding));
        }
        if (!picture) {
            const Diagnostic& cause = picture.firstError();
            return wire.location.line == 0
                       ? cause.in(wire.picture)
                       : error(cause.name, "cannot use {}: {}", wire.picture, cause.message).at(wire.location);
        }
        binding.input = std::move(*picture);
        return binding;
    }

    [[nodiscard]] Wire withChoice(Wire wire, const Binding& binding) const {
        auto found = choices_.find(binding.key);
        found = found == choices_.end() && wire.pass.empty() ? choices_.find(binding.sampler) : found;
        if (found == choices_.end()) {
            return wire;
        }
        const TextureChoice& choice = found->second;
        if (!choice.source.empty()) {
            wire = {.picture = choice.source, .sampling = wire.sampling};
        }
        wire.sampling.filter = choice.filter.value_or(wire.sampling.filter);
        wire.sampling.magnify = choice.filter ? std::nullopt : wire.sampling.magnify;
        wire.sampling.wrap = choice.wrap.value_or(wire.sampling.wrap);
        return wire;
    }

    Binding unassigned(const PassPlan& pass, const glsl::Sampler& sampler, Binding binding) {
        const bool channel = glsl::declaredByHost(pass.shader.dialect, sampler.name) != nullptr;
        if (!channel) {
            binding.input = *open(std::string(builtin::test));
        }
        const Location entry{pass.shader.source->files()[pass.shader.entry].text.name};
        appendNew(warnings_,
                  {note("no-texture", "{} has no picture, so it {}", sampler.name,
                        channel ? "reads as black" : "shows the built-in test picture")
                       .at(sampler.location.line > 0 ? sampler.location : entry)
                       .withHint(fmt::format("drop one on its control, or pass --texture {}=FILE", sampler.name))});
        return binding;
    }

    Binding standIn(const Wire& wire, Binding binding) {
        binding.input = *open(std::string(wire.standIn));
        // Stand-ins are made to be sampled as they are, where Shadertoy's files are so only when not flipped.
        binding.sampling.topRowFirst = wire.standIn == builtin::noise && !wire.sampling.topRowFirst;
        const std::string hint =
            wire.picture.empty() ? "" : fmt::format("to use the real one, save it as {}", wire.picture);
        appendNew(warnings_,
                  {note("stand-in", "the picture for {} is not here, so {} stands in", binding.key, wire.standIn)
                       .at(wire.location)
                       .withHint(hint)});
        return binding;
    }

    Result<Picture> open(const std::string& source) {
        Picture& known = opened_[source];
        if (source.starts_with(builtin::prefix)) {
            known = known.image ? known : Picture{source, makeBuiltInPicture(source)};
            if (!known.image) {
                const std::vector<std::string> names(builtin::all.begin(), builtin::all.end());
                return error("unknown-name", "no such built-in picture; there are {}", join(names, ", "));
            }
            return known;
        }
        const auto file = files_(source);
        if (!file) {
            return file.errors();
        }
        const std::size_t hash = std::hash<std::string>{}(file->bytes);
        if (!known.image || known.bytesHash != hash) {
            auto image = decodeImage(file->bytes);
            if (!image) {
                return image.errors();
            }
            known = {source, std::make_shared<const Image>(std::move(*image)), hash};
        }
        return known;
    }

    const SketchPlan& plan_;
    const TextureChoices& choices_;
    const FileReader& files_;
    Diagnostics& warnings_;
    std::map<std::string, Picture> opened_;
};

Result<glsl::SourceText> readEntry(const std::filesystem::path& entry, const FileReader& files) {
    auto text = readShaderText(entry, files);
    if (text && hasImageExtension(entry)) {
        return error("not-a-shader", "this is a picture, not a shader").in(entry.string());
    }
    if (text && extensionOf(entry) == ".obj") {
        return error("not-a-shader", "this is a mesh, not a shader")
            .in(entry.string())
            .withHint("give it to a shader with --mesh");
    }
    return text;
}

Result<SketchPlan> planSketch(const glsl::SourceText& text, const glsl::TranslateOptions& options,
                              const FileReader& files) {
    const bool isExport = extensionOf(text.path) == ".json" || looksLikeJson(text.bytes);
    return isExport ? planShadertoyExport(text, options, files) : planShaderFile(text, options, files);
}

void gatherControlsAndWarnings(Sketch& sketch) {
    for (const Pass* pass : sketch.allPasses()) {
        appendNew(sketch.warnings, pass->shader.warnings);
        const std::size_t ofEarlierPasses = sketch.controls.size();
        for (const glsl::Control& control : pass->shader.uniforms.controls) {
            const std::span earlier = std::span(sketch.controls).first(ofEarlierPasses);
            if (std::ranges::count(earlier, control.name, &glsl::Control::name) == 0) {
                sketch.controls.push_back(control);
            }
        }
    }
}

Status addPasses(SketchPlan& plan, Binder& binder, Sketch& sketch) {
    for (PassPlan& planned : plan.passes) {
        auto pass = binder.bindAll(planned, true);
        if (!pass) {
            return pass.errors();
        }
        sketch.passes.push_back(std::move(*pass));
    }
    sketch.passes.back().buffered =
        std::ranges::any_of(sketch.passes, [&](const Pass& pass) { return pass.reads(sketch.passes.size() - 1); });
    return {};
}

Status addWatch(const glsl::Watch& watch, std::optional<StagePlan>& stage, const FileReader& files, Sketch& sketch) {
    const Status added = addWatchPass(sketch, watch, files);
    return added || !stage ? added : watchVertexShader(*stage, watch, added.errors(), files, sketch);
}

Status fillSketch(const glsl::SourceText& entry, const LoadOptions& options, const FileReader& files,
                  const Sketch* previous, Sketch& sketch) {
    auto planned = planStage(entry, options, files, sketch.warnings);
    if (!planned) {
        return planned.errors();
    }
    std::optional<StagePlan>& stage = *planned;
    glsl::TranslateOptions translating = options.glsl;
    if (stage && !stage->isTerrain()) {
        translating.vertex = stage->vertex;
        translating.vertexIsUsers = stage->ownVertexShader;
    }
    auto plan = planSketch(entry, translating, files);
    if (!plan) {
        return plan.errors();
    }
    appendNew(sketch.warnings, plan->warnings);
    Binder binder(*plan, options.textures, files, previous, sketch.warnings);
    Status status = addPasses(*plan, binder, sketch);
    status = status && options.watch ? addWatch(*options.watch, stage, files, sketch) : status;
    if (!status || !stage) {
        return status;
    }
    const auto remakePicture = [&](const glsl::TranslateOptions& changed) {
        auto again = planSketch(entry, changed, files);
        return again ? binder.bindAll(again->passes.back(), false) : again.errors();
    };
    auto built = buildStage(
        *stage, {translating, files, remakePicture, previous != nullptr ? previous->stage.get() : nullptr}, sketch);
    if (!built) {
        return built.errors();
    }
    sketch.stage = std::make_shared<const MeshStage>(std::move(*built));
    return {};
}

} // namespace

Result<Sketch> loadSketch(const std::filesystem::path& entry, const LoadOptions& options, const FileReader& files,
                          const Sketch* previous) {
    Sketch sketch;
    const FileReader recording = [&](const std::filesystem::path& path) {
        auto file = files(path);
        if (file) {
            sketch.files.insert(file->realPath);
        }
        return file;
    };
    const auto text = readEntry(entry, recording);
    if (const Status filled = text ? fillSketch(*text, options, recording, previous, sketch) : text.errors(); !filled) {
        return filled.errors();
    }
    gatherControlsAndWarnings(sketch);
    sketch.libraryFunctions = [paths = options.glsl.includePaths, files] {
        return glsl::functionsOfInclude(glsl::libraryInclude, paths, files);
    };
    return sketch;
}

Status checkTextureNames(const TextureChoices& choices, const Sketch& sketch) {
    std::vector<std::string> keys;
    std::set<std::string> accepted;
    for (const Pass* pass : sketch.allPasses()) {
        for (const Binding& binding : pass->bindings) {
            // The stage's own samplers have no key.
            if (binding.key.empty()) {
                continue;
            }
            if (accepted.insert(binding.key).second) {
                keys.push_back(binding.key);
            }
            if (!std::holds_alternative<PassOutput>(binding.input)) {
                accepted.insert(binding.sampler);
            }
        }
    }
    for (const auto& [name, choice] : choices) {
        if (!accepted.contains(name)) {
            return unknownName("sampler", name, keys);
        }
    }
    return {};
}

} // namespace noiselab
