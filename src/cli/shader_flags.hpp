#pragma once

#include "cli/arguments.hpp"
#include "cli/flags.hpp"

namespace noiselab::cli {

/// SHADER, for a command that takes exactly one.
void addShaderOperand(CLI::App& app, std::string& shader);
void addSetFlag(CLI::App& app, Strings& assignments);
/// The flags that apply wherever a shader is loaded.
void addShaderFlags(CLI::App& app, ShaderArguments& arguments);

} // namespace noiselab::cli
