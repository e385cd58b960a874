#pragma once

#include "workspace/control_values.hpp"

namespace noiselab {

/// Undo for the controls of the open shader.
class ValueHistory {
public:
    /// Call between gestures, so that a whole drag is one step.
    void note(const ControlValues& values);
    void undo(ControlValues values) { travel(values, done_, undone_); }
    void redo(ControlValues values) { travel(values, undone_, done_); }

private:
    void travel(ControlValues& values, std::vector<Parameters>& from, std::vector<Parameters>& to);

    std::optional<Parameters> current_;
    std::vector<Parameters> done_;
    std::vector<Parameters> undone_;
};

} // namespace noiselab
