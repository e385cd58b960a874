#pragma once

#include "cli/arguments.hpp"
#include "cli/flags.hpp"

namespace noiselab::cli {

/// SHADER, for a command that takes exactly one.
void addShaderOperand(CLI::App& app, std::string& shader);
void addSetFlag(CLI::App& app, Strings& assignments);
/// `-I`, `-D` and `--dialect`, which decide how the code is read.
void addReadingFlags(CLI::App& app, glsl::TranslateOptions& glsl);

/// The flags that apply wherever a shader is loaded.
void addShaderFlags(CLI::App& app, ShaderArguments& arguments);

} // namespace noiselab::cli
