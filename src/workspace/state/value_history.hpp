#pragma once

#include "workspace/state/presets.hpp"

namespace noiselab {

/// Undo for the controls and the presets of the open shader.
class ValueHistory {
public:
    /// Call between gestures, so that a whole drag is one step.
    void note(const ControlValues& values, const Presets& presets);

    void undo(ControlValues values, Presets& presets) { travel(values, presets, done_, undone_); }
    void redo(ControlValues values, Presets& presets) { travel(values, presets, undone_, done_); }

private:
    struct Snapshot {
        Parameters all;
        Parameters changed;
        Presets presets;
    };

    /// The values to restore. It names only what the user changed, so that undo leaves an edited default alone.
    struct Step {
        Parameters values;
        /// An empty value means that the preset is removed.
        std::map<std::string, std::optional<Parameters>> presets;
    };

    /// Takes a new snapshot, and returns the step that leads from it back to the previous snapshot.
    Step advance(const ControlValues& values, const Presets& presets);
    void travel(ControlValues& values, Presets& presets, std::vector<Step>& from, std::vector<Step>& to);

    std::optional<Snapshot> last_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
};

} // namespace noiselab
