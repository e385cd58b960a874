#pragma once

#include "cli/lesson_command.hpp"
#include "gl/headless_context.hpp"
#include "output/jobs/inspection.hpp"
#include "output/request/export_request.hpp"
#include "output/request/input_settings.hpp"
#include "port/port.hpp"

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
    std::optional<Language> language;
};

inline constexpr Size defaultRenderSize{1536, 1024};

/// What is left empty is as a PNG remembers it, or else at its default.
struct FileArguments {
    std::filesystem::path output;
    std::optional<Size> size;
    std::optional<int> depth;
    std::optional<Channels> channels;
    std::optional<glsl::Range> range;
    bool forUnity = false;
};

struct RenderCommand {
    std::string shader;
    ShaderArguments arguments;
    FileArguments file;
    Settings inputs;
    std::optional<FrameRange> frames;
    std::optional<double> duration;
    std::optional<int> supersample;
    bool embedSource = false;
    gl::DeviceChoice device;
};

struct BakeCommand {
    FileArguments file;
    Settings flags;
    std::vector<std::string> assignments;
    gl::DeviceChoice device;
};

/// `noiselab export`.
struct PortCommand {
    std::string shader;
    ShaderArguments arguments;
    port::Target target = port::Target::Glsl;
    std::filesystem::path output;
    /// The pass, and the view of a mesh.
    Settings inputs;
    gl::DeviceChoice device;
};

struct DevicesCommand {};

struct LspCommand {
    glsl::TranslateOptions glsl;
};

struct CheckCommand {
    std::vector<std::string> shaders;
    ShaderArguments arguments;
    gl::DeviceChoice device;
};

/// The flags of the subcommands that look into one frame.
struct FrameArguments {
    std::string shader;
    ShaderArguments arguments;
    /// As for `render` unless given.
    std::optional<Size> size;
    Settings inputs;
    bool json = false;
    gl::DeviceChoice device;
};

struct InspectCommand {
    FrameArguments frame;
    InspectQuery query;
};

struct TraceCommand {
    FrameArguments frame;
    TraceRequest request;
};

struct ProfileCommand {
    FrameArguments frame;
    /// Empty if none is wanted.
    std::filesystem::path heatMap;
};

/// An exit status when there is nothing left to do: help was printed, or the usage was wrong.
using Command = std::variant<ExitStatus, WindowCommand, RenderCommand, BakeCommand, PortCommand, CheckCommand,
                             InspectCommand, TraceCommand, ProfileCommand, LessonCommand, DevicesCommand, LspCommand>;

[[nodiscard]] Command parseArguments(int argc, const char* const* argv);

} // namespace noiselab::cli
