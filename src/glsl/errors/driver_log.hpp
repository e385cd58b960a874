#pragma once

#include "base/diagnostic.hpp"

namespace noiselab::glsl {

struct LogEntry {
    Severity severity = Severity::Error;
    /// The line in the text that the driver was given, or 0 if the log names none.
    int line = 0;
    std::string message;

    bool operator==(const LogEntry&) const = default;
};

/// Reads a compiler's or linker's log in the format of Mesa, NVIDIA, AMD, Intel or Apple. Summaries such as
/// "1 compilation errors" are dropped.
[[nodiscard]] std::vector<LogEntry> parseDriverLog(std::string_view log);

} // namespace noiselab::glsl
