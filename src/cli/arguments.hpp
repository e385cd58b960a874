#pragma once

#include "render/frame_inputs.hpp"
#include "sketch/load.hpp"

namespace noiselab::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// The flags that apply wherever a shader is loaded.
struct ShaderArguments {
    LoadOptions load;
    std::vector<std::string> assignments;
};

struct WindowCommand {
    /// Empty to go on where the last run ended.
    std::string shader;
    ShaderArguments arguments;
    std::optional<Size> size;
    /// In place of the desktop's content scale.
    std::optional<float> scale;
    bool zen = false;
};

struct RenderCommand {
    std::string shader;
    ShaderArguments arguments;
    std::filesystem::path output;
    Size size{1536, 1024};
    double time = 0;
    double frameRate = defaultFrameRate;
    std::string pass;
};

struct CheckCommand {
    std::vector<std::string> shaders;
    ShaderArguments arguments;
};

/// An exit status when there is nothing left to do: help was printed, or the usage was wrong.
using Command = std::variant<ExitStatus, WindowCommand, RenderCommand, CheckCommand>;

[[nodiscard]] Command parseArguments(int argc, const char* const* argv);

} // namespace noiselab::cli
