#pragma once

#include "ui/platform/imgui_version.hpp"

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace noiselab::ui {

enum class Face : std::uint8_t { Text, Small, Strong, Title, Code, SmallCode };

/// The font atlas. Before 1.92 ImGui needs its glyphs up front, and all of Chinese would take seconds, so the atlas
/// holds only the characters in use, and is rebuilt when new ones appear.
class Fonts {
public:
    Fonts();

    /// The fonts of the running ImGui session.
    [[nodiscard]] static Fonts& current();

    /// Call for any text that may hold more than ASCII, before it is drawn.
    void need(std::string_view text);
    [[nodiscard]] bool lacksGlyphs() const { return lacksGlyphs_; }

    /// Call it only between frames.
    void build(float scale);

    [[nodiscard]] ImFont* font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
    [[nodiscard]] float size(Face face) const;
    [[nodiscard]] float scale() const { return scale_; }
    /// Sets the font of ImGui's own items, until `ImGui::PopFont`.
    void push(Face face) const { compat::pushFont(font(face), size(face)); }

private:
    ImFont* add(const char* role, compat::FontSource source);
    void addFace(Face face);

    std::set<char32_t> characters_;
    bool lacksGlyphs_ = true;
    float scale_ = 1;
    std::array<ImFont*, 6> fonts_{};
    /// The atlas keeps pointers into these.
    std::map<std::string, std::string> files_;
    std::array<std::vector<ImWchar>, 3> ranges_;
};

} // namespace noiselab::ui
