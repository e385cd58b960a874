#include "ui/widgets/fonts.hpp"

#include "base/unicode.hpp"
#include "os/folders.hpp"
#include "ui/widgets/icons.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

struct FaceStyle {
    const char* role;
    float points;
    bool bold = false;
};

constexpr std::array<FaceStyle, 6> faceStyles{
    {{"text", 16}, {"text", 14.5F}, {"strong", 16, true}, {"strong", 20, true}, {"code", 17}, {"code", 15}}};

enum Script : std::uint8_t { Western, Chinese, Icon };

/// The private use area, as ImGui takes ranges. Inter has glyphs of its own there.
constexpr std::array<ImWchar, 3> iconRange{0xE000, 0xF8FF, 0};

Script scriptOf(char32_t character) {
    if (character >= iconRange[0] && character <= iconRange[1]) {
        return Icon;
    }
    return character >= 0x2E80 && character != 0xFFFD ? Chinese : Western;
}

} // namespace

Fonts::Fonts() {
    for (char32_t character = ' '; character <= '~'; ++character) {
        characters_.insert(character);
    }
    // With these, the first frame of an English window needs no second atlas.
    need("…×·•←→\uFFFD中文");
    for (const std::string_view glyph : icon::all) {
        need(glyph);
    }
}

void Fonts::need(std::string_view text) {
    if (compat::loadsGlyphsOnDemand) {
        return;
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto character =
            static_cast<unsigned char>(text[i]) >= 0xC0 ? firstCharacter(text.substr(i)) : std::nullopt;
        if (character && character->codePoint <= IM_UNICODE_CODEPOINT_MAX) {
            lacksGlyphs_ |= characters_.insert(character->codePoint).second;
        }
    }
}

float Fonts::size(Face face) const {
    const float scale = face == Face::Code || face == Face::SmallCode ? built_.code : built_.interface;
    return std::round(faceStyles.at(static_cast<std::size_t>(face)).points * scale);
}

void Fonts::wantSizes(float desktopScale, TextSizes sizes) {
    wanted_.interface = desktopScale * static_cast<float>(sizes.interface) / 100;
    wanted_.code = wanted_.interface * static_cast<float>(sizes.code) / 100;
}

ImFont* Fonts::add(const char* role, compat::FontSource source) {
    source.file = files_.try_emplace(role, shippedPath("fonts") / role).first->second.bytes();
    if (source.file.empty()) {
        return source.merged ? nullptr : ImGui::GetIO().Fonts->AddFontDefault();
    }
    return compat::addFont(source);
}

void Fonts::addFace(Face face) {
    const auto index = static_cast<std::size_t>(face);
    const FaceStyle& style = faceStyles.at(index);
    fonts_.at(index) =
        add(style.role, {.size = size(face), .wanted = ranges_[Western].data(), .unwanted = iconRange.data()});
    if (face == Face::Text || face == Face::Strong) {
        add("icons", {.size = std::round(size(face) * 0.82F), .wanted = ranges_[Icon].data(), .merged = true});
    }
    if (compat::loadsGlyphsOnDemand || ranges_[Chinese].size() > 1) {
        add("chinese",
            {.size = size(face), .wanted = ranges_[Chinese].data(), .merged = true, .thickened = style.bold});
    }
}

void Fonts::build() {
    built_ = wanted_;
    lacksGlyphs_ = false;
    if (compat::loadsGlyphsOnDemand && fonts_[0] != nullptr) {
        return;
    }
    ImGui::GetIO().Fonts->Clear();
    ranges_ = {};
    for (const char32_t character : characters_) {
        auto& ranges = ranges_.at(scriptOf(character));
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
    }
    for (auto& ranges : ranges_) {
        ranges.push_back(0);
    }
    for (std::size_t index = 0; index < fonts_.size(); ++index) {
        addFace(static_cast<Face>(index));
    }
    compat::uploadFonts();
}

} // namespace noiselab::ui
