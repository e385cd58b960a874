#include "port/port.hpp"

#include "base/text.hpp"
#include "port/targets.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

/// The one pass that a file for `request.target` can hold.
Result<const Pass*> onlyPass(const Request& request, Diagnostics& warnings) {
    const Sketch& sketch = *request.sketch;
    const std::string_view title = factsOf(request.target).title;
    const Pass& pass = sketch.passes.at(request.pass.value_or(sketch.passes.size() - 1));
    const auto readsPass = [](const Binding& binding) {
        return binding.sampled && std::holds_alternative<PassOutput>(binding.input);
    };
    const bool ownVertexShader = pass.shader.options.vertexBefore() != nullptr && sketch.stage->ownVertexShader;
    const bool needsMesh = pass.shader.options.onMesh() && (ownVertexShader || !pass.shader.wrapsMesh);
    if (needsMesh && (request.target == Target::Shadertoy || (ownVertexShader && request.target == Target::Glsl))) {
        const Diagnostic refusal =
            ownVertexShader ? error("cannot-port", "a file for {} has no room for this shader's vertex shader", title)
                            : error("cannot-port", "this shader is for a mesh, and {} has none", title);
        return refusal.withHint("a three.js page has the mesh and both shaders");
    }
    if (!request.pass && std::ranges::any_of(pass.bindings, readsPass)) {
        std::vector<std::string> names(sketch.passes.size());
        std::ranges::transform(sketch.passes, names.begin(), &Pass::name);
        return error("cannot-port", "this shader draws into buffers, and a file for {} holds one pass", title)
            .withHint("a three.js page has them all; or choose one at a time with --pass: {}", join(names, ", "));
    }
    if (ownVertexShader) {
        warnings.push_back(warning("port-leaves-out", "the vertex shader is left out, so its outputs are parameters"));
    } else if (sketch.stage && !needsMesh) {
        warnings.push_back(warning("port-leaves-out", "the mesh is left out: the file has the flat picture"));
    }
    return &pass;
}

/// The export needs another prefix, or its names would clash with those that noiselab adds when it opens the file.
std::string freePrefixFor(const std::string& text) {
    std::string prefix = "nl_";
    for (int number = 2; text.find(prefix) != std::string::npos; ++number) {
        prefix = fmt::format("nl{}_", number);
    }
    return prefix;
}

Result<std::string> writeFor(const Request& request, Diagnostics& warnings) {
    if (request.sketch->watched) {
        return error("cannot-port", "a watched variable cannot be exported as code")
            .withHint("write it to the shader's colour instead");
    }
    if (request.target == Target::ThreeJs) {
        if (request.pass) {
            return error("cannot-port", "a three.js page has all passes, so none can be chosen");
        }
        return toThreeJs(request, warnings);
    }
    const auto pass = onlyPass(request, warnings);
    RETURN_IF_FAILED(pass);
    if (request.target == Target::Glsl) {
        return toGlsl(**pass, request, warnings);
    }
    if (request.target == Target::Hlsl) {
        return toHlsl(**pass, request, warnings);
    }
    return toShadertoy(**pass, request, warnings);
}

} // namespace

void askForInput(const Binding& binding, std::string_view name, const Sketch& sketch, Diagnostics& warnings) {
    if (!binding.sampled || std::holds_alternative<Unbound>(binding.input)) {
        return;
    }
    std::string input = "builtin:keyboard";
    if (const auto* picture = std::get_if<Picture>(&binding.input)) {
        input = std::filesystem::path(picture->source).filename().string();
    } else if (const auto* output = std::get_if<PassOutput>(&binding.input)) {
        input = sketch.passes[output->pass].name;
    }
    warnings.push_back(warning("port-needs-texture", "the file holds no pictures: give {} to {}", input, name)
                           .withHint("set its filter to {} and its wrap to {}",
                                     filterNames.at(static_cast<std::size_t>(binding.sampling.filter)),
                                     wrapNames.at(static_cast<std::size_t>(binding.sampling.wrap))));
}

std::optional<Target> targetNamed(std::string_view id) {
    const auto* found = std::ranges::find(targets, id, &TargetFacts::id);
    return found == targets.end() ? std::nullopt : std::optional(found->target);
}

Result<Ported> portSketch(const Request& request) {
    Diagnostics warnings;
    const auto text = writeFor(request, warnings);
    RETURN_IF_FAILED(text);
    const std::string prefix = freePrefixFor(*text);
    for (Diagnostic& warning : warnings) {
        warning.message.replaceInArguments(glsl::ownPrefix, prefix);
    }
    return Ported{replaceAll(*text, glsl::ownPrefix, prefix), std::move(warnings)};
}

} // namespace noiselab::port
