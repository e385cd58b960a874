#include "language/catalogue.hpp"

#include "base/text.hpp"
#include "language/glossary.hpp"

#include <algorithm>
#include <functional>

namespace noiselab {
namespace {

constexpr std::string_view blank = "{}";

std::string withSmallFirstLetter(std::string_view text) {
    return lowercase(text.substr(0, 1)).append(text.substr(std::min<std::size_t>(1, text.size())));
}

std::vector<std::string> literalsOf(std::string_view english) {
    std::vector<std::string> literals;
    for (std::size_t at = 0; (at = english.find(blank)) != std::string_view::npos;
         english.remove_prefix(at + blank.size())) {
        literals.emplace_back(english.substr(0, at));
    }
    literals.emplace_back(english);
    return literals;
}

/// What stands in each blank, if `text` has the literals in order from its very start to its very end.
std::optional<std::vector<std::string_view>> blanksIn(std::string_view text, std::span<const std::string> literals) {
    const std::string& first = literals.front();
    const std::string& last = literals.back();
    if (text.size() < first.size() + last.size() || !text.ends_with(last) ||
        withSmallFirstLetter(text.substr(0, first.size())) != first) {
        return std::nullopt;
    }
    text = text.substr(first.size(), text.size() - first.size() - last.size());
    std::vector<std::string_view> blanks;
    for (const std::string& literal : literals.subspan(1, literals.size() - 2)) {
        const std::size_t at = text.find(literal);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        blanks.push_back(text.substr(0, at));
        text.remove_prefix(at + literal.size());
    }
    blanks.push_back(text);
    return blanks;
}

/// Replaces `{0}`, `{1}`... in `form`. `textOf` takes the number, and whether a star follows it.
std::string fillBlanks(std::string_view form, std::size_t count,
                       const std::function<std::string(std::size_t, bool)>& textOf) {
    std::string filled;
    while (!form.empty()) {
        const std::size_t index = form.size() > 2 && form[0] == '{' ? form[1] - '0' : count;
        const bool starred = index < count && form.substr(2).starts_with("*}");
        if (starred || (index < count && form[2] == '}')) {
            filled += textOf(index, starred);
            form.remove_prefix(form.find('}') + 1);
        } else {
            filled += form.front();
            form.remove_prefix(1);
        }
    }
    return filled;
}

/// The key as a translation that changes nothing, so that the words in its blanks can still be translated.
std::string withNumberedBlanks(std::string_view key) {
    const std::vector<std::string> literals = literalsOf(key);
    std::string form = literals.front();
    for (std::size_t index = 1; index < literals.size(); ++index) {
        form += fmt::format("{{{}}}{}", index - 1, literals[index]);
    }
    return form;
}

} // namespace

Result<Catalogue> Catalogue::load(const std::filesystem::path& assets, Language language, const FileReader& files) {
    Glossary lines;
    if (const Status read = lines.add(assets / "locale" / fmt::format("{}.tsv", codeOf(language)), files); !read) {
        return read.errors();
    }
    Catalogue catalogue;
    for (const auto& [english, translation] : lines.phrases()) {
        catalogue.lines_[withSmallFirstLetter(english)] = translation;
        // A line such as "{}: {}" would match labels that it was not written for.
        const bool hasWords = std::ranges::any_of(english, [](char letter) { return letter >= 'a' && letter <= 'z'; });
        if (hasWords && english.find(blank) != std::string::npos) {
            catalogue.patterns_.push_back({literalsOf(withSmallFirstLetter(english)), translation});
        }
    }
    std::ranges::stable_sort(catalogue.patterns_, std::greater(),
                             [](const Pattern& pattern) { return join(pattern.literals, "").size(); });
    return catalogue;
}

std::string Catalogue::translate(const Message& message) const {
    switch (message.origin()) {
    case Message::Origin::Verbatim: return message.text();
    case Message::Origin::Foreign: return translateText(message.text());
    case Message::Origin::Ours: break;
    }
    const auto line = lines_.find(withSmallFirstLetter(message.key()));
    const std::string form = line != lines_.end() ? line->second : withNumberedBlanks(message.key());
    return fillBlanks(form, message.blanks().size(),
                      [&](std::size_t index, bool /*starred*/) { return translate(message.blanks()[index]); });
}

std::string Catalogue::translateText(std::string_view text, int depth) const {
    constexpr int deepest = 3;
    if (const auto line = lines_.find(withSmallFirstLetter(text)); line != lines_.end()) {
        return line->second;
    }
    for (const Pattern& pattern : patterns_) {
        if (const auto blanks = blanksIn(text, pattern.literals)) {
            return fillBlanks(pattern.translation, blanks->size(), [&](std::size_t index, bool starred) {
                const std::string_view words = (*blanks)[index];
                return starred && depth < deepest ? translateText(words, depth + 1) : std::string(words);
            });
        }
    }
    return std::string(text);
}

Diagnostic Catalogue::translate(Diagnostic diagnostic) const {
    diagnostic.message = Message::verbatim(translate(diagnostic.message));
    diagnostic.hint = Message::verbatim(translate(diagnostic.hint));
    return diagnostic;
}

bool Catalogue::hasPhrase(std::string_view text) const {
    return lines_.contains(withSmallFirstLetter(text));
}

} // namespace noiselab
