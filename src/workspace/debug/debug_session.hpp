#pragma once

#include "remote/client/enquiry.hpp"
#include "workspace/debug/line_thumbnails.hpp"
#include "workspace/debug/trace_cursor.hpp"
#include "workspace/editing/editor.hpp"
#include "workspace/inspect/viewer.hpp"
#include "workspace/reload/live_shader.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace noiselab {

enum class DebugView : std::uint8_t { None, Trace, Faults, Cost };

/// Explains the shader in the window: a pixel's trace, previews of lines, faults and cost. It asks a render process for
/// what is open, and for nothing else.
class DebugSession {
public:
    DebugSession(LiveShader& shader, Viewer& viewer, Editor& editor)
        : shader_(shader), viewer_(viewer), editor_(editor) {}

    /// Call in each frame that shows the code. Without that, nothing but the inspector's faults is asked for.
    void noteShown();
    /// Call after each frame. Returns whether another frame is wanted.
    bool update(Instant now);
    /// Call when another shader is opened.
    void reset();

    [[nodiscard]] DebugView view() const { return view_; }
    /// Opening `Faults` also goes to the first fault, once that is found.
    void open(DebugView view);
    /// Whether a first finding of the open view is still to come.
    [[nodiscard]] bool searching() const;
    /// Why the open view, or else the previews, could not be drawn.
    [[nodiscard]] const Diagnostics& errors() const { return errors_; }
    /// Whether the findings count lines as the editor's text now does.
    [[nodiscard]] bool matchesText() const { return matchesText_; }

    // The trace

    /// Follows the pointer, unless a pixel is pinned. Positions run from 0 to 1 across the picture.
    void point(glm::dvec2 position);
    void pin(glm::dvec2 position);
    void unpin();
    [[nodiscard]] bool pinned() const { return pinned_; }
    [[nodiscard]] glm::dvec2 position() const { return position_; }
    [[nodiscard]] bool entersLibrary() const { return entersLibrary_; }
    void setEntersLibrary(bool enters);
    [[nodiscard]] const TraceCursor& cursor() const { return cursor_; }
    /// Runs `move` on the cursor, and then shows the step's line in the editor.
    void moveCursor(const std::function<void(TraceCursor&)>& move);

    // Previews

    [[nodiscard]] const LineThumbnails& thumbnails() const { return thumbnails_; }
    /// Fails if the line has no value.
    Status togglePreview(int line);
    /// Gives each line of `main` a preview, or else removes all that there are.
    Status toggleAllPreviews();

    // Faults and cost. Each is null unless it is wanted and has been found.

    [[nodiscard]] const FaultReport* faults() const { return faults_ ? &*faults_ : nullptr; }
    [[nodiscard]] const Profile* profile() const { return profile_ ? &*profile_ : nullptr; }
    /// The faults or the heat, to lie over the picture.
    [[nodiscard]] const std::shared_ptr<const Image>& overlay() const {
        return view_ == DebugView::Cost ? heat_ : mask_;
    }
    /// Pauses at the time of the search, traces a pixel that has the fault, and goes to its step.
    void traceFault(const Fault& fault);

private:
    /// Empty while there is nothing to look into.
    [[nodiscard]] std::optional<DebugSubject> subject();
    [[nodiscard]] std::size_t passOf(const Sketch& sketch) const;
    [[nodiscard]] bool hasEditorsText(const SharedRenderer& renderer);
    [[nodiscard]] Result<std::vector<glsl::PreviewLine>> previewLines();
    void dropWhatIsClosed(bool wantsPreviews, bool wantsFaults);
    /// Each returns whether there is anything new to show.
    bool updateTrace(const DebugSubject& subject, Instant now);
    bool updatePreviews(const DebugSubject& subject, Instant now);
    bool updateFaults(const DebugSubject& subject, Instant now);
    bool updateCost(const DebugSubject& subject, Instant now);

    // While time passes, the searches of the whole picture leave most of the machine to the picture itself.
    static constexpr double shortRest = 1;
    static constexpr double longRest = 5;

    LiveShader& shader_;
    Viewer& viewer_;
    Editor& editor_;
    DebugView view_ = DebugView::None;
    Diagnostics errors_;
    bool shown_ = false;
    bool matchesText_ = false;
    /// The renderer that the open view's finding is of.
    SharedRenderer explained_;

    Enquiry<remote::TracePixel> tracing_{shortRest};
    TraceCursor cursor_;
    glm::dvec2 position_{0.5};
    bool pinned_ = false;
    bool entersLibrary_ = false;
    /// A fault whose pixel is traced, and whether the cursor has yet to go to it.
    std::optional<Fault> tracedFault_;
    bool seeksFault_ = false;

    Enquiry<remote::DrawPreviews> previewing_{shortRest};
    LineThumbnails thumbnails_;

    Enquiry<remote::FindFaults> faultSearch_{longRest};
    std::optional<FaultReport> faults_;
    double timeOfFaults_ = 0;
    std::shared_ptr<const Image> mask_;
    bool goesToFirstFault_ = false;

    Enquiry<remote::CountWork> counting_{longRest};
    std::optional<Profile> profile_;
    std::shared_ptr<const Image> heat_;
};

} // namespace noiselab
