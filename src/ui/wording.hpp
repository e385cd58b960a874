#pragma once

#include "lesson/catalogue.hpp"
#include "lesson/glossary.hpp"

namespace noiselab::ui {

/// Puts the interface's English into the user's language as it is drawn, so that panels hold only English.
class Wording {
public:
    /// That of the running ImGui session.
    [[nodiscard]] static Wording& current();

    /// Call each frame. `glossary` has the words of the open lesson's controls.
    void use(Language language, const Catalogue& catalogue, const Glossary* glossary);

    [[nodiscard]] std::string translate(std::string_view text);

private:
    Language language_ = Language::English;
    Catalogue catalogue_;
    Glossary glossary_;
    /// The same few hundred texts are drawn every frame.
    std::map<std::string, std::string, std::less<>> known_;
};

} // namespace noiselab::ui
