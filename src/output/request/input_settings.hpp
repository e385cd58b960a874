#pragma once

#include "render/compiled_sketch.hpp"
#include "render/frame_inputs.hpp"

namespace noiselab {

/// Text values by name. The names are the same in a PNG's metadata and, after `--`, on a command line.
using Settings = std::map<std::string, std::string, std::less<>>;

/// A part of FrameInputs that can be written as text.
struct InputSetting {
    std::string_view name;
    std::string_view form;
    std::string_view help;
    /// Its flag takes no value, unless after `=`.
    bool isSwitch = false;
};

/// The settings that give the time of a still. In a video or a sequence, each frame has its own time.
inline constexpr std::array<std::string_view, 3> stillSettings{"time", "frame", "date"};

[[nodiscard]] Settings withoutStillSettings(Settings settings);

[[nodiscard]] std::span<const InputSetting> inputSettings();

/// Whichever inputs `shader`'s picture depends on. The size is not among them.
[[nodiscard]] Settings describeInputs(const FrameInputs& inputs, const CompiledSketch& shader);

/// The parts of `view` that matter on `stage`.
[[nodiscard]] Settings describeView(const StageView& view, const MeshStage& stage);

/// `start`, with whatever `settings` say about a view.
[[nodiscard]] Result<StageView> readView(const Settings& settings, StageView start);

/// The inverse of `describeInputs`, except for the pass and the view, which need a sketch.
[[nodiscard]] Result<FrameInputs> readInputs(const Settings& settings, Size size);

/// The full inverse of `describeInputs`.
[[nodiscard]] Result<FrameInputs> readInputs(const Settings& settings, Size size, const Sketch& sketch);

/// `640x480`, or `512` for a square.
[[nodiscard]] std::optional<Size> parseSize(std::string_view text, int largest);

} // namespace noiselab
