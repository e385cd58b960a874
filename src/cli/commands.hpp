#pragma once

#include "cli/arguments.hpp"

namespace noiselab::cli {

[[nodiscard]] ExitStatus run(const RenderCommand& command);
[[nodiscard]] ExitStatus run(const BakeCommand& command);
[[nodiscard]] ExitStatus run(const PortCommand& command);
[[nodiscard]] ExitStatus run(const CheckCommand& command);
[[nodiscard]] ExitStatus run(const LessonCommand& command);
[[nodiscard]] ExitStatus run(const InspectCommand& command);
[[nodiscard]] ExitStatus run(const TraceCommand& command);
[[nodiscard]] ExitStatus run(const ProfileCommand& command);
[[nodiscard]] ExitStatus run(const DevicesCommand& command);
[[nodiscard]] ExitStatus run(const LspCommand& command);

/// Prints a failure's diagnostics.
[[nodiscard]] ExitStatus report(const Status& status);

/// Prints a mistake in the arguments, with where to find help unless it has a hint of its own.
[[nodiscard]] ExitStatus reportUsage(const Diagnostic& mistake, std::string_view subcommand);

} // namespace noiselab::cli
