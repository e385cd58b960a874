#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/editing/editor.hpp"

namespace noiselab::ui {

/// Lists the shader's errors, or else its warnings, under the code. A click on one goes to its place.
class ProblemStrip {
public:
    /// Takes its room off the bottom of `rest`.
    void draw(Editor& editor, Box& rest);

private:
    /// Warnings that the user has closed.
    Diagnostics dismissed_;
};

} // namespace noiselab::ui
