#include "glsl/rewrite/rename.hpp"
#include "port/edits.hpp"
#include "port/glsl_host.hpp"
#include "port/targets.hpp"

#include <algorithm>

namespace noiselab::port {
namespace {

/// The packing functions are part of ES 3.00, but came to the desktop after 3.30.
std::string versionLines(const glsl::Translation& shader) {
    const bool packs = std::ranges::any_of(glsl::lex(shader.text), [](const glsl::Token& token) {
        return token.text.ends_with("2x16") && (token.text.starts_with("pack") || token.text.starts_with("unpack"));
    });
    return fmt::format("#version 330 core\n{}", packs ? "#extension GL_ARB_shading_language_packing : enable\n" : "");
}

} // namespace

Result<std::string> toGlsl(const Pass& pass, const Request& request, Diagnostics& warnings) {
    const GlslHost host{.title = factsOf(Target::Glsl).title, .before = versionLines(pass.shader)};
    const auto adapt = [&](WorkingCopy& copy) {
        zeroVariables(copy);
        for (const Port& port : copy.ports) {
            if (port.role == Role::Control) {
                initialiseControl(copy, port, request.values);
            }
        }
        startAtMain(copy);
        return Status{};
    };
    const auto text = writeForHost(pass.shader, host, adapt, warnings);
    RETURN_IF_FAILED(text);
    for (const Binding& binding : pass.bindings) {
        askForInput(binding, glsl::driverName(binding.sampler), *request.sketch, warnings);
    }
    return host.before + *text;
}

} // namespace noiselab::port
