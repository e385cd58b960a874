#pragma once

#include "analysis/seam.hpp"
#include "workspace/inspect/inspector.hpp"
#include "workspace/inspect/value_display.hpp"
#include "workspace/playback/player.hpp"
#include "workspace/reload/live_shader.hpp"

namespace noiselab {

/// A shader and its values, held to compare others with.
struct HeldPicture {
    std::string title;
    SharedRenderer renderer;
    std::shared_ptr<const Parameters> values;
    ColourScale scale;
    Preview preview;
    /// For a comparison of unlike things, which are first coloured apart: this one, and the current one.
    std::array<ValueDisplay, 2> colourings;
};

enum class ShownChannels : std::uint8_t { Colours, OverCheckerboard, Red, Green, Blue, Alpha };

/// The ways of looking that the user has chosen.
struct ViewSettings {
    /// What the inspector measures in place of the output.
    std::optional<glsl::Watch> watch;
    /// Whether the quad shows it too.
    bool showsWatch = false;
    Overlays overlays;
    bool marksThreshold = false;
    /// Three times each way, to show seams.
    bool repeats = false;
    ShownChannels channels = ShownChannels::Colours;
    /// One pixel of the saved picture is one of the screen.
    bool actualSize = false;
    /// What is then in the middle of the view, from 0 to 1 across the picture.
    glm::dvec2 centre{0.5};
    CompareMode compare = CompareMode::Wipe;
    double wipe = 0.5;
    double differenceGain = 1;
};

struct QuadRequest {
    /// On the screen.
    Size pixels;
    /// What the shader sees, if that is not the same.
    std::optional<Size> resolution;
    /// At actual size, the corner of the part that is on the screen.
    std::optional<glm::ivec2> corner;
    double pixelsToPoint = 1;
    bool inspectorOpen = false;
};

/// All that is seen of a shader: its picture or a variable, with overlays, repeated or compared, and measured.
class Viewer {
public:
    Viewer(LiveShader& shader, std::function<void()> wake) : inspector(std::move(wake)), shader_(shader) {}

    ViewSettings settings;
    Player player;
    Inspector inspector;

    /// The two halves of a frame. Measuring comes after the picture is on the screen, so as not to delay it.
    Status draw(Parameters values, const QuadRequest& quad, Instant now);
    Status measure(Instant now);
    /// Whether another frame is wanted even if the user does nothing.
    [[nodiscard]] bool moving() const;

    /// One copy of what the quad shows. Null until there is something.
    [[nodiscard]] const gl::RenderTarget* picture() const;
    [[nodiscard]] const ColourScale& scale() const { return scale_; }
    /// Whether the quad shows the variable just now.
    [[nodiscard]] bool showingWatch() const { return showingWatch_; }
    [[nodiscard]] const std::optional<SeamScore>& seam() const { return seam_; }

    /// Shows a variable on the quad, if it can be watched.
    Status showVariable(const glsl::Watch& watch);
    /// Null with no watch, or one that the shader does not allow just now. It may still be compiling.
    [[nodiscard]] SharedRenderer watchedRenderer() const;

    /// What draws the picture: on a terrain that is the watch, which gives the height. Null until it compiles.
    [[nodiscard]] SharedRenderer pictureRenderer() const;

    /// Holds what is shown as A.
    void hold(std::string title);
    void release() { held_.reset(); }
    [[nodiscard]] const HeldPicture* held() const { return held_ ? &*held_ : nullptr; }
    [[nodiscard]] bool comparing() const;
    /// Repeats and comparisons need the whole picture in view.
    [[nodiscard]] bool showsActualSize() const { return settings.actualSize && !settings.repeats && !comparing(); }

private:
    [[nodiscard]] DisplayOptions displayOptions() const;
    Status compose(const PreviewShape& shape);
    /// Null while it compiles.
    [[nodiscard]] SharedRenderer measuredRenderer() const;
    Status drawContoursOf(const SharedRenderer& watched, Size pixels);

    LiveShader& shader_;
    int generation_ = 0;
    QuadRequest quad_;
    bool showingWatch_ = false;
    bool composed_ = false;
    ColourScale scale_;
    ValueDisplay display_;
    std::optional<HeldPicture> held_;
    /// The variable, while its contours lie over the picture.
    std::optional<Preview> levels_;
    /// The renderer that the player was last given.
    SharedRenderer drawing_;
    std::optional<SeamScore> seam_;
    int seamEdition_ = -1;
};

} // namespace noiselab
