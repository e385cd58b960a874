#pragma once

#include "analysis/histogram.hpp"
#include "analysis/slice.hpp"
#include "analysis/spectrum.hpp"
#include "analysis/statistics.hpp"
#include "os/worker_pool.hpp"
#include "remote/client/preview.hpp"

#include <glm/vec4.hpp>

namespace noiselab {

enum class InspectorView : std::uint8_t { Value, Histogram, Slice, Spectrum, Compare };

/// What the user asks of the inspector. Positions run from 0 to 1 across the picture, from the bottom left.
struct InspectorSettings {
    InspectorView view = InspectorView::Histogram;
    int channel = 0;
    double threshold = 0.5;
    glm::dvec2 sliceFrom{0.1, 0.45};
    glm::dvec2 sliceTo{0.9, 0.45};
    std::optional<glm::dvec2> pointer;
    std::vector<glm::dvec2> pins;

    bool operator==(const InspectorSettings&) const = default;
};

/// How many powers of ten below its strongest frequency a spectrum is shown to.
inline constexpr double spectrumDecades = 6;

/// What was found in one sampling of the values.
struct Readings {
    std::shared_ptr<const Image> samples;
    Statistics statistics;
    /// Round numbers that hold the values of every channel: from 0, or as far below 0 as above.
    glsl::Range range;
    Histogram histogram;
    /// Only while its view is open.
    std::optional<Spectrum> spectrum;
    std::shared_ptr<const Image> spectrumPicture;
};

/// Measures a picture's unclamped values as it plays. While the picture moves, it samples coarsely and seldom, so as
/// to take a small share of each frame; when it rests, every pixel counts.
class Inspector {
public:
    /// How many pixels across the magnifier is.
    static constexpr int magnifiedPixels = 11;

    /// What is looked at, as of one frame.
    struct Subject {
        SharedRenderer renderer;
        Moment moment;
        /// The preview whose buffers to use, if they cannot be drawn again. It must be of the same renderer.
        const Preview* run = nullptr;
        int channels = 3;
        /// Changes when the values do.
        int edition = 0;
    };

    explicit Inspector(std::function<void()> wake) : wake_(std::move(wake)) {}

    InspectorSettings settings;

    /// Does a small piece of work. The whole picture is only sampled once the quad is `atRest`.
    Status update(const Subject& subject, bool atRest, Instant now);
    void clear();
    /// Call in place of `update` while what is to be measured is compiling. The readings stay.
    void pause() { behind_ = false; }

    /// Takes what the worker has finished. Returns whether there is anything new to show.
    bool collect();
    /// Whether `update` has more to do.
    [[nodiscard]] bool behind() const { return behind_; }

    /// Null until the first are in.
    [[nodiscard]] const Readings* readings() const { return readings_ ? &*readings_ : nullptr; }
    [[nodiscard]] double coverage() const { return coverage_; }
    [[nodiscard]] const Slice& slice() const { return slice_; }
    /// The pixels around the pointer, bottom row first, and the value at each pin.
    [[nodiscard]] const std::vector<glm::vec4>& magnified() const { return magnified_; }
    [[nodiscard]] const std::vector<glm::vec4>& pinned() const { return pinned_; }

private:
    enum class Depth : std::uint8_t { None, Coarse, Whole };

    /// A sampling that is under way.
    struct Sampling {
        Moment moment;
        Depth depth = Depth::Coarse;
        int edition = 0;
    };

    Status sample(const Subject& subject, bool atRest, Instant now);
    void analyse(const Subject& subject, bool withSpectrum);
    Status probe(const Subject& subject);

    void derive();

    std::function<void()> wake_;
    SharedRenderer renderer_;
    Preview samples_;
    Preview probes_;
    std::optional<Sampling> sampling_;
    int edition_ = -1;
    Depth depth_ = Depth::None;
    Instant nextSample_;
    bool behind_ = false;
    InspectorSettings applied_;

    std::optional<Readings> readings_;
    double coverage_ = 0;
    Slice slice_;

    std::vector<glm::vec4> magnified_;
    std::vector<glm::vec4> pinned_;
    std::future<Readings> analysing_;
    std::optional<WorkerPool> worker_;
};

/// See `Readings::range`.
[[nodiscard]] glsl::Range roundRangeOf(const Statistics& statistics);

/// The pixel of a picture of `size` that a position from 0 to 1 falls in.
[[nodiscard]] glm::ivec2 pixelUnder(glm::dvec2 position, Size size);

} // namespace noiselab
