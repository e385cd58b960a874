#pragma once

#include "debugger/results/profile.hpp"
#include "debugger/results/trace_reader.hpp"
#include "language/catalogue.hpp"

#include <string>

// What `trace` and `profile` print. JSON is one line, and has null for a number that is not finite.
namespace noiselab::cli {

[[nodiscard]] std::string traceAsText(const TraceReader& reader, const Catalogue& catalogue);
[[nodiscard]] std::string traceAsJson(const TraceReader& reader);

[[nodiscard]] std::string profileAsText(const Profile& profile, const Catalogue& catalogue);
[[nodiscard]] std::string profileAsJson(const Profile& profile);

} // namespace noiselab::cli
