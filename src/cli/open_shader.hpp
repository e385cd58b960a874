#pragma once

#include "cli/arguments.hpp"
#include "render/renderer.hpp"

namespace noiselab::cli {

struct OpenShader {
    Renderer renderer;
    Parameters parameters;
};

/// Compiles a command line's SHADER in the current context, applies its flags and prints its warnings.
[[nodiscard]] Result<OpenShader> openShader(const std::string& shader, const ShaderArguments& arguments);

void print(const Diagnostics& diagnostics);

} // namespace noiselab::cli
