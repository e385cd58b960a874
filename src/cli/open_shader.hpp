#pragma once

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"
#include "output/metadata/reopen_picture.hpp"

namespace noiselab::cli {

/// What a command line's SHADER means.
struct ShaderSource {
    std::string argument;
    std::filesystem::path entry;
    /// If it is a PNG.
    std::optional<ReopenedPicture> reopened;
};

struct OpenShader {
    Renderer renderer;
    Parameters parameters;
    LoadOptions load;
    FileReader files;
    /// Those of `parameters` that `--set` gave.
    Parameters given;
};

[[nodiscard]] Result<ShaderSource> findShader(const std::string& argument);

/// The flags, over what a PNG remembers.
[[nodiscard]] Settings inputsFor(Settings flags, const ShaderSource& source);

/// Compiles in the current context, applies the flags and prints the warnings.
[[nodiscard]] Result<OpenShader> openShader(const ShaderSource& source, const ShaderArguments& arguments);

/// Reads the flags over what a PNG remembers, and warns of those that mean nothing to the shader.
[[nodiscard]] Result<FrameInputs> frameInputsFor(const Settings& flags, const ShaderSource& source,
                                                 const OpenShader& shader, Size size);

/// The shader's moment at `inputs`, with the run that led to it if a PNG remembers one.
[[nodiscard]] Result<Replay> replayOf(const ShaderSource& source, const OpenShader& shader, const FrameInputs& inputs,
                                      const Settings& flags);

} // namespace noiselab::cli
