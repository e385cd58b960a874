#include "glsl/errors/driver_log.hpp"

#include "base/text.hpp"

#include <array>
#include <cstdio>

namespace noiselab::glsl {
namespace {

std::optional<LogEntry> parseLogLine(const std::string& text) {
    std::array<char, 32> word{};
    int line = 0;
    int start = 0;
    const char* raw = text.c_str();
    const auto matched = [&](int fields, int wanted) { return fields == wanted && start > 0; };
    bool known =
        // Mesa: 0:12(5): error: text
        matched(std::sscanf(raw, "%*d:%9d(%*d): %31[a-z ]: %n", &line, word.data(), &start), 2) ||
        // NVIDIA: 0(12) : error C1008: text
        matched(std::sscanf(raw, "%*d(%9d) : %31[a-z ]C%*d: %n", &line, word.data(), &start), 2) ||
        // AMD, Intel and Apple: ERROR: 0:12: text
        matched(std::sscanf(raw, "%31[A-Z]: %*d:%9d: %n", word.data(), &line, &start), 2) ||
        // Their linkers, which give no line: (0) : error C5145: text
        matched(std::sscanf(raw, "(%9d) : %31[a-z ]C%*d: %n", &line, word.data(), &start), 2);
    if (!known) {
        // A message may have no place at all: error: text
        line = 0;
        known = matched(std::sscanf(raw, "%31[A-Za-z]: %n", word.data(), &start), 1);
    }
    const std::string kind = lowercase(word.data());
    const bool isError = kind.find("error") != std::string::npos;
    if (!known || (!isError && kind.find("warning") == std::string::npos)) {
        return std::nullopt;
    }
    // AMD numbers its messages. AMD, Intel and Apple quote an empty token when there is none.
    int skipped = 0;
    std::sscanf(raw + start, "%*[a-z](#%*d) %n", &skipped);
    std::string_view message = std::string_view(text).substr(start + skipped);
    if (message.starts_with("'' :")) {
        message.remove_prefix(4);
    }
    return LogEntry{isError ? Severity::Error : Severity::Warning, line, std::string(trim(message))};
}

} // namespace

std::vector<LogEntry> parseDriverLog(std::string_view log) {
    std::vector<LogEntry> entries;
    for (const std::string_view line : split(log, '\n')) {
        const auto entry = parseLogLine(std::string(line));
        if (entry && entry->message.find("compilation errors") == std::string::npos &&
            entry->message.find("compilation terminated") == std::string::npos) {
            entries.push_back(*entry);
        }
    }
    return entries;
}

} // namespace noiselab::glsl
