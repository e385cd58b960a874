#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/interface/workspace.hpp"

namespace noiselab::ui {

/// Lists the shader's errors, or else its warnings, under the code. A click on one goes to its place.
class ProblemStrip {
public:
    /// Takes its room off the bottom of `rest`. Returns whether the user had it create a missing include.
    bool draw(Workspace& workspace, Box& rest);

private:
    /// Warnings that the user has closed.
    Diagnostics dismissed_;
};

} // namespace noiselab::ui
