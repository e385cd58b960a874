#include "cli/help_language.hpp"

namespace noiselab::cli {

Language languageAskedFor(std::span<const std::string> words) {
    constexpr std::string_view withValue = "--lang=";
    std::optional<Language> language;
    for (std::size_t index = 0; index < words.size() && words[index] != "--"; ++index) {
        if (words[index].starts_with(withValue)) {
            language = languageNamed(words[index].substr(withValue.size()));
        } else if (words[index] == "--lang" && index + 1 < words.size()) {
            language = languageNamed(words[index + 1]);
        }
    }
    return language.value_or(languageOfLocale());
}

void translateHelp(CLI::App& app, const Catalogue& catalogue) {
    app.description(catalogue.translateText(app.get_description()));
    for (const char* label : {"Usage", "Positionals", "REQUIRED", "Excludes", "Needs"}) {
        app.get_formatter()->label(label, catalogue.translateText(label));
    }
    for (CLI::Option* option : app.get_options()) {
        option->description(catalogue.translateText(option->get_description()));
        option->group(catalogue.translateText("Options"));
    }
    for (CLI::App* subcommand : app.get_subcommands({})) {
        subcommand->group(catalogue.translateText("Subcommands"));
        translateHelp(*subcommand, catalogue);
    }
}

} // namespace noiselab::cli
