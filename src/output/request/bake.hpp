#pragma once

#include "output/request/export_request.hpp"
#include "output/request/input_settings.hpp"

namespace noiselab {

/// Baking is an export of one shipped shader, `shippedShader(bakeId)`. Its settings are that shader's controls.
inline constexpr std::string_view bakeId = "bake";
inline constexpr Size defaultBakeSize{1024, 1024};

/// A flag of `noiselab bake`. Its comma-separated values go to `uniforms` in order. A single uniform takes them all.
struct BakeFlag {
    std::string_view name;
    std::string_view form;
    std::string_view help;
    std::vector<std::string_view> uniforms;
    /// The value when the flag is given without one. Empty if the flag needs a value.
    std::string_view bareValue;
    /// The name of a bool uniform that the flag turns on.
    std::string_view switchesOn;
};

[[nodiscard]] std::span<const BakeFlag> bakeFlags();

/// Parses the flags' texts. Unlike with `--set`, a value must be within its control's range.
[[nodiscard]] Result<Parameters> bakeParameters(const Settings& flags, std::span<const glsl::Control> controls);

/// The inverse of `bakeParameters`: flags for the values that are not defaults. It removes those from `parameters`.
[[nodiscard]] Settings takeBakeFlags(Parameters& parameters, std::span<const glsl::Control> controls);

/// The fewest channels that can hold the bake. Fails if its settings contradict each other.
[[nodiscard]] Result<Channels> bakeChannels(const Parameters& parameters);

/// An error if a cell would be so small that the pixels miss the noise. `size` is what is drawn, with supersampling.
Status checkBakeSize(const Parameters& parameters, std::span<const glsl::Control> controls, Size size);

} // namespace noiselab
