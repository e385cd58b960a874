#pragma once

#include "output/jobs/inspection.hpp"

namespace noiselab {

/// Tables, for people. The faults are left to the caller, who knows the language.
[[nodiscard]] std::string reportAsText(const InspectReport& report);

/// One line. JSON has no NaN and no infinity, so they are null, like every value that is missing.
[[nodiscard]] std::string reportAsJson(const InspectReport& report);

} // namespace noiselab
