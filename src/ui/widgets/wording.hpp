#pragma once

#include "language/catalogue.hpp"
#include "language/glossary.hpp"

namespace noiselab::ui {

/// Puts the interface's English into the user's language as it is drawn, so that panels hold only English.
class Wording {
public:
    /// The wording of the running ImGui session.
    [[nodiscard]] static Wording& current();

    /// Call each frame.
    void use(Language language, const Catalogue& catalogue);
    /// The words of the open lesson's controls, if there is one. Call before each use of `translateControl`.
    void useGlossary(const Glossary* glossary) { glossary_ = glossary; }

    [[nodiscard]] std::string translate(std::string_view text);
    [[nodiscard]] std::string translateMessage(const Message& message) const { return catalogue_.translate(message); }
    /// Translates the label, a choice or the help of a control whose help is `help`. Only shipped controls are
    /// translated: those of a lesson, the bake shader or a template. `help` tells them from the user's own.
    [[nodiscard]] std::string translateControl(std::string_view text, std::string_view help);

private:
    Language language_ = Language::English;
    Catalogue catalogue_;
    const Glossary* glossary_ = nullptr;
    /// A cache, because the same few hundred texts are drawn in every frame.
    std::map<std::string, std::string, std::less<>> known_;
};

} // namespace noiselab::ui
