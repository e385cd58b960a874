#pragma once

#include "glsl/debug/instrument.hpp"
#include "sketch/sketch.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace noiselab {

struct FileLine {
    /// As messages name it.
    std::string file;
    int line = 0;

    bool operator==(const FileLine&) const = default;
};

struct PreviewRequest {
    std::vector<FileLine> lines;
    /// The size of each thumbnail. It shows the whole picture, so give it the picture's shape.
    Size pixels{60, 40};

    bool operator==(const PreviewRequest&) const = default;
};

struct LinePreview {
    glsl::PreviewLine shows;
    /// The line's last value in each pixel, as the raw floats that a watch draws.
    std::shared_ptr<const Image> image;
};

struct LinePreviews {
    /// One for each line of the request. It is empty for a line that has no value in this pass.
    std::vector<std::optional<LinePreview>> previews;
    Diagnostics warnings;
};

/// The lines of one pass, in all the user's files, that have a value to preview. It needs no GL. `files` must read what
/// the sketch was loaded from.
[[nodiscard]] Result<std::vector<glsl::PreviewLine>> previewLinesOf(const Sketch& sketch, std::size_t pass,
                                                                    const FileReader& files);

/// Whether the user's shader for the pass runs on the stage's meshes, and not flat.
[[nodiscard]] bool runsOnMesh(const Sketch& sketch, std::size_t pass);

/// The pass that draws each part of the stage.
[[nodiscard]] std::vector<const Pass*> passesOfStage(const Sketch& sketch);

} // namespace noiselab
