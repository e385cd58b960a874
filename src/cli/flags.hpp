#pragma once

#include "base/geometry.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "gl/headless_context.hpp"
#include "language/language.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace noiselab::cli {

/// What the readers here throw for a value that they cannot read.
struct UsageError : std::exception {
    UsageError(std::string_view flag, const Message& problem) : message(Message::format("{}: {}", flag, problem)) {}

    Message message;
};

using Strings = std::vector<std::string>;

/// A flag whose text `read` takes in. Its `form` is shown in the help, and is what the shell completes.
CLI::Option* addFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                     const std::function<void(const std::string&)>& read);
CLI::Option* addRepeatedFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                             const std::function<void(const std::string&)>& read);
void addLanguageFlag(CLI::App& app, std::optional<Language>& language,
                     const std::string& help = "The language of messages; the locale's unless given");

void addDeviceFlag(CLI::App& app, gl::DeviceChoice& device);

Size readSize(const std::string& text, int largest);
int readWholeNumber(const char* flag, std::string_view text);
double readNumber(const char* flag, const std::string& text, double lowest, double highest);
/// `NAME=VALUE`.
std::pair<std::string, std::string> readPair(const char* flag, const std::string& text);

/// As many numbers as `form` has parts between commas.
template <typename Number>
std::vector<Number> readList(const char* flag, const std::string& text, const char* form, Number lowest) {
    constexpr Number highest = std::numeric_limits<Number>::max();
    const auto parts = split(text, ',');
    std::vector<Number> numbers;
    for (const std::string_view part : parts) {
        const auto number = parseNumber<Number>(part);
        if (!(number >= lowest && number <= highest) || parts.size() != split(form, ',').size()) {
            throw UsageError(flag, Message::format("'{}' is not {}", text, form));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

template <typename Choice>
Choice required(std::optional<Choice> choice, const char* flag, const std::string& text, const std::string& choices) {
    if (!choice) {
        throw UsageError(flag, Message::format("'{}' is not one of {}", text, choices));
    }
    return *choice;
}

} // namespace noiselab::cli
