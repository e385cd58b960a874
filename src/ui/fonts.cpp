#include "ui/fonts.hpp"

#include "base/unicode.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "ui/icons.hpp"

#include <imgui_freetype.h>

#include <cmath>

namespace noiselab::ui {
namespace {

struct FaceStyle {
    const char* role;
    float points;
};

constexpr std::array<FaceStyle, 6> faceStyles{
    {{"text", 16}, {"text", 14.5F}, {"strong", 16}, {"strong", 20}, {"code", 17}, {"code", 15}}};

enum Script : std::uint8_t { Western, Chinese, Icon };

Script scriptOf(char32_t character) {
    const bool privateUse = character >= 0xE000 && character < 0xF900;
    return privateUse ? Icon : character >= 0x2E80 && character != 0xFFFD ? Chinese : Western;
}

} // namespace

Fonts::Fonts() {
    for (char32_t character = ' '; character <= '~'; ++character) {
        characters_.insert(character);
    }
    need("…×·•←→\uFFFD");
    for (const std::string_view glyph : icon::all) {
        need(glyph);
    }
}

void Fonts::need(std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto character =
            static_cast<unsigned char>(text[i]) >= 0xC0 ? firstCharacter(text.substr(i)) : std::nullopt;
        if (character && character->codePoint <= IM_UNICODE_CODEPOINT_MAX) {
            lacksGlyphs_ |= characters_.insert(character->codePoint).second;
        }
    }
}

float Fonts::size(Face face) const {
    return std::round(faceStyles.at(static_cast<std::size_t>(face)).points * scale_);
}

ImFont* Fonts::add(const char* role, float size, const std::vector<ImWchar>& ranges, bool merge) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    std::string& bytes = files_[role];
    if (bytes.empty()) {
        auto file = readFile(shippedPath("fonts") / role);
        if (!file) {
            return merge ? nullptr : atlas.AddFontDefault();
        }
        bytes = std::move(file->bytes);
    }
    ImFontConfig config;
    config.MergeMode = merge;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    // Told that it owns the bytes, the atlas does not copy them. It is told the truth straight after.
    ImFont* font =
        atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), size, &config, ranges.data());
    atlas.ConfigData.back().FontDataOwnedByAtlas = false;
    return font;
}

void Fonts::build(float scale) {
    scale_ = scale;
    lacksGlyphs_ = false;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ranges_ = {};
    for (const char32_t character : characters_) {
        auto& ranges = ranges_.at(scriptOf(character));
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
    }
    for (auto& ranges : ranges_) {
        ranges.push_back(0);
    }
    for (std::size_t index = 0; index < fonts_.size(); ++index) {
        const auto face = static_cast<Face>(index);
        fonts_[index] = add(faceStyles[index].role, size(face), ranges_[Western], false);
        if (face == Face::Text || face == Face::Strong) {
            add("icons", std::round(size(face) * 0.82F), ranges_[Icon], true);
        }
        if (ranges_[Chinese].size() > 1) {
            add("chinese", size(face), ranges_[Chinese], true);
        }
    }
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
    atlas.Build();
}

} // namespace noiselab::ui
