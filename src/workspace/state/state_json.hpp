#pragma once

#include "workspace/state/saved_state.hpp"

#include <nlohmann/json_fwd.hpp>

namespace noiselab {

/// Version 1 needs no conversion. Its presets lack some values until `completePresets` runs for their shader.
inline constexpr int stateVersion = 2;

[[nodiscard]] nlohmann::json toJson(const SavedState& state);

/// Missing fields take their defaults. Throws nlohmann's exceptions on a field of the wrong type.
[[nodiscard]] SavedState stateFromJson(const nlohmann::json& json);

} // namespace noiselab
