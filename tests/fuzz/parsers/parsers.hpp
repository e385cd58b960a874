#pragma once

#include "base/file_reader.hpp"

#include <array>
#include <stdexcept>

/// Gives any bytes at all to a family of parsers. Each function says whether they were accepted, and throws if
/// something that must always hold does not.
namespace noiselab::fuzz {

bool tryShader(std::string_view bytes);
bool tryShadertoyExport(std::string_view bytes);
bool tryService(std::string_view bytes);
bool tryPort(std::string_view bytes);
bool tryObj(std::string_view bytes);
bool tryPicture(std::string_view bytes);
bool trySettings(std::string_view bytes);
bool tryLesson(std::string_view bytes);
bool tryWords(std::string_view bytes);

struct Parser {
    /// Also its folder of seeds.
    std::string_view name;
    bool (*accepts)(std::string_view bytes);
};

inline constexpr auto parsers = std::to_array<Parser>({{"shader", tryShader},
                                                       {"shadertoy", tryShadertoyExport},
                                                       {"service", tryService},
                                                       {"port", tryPort},
                                                       {"obj", tryObj},
                                                       {"picture", tryPicture},
                                                       {"settings", trySettings},
                                                       {"lesson", tryLesson},
                                                       {"words", tryWords}});

inline void require(bool holds, const char* rule) {
    if (!holds) {
        throw std::logic_error(rule);
    }
}

inline void requireHarmlessInTerminal(std::string_view text) {
    require(text.find_first_of(std::string_view("\0\a\b\r\x1b", 5)) == std::string_view::npos,
            "what is printed must have no control characters");
}

/// Whether there is a value. If not, there must be a reason that can be shown.
template <typename T>
bool acceptedOrExplained(const Result<T>& result) {
    if (!result) {
        require(!result.errors().empty() && !result.firstError().message.text().empty(),
                "a failure must have a reason");
        requireHarmlessInTerminal(describe(result.errors()));
    }
    return static_cast<bool>(result);
}

} // namespace noiselab::fuzz
