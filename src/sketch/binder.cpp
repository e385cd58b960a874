#include "sketch/binder.hpp"

#include "sketch/built_in_pictures.hpp"

#include <algorithm>

namespace noiselab {
namespace {

Diagnostic blameWire(const Wire& wire, const Diagnostic& cause) {
    return wire.location.line == 0 ? cause.in(wire.picture)
                                   : error(cause.name, "cannot use {}: {}", wire.picture, cause.message)
                                         .at(wire.location)
                                         .withHint(cause.hint);
}

} // namespace

Status Binder::expectPictures() {
    for (const PassPlan& pass : plan_.passes) {
        for (const glsl::Sampler& sampler : pass.shader.uniforms.samplers) {
            const Wire wire = wireFor(pass, sampler);
            if (const Status fits = wire.picture.empty() ? Status{} : pictures_.expect(wire.picture, sampler.shape);
                !fits) {
                return blameWire(wire, fits.firstError());
            }
        }
    }
    return {};
}

Result<Pass> Binder::bindAll(PassPlan& pass, bool buffered) {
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

std::string Binder::keyOf(const PassPlan& pass, const glsl::Sampler& sampler) const {
    return plan_.samplersPerPass && plan_.passes.size() > 1 ? fmt::format("{}/{}", pass.name, sampler.name)
                                                            : sampler.name;
}

Wire Binder::wireFor(const PassPlan& pass, const glsl::Sampler& sampler) const {
    const auto planned = pass.wires.find(sampler.name);
    Wire wire = planned != pass.wires.end() ? planned->second : Wire{};
    auto found = choices_.find(keyOf(pass, sampler));
    found = found == choices_.end() && wire.pass.empty() ? choices_.find(sampler.name) : found;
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

Result<Binding> Binder::bind(const PassPlan& pass, const glsl::Sampler& sampler) {
    const Wire wire = wireFor(pass, sampler);
    Binding binding{
        .sampler = sampler.name, .key = keyOf(pass, sampler), .shape = sampler.shape, .sampling = wire.sampling};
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
    auto picture =
        wire.picture.empty() ? error(fileMissing, "no picture") : pictures_.open(wire.picture, sampler.shape);
    if (!picture && picture.firstError().name == fileMissing && !wire.standIn.empty()) {
        return standIn(wire, std::move(binding));
    }
    if (!picture) {
        return blameWire(wire, picture.firstError());
    }
    binding.sampling.topSliceFirst =
        sampler.shape == glsl::SamplerShape::Volume && !wire.picture.starts_with(builtin::prefix);
    binding.input = std::move(*picture);
    return binding;
}

Binding Binder::unassigned(const PassPlan& pass, const glsl::Sampler& sampler, Binding binding) {
    const bool channel = glsl::declaredByHost(pass.shader.dialect, sampler.name) != nullptr;
    if (!channel) {
        binding.input = *pictures_.open(std::string(builtin::test));
    }
    const Location entry{pass.shader.source->files()[pass.shader.entry].text.name};
    appendNew(warnings_, {note("no-texture", "{} has no picture, so it {}", sampler.name,
                               channel ? "reads as black" : "shows the built-in test picture")
                              .at(sampler.location.line > 0 ? sampler.location : entry)
                              .withHint("drop one on its control, or pass --texture {}=FILE", sampler.name)});
    return binding;
}

Binding Binder::standIn(const Wire& wire, Binding binding) {
    binding.input = *pictures_.open(std::string(wire.standIn));
    // Stand-ins are made to be sampled as they are, where Shadertoy's files are so only when not flipped.
    binding.sampling.topRowFirst = wire.standIn == builtin::noise && !wire.sampling.topRowFirst;
    const Message hint =
        wire.picture.empty() ? "" : Message::format("to use the real one, save it as {}", wire.picture);
    appendNew(warnings_, {note("stand-in", "the picture for {} is not here, so {} stands in", binding.key, wire.standIn)
                              .at(wire.location)
                              .withHint(hint)});
    return binding;
}

} // namespace noiselab
