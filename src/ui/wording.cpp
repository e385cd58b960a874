#include "ui/wording.hpp"

#include <utility>

namespace noiselab::ui {

void Wording::use(Language language, const Catalogue& catalogue, const Glossary* glossary) {
    if (std::exchange(language_, language) != language) {
        catalogue_ = catalogue;
        known_.clear();
    }
    // Texts with changing numbers in them would pile up.
    constexpr std::size_t mostKnown = 4000;
    if ((glossary != nullptr && glossary->phrases() != glossary_.phrases()) || known_.size() > mostKnown) {
        glossary_ = glossary != nullptr ? *glossary : glossary_;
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
        const std::string_view english = text.substr(words);
        const std::string translated =
            glossary_.has(english) ? glossary_.translate(english) : catalogue_.translate(english);
        found = known_.emplace(text, std::string(text.substr(0, words)) + translated).first;
    }
    return found->second;
}

} // namespace noiselab::ui
