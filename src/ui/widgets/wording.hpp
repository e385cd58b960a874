#pragma once

#include "language/catalogue.hpp"
#include "language/glossary.hpp"

namespace noiselab::ui {

/// Puts the interface's English into the user's language as it is drawn, so that panels hold only English.
class Wording {
public:
    /// That of the running ImGui session.
    [[nodiscard]] static Wording& current();

    /// Call each frame.
    void use(Language language, const Catalogue& catalogue);
    /// The words of the open lesson's controls, if there is one. Call before each use of `translateControl`.
    void useGlossary(const Glossary* glossary) { glossary_ = glossary; }

    [[nodiscard]] std::string translate(std::string_view text);
    [[nodiscard]] std::string translateMessage(const Message& message) const { return catalogue_.translate(message); }
    /// For the label, the choices or the help of a control whose help is `help`. Only a control of ours is translated,
    /// in a lesson, the baker or a template; its help tells it from the user's own.
    [[nodiscard]] std::string translateControl(std::string_view text, std::string_view help);

private:
    Language language_ = Language::English;
    Catalogue catalogue_;
    const Glossary* glossary_ = nullptr;
    /// The same few hundred texts are drawn every frame.
    std::map<std::string, std::string, std::less<>> known_;
};

} // namespace noiselab::ui
