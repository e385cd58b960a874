#include "cli/flags.hpp"

#include "output/request/input_settings.hpp"

namespace noiselab::cli {

CLI::Option* addFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                     const std::function<void(const std::string&)>& read) {
    return app.add_option_function<std::string>(flag, read, help)->type_name(form);
}

CLI::Option* addRepeatedFlag(CLI::App& app, const std::string& flag, const std::string& form, const std::string& help,
                             const std::function<void(const std::string&)>& read) {
    const auto readEach = [read](const Strings& texts) { std::ranges::for_each(texts, read); };
    return app.add_option_function<Strings>(flag, readEach, help)->type_name(form)->allow_extra_args(false);
}

void addLanguageFlag(CLI::App& app, std::optional<Language>& language, const std::string& help) {
    addFlag(app, "--lang", "en|zh", help,
            [&](const std::string& name) { language = required(languageNamed(name), "--lang", name, "en, zh"); });
}

void addDeviceFlag(CLI::App& app, gl::DeviceChoice& device) {
    using Kind = gl::DeviceChoice::Kind;
    addFlag(app, "--device", "N|software", "Draw on one that `noiselab devices` lists; the window's unless given",
            [&](const std::string& text) {
                device = text == "software"
                             ? gl::DeviceChoice{Kind::Software}
                             : gl::DeviceChoice{Kind::Numbered, required(parseNumber<std::size_t>(text), "--device",
                                                                         text, "N, software")};
            });
}

Size readSize(const std::string& text, int largest) {
    const auto size = parseSize(text, largest);
    if (!size) {
        throw UsageError("--size", Message::format("'{}' is not WxH, each from 1 to {}", text, largest));
    }
    return *size;
}

int readWholeNumber(const char* flag, std::string_view text) {
    const auto number = parseNumber<int>(text);
    if (!number) {
        throw UsageError(flag, Message::format("'{}' is not a whole number", text));
    }
    return *number;
}

double readNumber(const char* flag, const std::string& text, double lowest, double highest) {
    const auto number = parseNumber<double>(text);
    if (!(number >= lowest && number <= highest)) {
        throw UsageError(flag, Message::format("'{}' is not a number from {} to {}", text, lowest, highest));
    }
    return *number;
}

std::pair<std::string, std::string> readPair(const char* flag, const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals >= text.size() - 1) {
        throw UsageError(flag, Message::format("'{}' is not NAME=VALUE", text));
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

} // namespace noiselab::cli
