#pragma once

#include "image/image.hpp"
#include "lesson/check_plan.hpp"

namespace noiselab {

/// One number for each pixel, bottom row first.
struct PixelValues {
    Size size;
    std::vector<float> values;

    [[nodiscard]] float at(int x, int y) const { return values[static_cast<std::size_t>(y) * size.width + x]; }
};

/// What a check found wrong with a picture.
struct PictureFlaw {
    /// Names its wording in `messages.tsv`.
    std::string_view name;
    /// For the wording's `{found}`, and for its `{other}` where it has two numbers.
    double found = 0;
    double other = 0;
    /// Above 0 where the picture is wrong, and highest at the worst place. Empty if no place is to blame.
    PixelValues blame;
};

/// What a check looks at. The pictures are float RGBA of one size.
struct CheckEvidence {
    const Image& picture;
    /// The solution's picture, or the answer's own after the check's change.
    const Image* reference = nullptr;
    double pixelsPerCell = 1;
};

/// Nothing if the picture passes.
[[nodiscard]] std::optional<PictureFlaw> findFlaw(const PlannedCheck& check, const CheckEvidence& evidence);

} // namespace noiselab
