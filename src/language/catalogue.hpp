#pragma once

#include "base/diagnostic.hpp"
#include "base/file_reader.hpp"
#include "language/language.hpp"

#include <map>
#include <span>

namespace noiselab {

/// Our own words in another language. They are translated where they are shown. So the code that makes a message
/// knows no language, and a message that is already on the screen changes with the language.
class Catalogue {
public:
    /// From `assets/locale/CODE.tsv`: English, a tab and the translation. `{}` in the English stands for anything,
    /// and `{0}`, `{1}`... place those blanks in the translation. Empty for English.
    [[nodiscard]] static Result<Catalogue> load(const std::filesystem::path& assets, Language language,
                                                const FileReader& files);

    /// Finds the line by the message's key. The English stays if there is no such line.
    [[nodiscard]] std::string translate(const Message& message) const;
    /// For labels and for other programs' messages, which come as finished text. Finds the line that matches `text`,
    /// whatever the case of its first letter. A blank stays as it is, unless the line places it as `{0*}`.
    [[nodiscard]] std::string translateText(std::string_view text) const { return translateText(text, 0); }
    /// Whether `text` is exactly the English of a line.
    [[nodiscard]] bool hasPhrase(std::string_view text) const;
    [[nodiscard]] Diagnostic translate(Diagnostic diagnostic) const;

private:
    struct Pattern {
        /// The English between the blanks.
        std::vector<std::string> literals;
        std::string translation;
    };

    [[nodiscard]] std::string translateText(std::string_view text, int depth) const;

    /// Every line, by its English with a small first letter.
    std::map<std::string, std::string, std::less<>> lines_;
    /// Those that say the most come first.
    std::vector<Pattern> patterns_;
};

} // namespace noiselab
