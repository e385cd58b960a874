#pragma once

#include "language/language.hpp"
#include "output/request/bake.hpp"
#include "sketch/load.hpp"
#include "sketch/parameters.hpp"

#include <set>

namespace noiselab {

enum class Aspect : std::uint8_t { ThreeTwo, Square, Wide, Fill };

inline constexpr std::array<std::string_view, 4> aspectNames{"3:2", "1:1", "16:9", "Fill"};

/// Width over height; nothing for `Fill`.
[[nodiscard]] constexpr std::optional<double> ratioOf(Aspect aspect) {
    constexpr std::array<std::optional<double>, 4> ratios{3.0 / 2, 1.0, 16.0 / 9, std::nullopt};
    return ratios.at(static_cast<std::size_t>(aspect));
}

/// Presets by name. A preset holds every control's value, so its picture stays the same when a default changes.
using Presets = std::map<std::string, Parameters>;

/// What the user set for one shader.
struct ShaderSettings {
    Parameters values;
    TextureChoices textures;
    std::optional<glsl::Dialect> dialect;
    std::optional<Aspect> aspect;
    Presets presets;
    StageChoice stage;
    std::optional<StageView> view;
    /// Whether each group of controls is open, for those that the user has opened or folded.
    std::map<std::string, bool> openGroups;
    /// A hash of a user's file, by which it is recognised under another name.
    std::string fingerprint;
    /// Missing files for which the user declined the offer to move their settings to this shader.
    std::set<std::string> notMovedFrom;

    /// Whether the user has set anything.
    [[nodiscard]] bool hasSettings() const {
        return *this != ShaderSettings{.fingerprint = fingerprint, .notMovedFrom = notMovedFrom};
    }
    bool operator==(const ShaderSettings&) const = default;
};

/// The width is in points, which are pixels at scale 1. With 0, the layout chooses it.
struct SidePanel {
    float width = 0;
    bool open = true;

    bool operator==(const SidePanel&) const = default;
};

/// In the desktop's units. The corner and the size are those of the window when it is not maximised.
struct WindowPlace {
    Rect area;
    bool maximised = false;

    bool operator==(const WindowPlace&) const = default;
};

/// In percent of the usual size.
struct TextSizes {
    static constexpr int smallest = 70;
    static constexpr int largest = 200;
    static constexpr int step = 10;

    int interface = 100;
    /// The code also grows with the interface.
    int code = 100;

    bool operator==(const TextSizes&) const = default;
};

struct PictureSettings {
    Size size{1920, 1080};
    /// The width follows from the height and the quad's shape, so that the picture is the one on screen.
    bool followsQuad = true;
    /// Empty for the default.
    std::string folder;

    bool operator==(const PictureSettings&) const = default;
};

struct LessonProgress {
    int hintsSeen = 0;
    bool solved = false;

    bool operator==(const LessonProgress&) const = default;
};

inline constexpr std::size_t mostRecentFiles = 10;

/// All that survives a restart. A shader's key is its lesson's id, or its file's absolute path.
struct SavedState {
    std::string lastShader;
    std::vector<std::string> recentFiles;
    std::map<std::string, ShaderSettings> shaders;
    /// The controls and the aspect that all lessons have in common.
    ShaderSettings lessons;
    /// It has an entry for each lesson that was opened.
    std::map<std::string, LessonProgress> progress;
    std::string lastLesson;
    /// Empty until the user chooses one.
    std::optional<Language> language;
    /// The course's width, and whether the left side is open at all.
    SidePanel left;
    SidePanel right;
    /// Here `open` means that the code is shown, and not the course, where only one of them is.
    SidePanel code{0, false};
    /// A wide window shows a lesson and its code together.
    bool lessonBesideCode = true;
    std::optional<WindowPlace> window;
    TextSizes textSizes;
    bool inspectorOpen = true;
    PictureSettings picture;
    Size bakeSize = defaultBakeSize;

    bool operator==(const SavedState&) const = default;
};

} // namespace noiselab
