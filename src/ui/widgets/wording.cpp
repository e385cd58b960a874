#include "ui/widgets/wording.hpp"

#include <utility>

namespace noiselab::ui {

void Wording::use(Language language, const Catalogue& catalogue) {
    if (std::exchange(language_, language) != language) {
        catalogue_ = catalogue;
        known_.clear();
    }
    // Texts with changing numbers in them would pile up.
    constexpr std::size_t mostKnown = 4000;
    if (known_.size() > mostKnown) {
        known_.clear();
    }
}

std::string Wording::translate(std::string_view text) {
    if (language_ == Language::English) {
        return std::string(text);
    }
    auto found = known_.find(text);
    if (found == known_.end()) {
        // A label may start with an icon, which is three bytes, and two spaces.
        const std::size_t words = text.starts_with('\xEF') && text.find("  ") == 3 ? 5 : 0;
        found = known_.emplace(text, std::string(text.substr(0, words)) + catalogue_.translateText(text.substr(words)))
                    .first;
    }
    return found->second;
}

std::string Wording::translateControl(std::string_view text, std::string_view help) {
    if (glossary_ != nullptr && glossary_->has(text)) {
        return glossary_->translate(text);
    }
    return catalogue_.hasPhrase(help) ? translate(text) : std::string(text);
}

} // namespace noiselab::ui
