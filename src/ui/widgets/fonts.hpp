#pragma once

#include "os/mapped_file.hpp"
#include "ui/platform/imgui_version.hpp"
#include "workspace/state/saved_state.hpp"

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
    /// The sizes for the next `build`. `desktopScale` is in pixels per point.
    void wantSizes(float desktopScale, TextSizes sizes);
    /// Whether glyphs or sizes are wanted that the atlas lacks.
    [[nodiscard]] bool outOfDate() const { return lacksGlyphs_ || wanted_ != built_; }
    /// Call it only between frames.
    void build();

    [[nodiscard]] ImFont* font(Face face) const { return fonts_.at(static_cast<std::size_t>(face)); }
    [[nodiscard]] float size(Face face) const;
    /// Pixels per point of the interface.
    [[nodiscard]] float scale() const { return built_.interface; }
    /// Sets the font of ImGui's own items, until `ImGui::PopFont`.
    void push(Face face) const { compat::pushFont(font(face), size(face)); }

private:
    struct Scales {
        float interface = 1;
        float code = 1;

        bool operator==(const Scales&) const = default;
    };

    ImFont* add(const char* role, compat::FontSource source);
    void addFace(Face face);

    std::set<char32_t> characters_;
    bool lacksGlyphs_ = true;
    Scales wanted_;
    Scales built_;
    std::array<ImFont*, 6> fonts_{};
    /// The atlas keeps pointers into these.
    std::map<std::string, MappedFile> files_;
    std::array<std::vector<ImWchar>, 3> ranges_;
};

} // namespace noiselab::ui
