#pragma once

#include "os/atomic_file.hpp"
#include "os/read_file.hpp"
#include "output/request/formats.hpp"
#include "output/request/tiles.hpp"
#include "render/buffers.hpp"
#include "render/run_history.hpp"
#include "sketch/load.hpp"

namespace noiselab {

inline constexpr int maxSupersample = 8;
inline constexpr int maxFrameNumber = 1'000'000'000;
/// The limit for one export, including frames that feedback replays. It is over four hours at 60 frames a second.
inline constexpr int maxFramesDrawn = 1'000'000;
/// The limit on the pixels of all frames together, including supersampling.
inline constexpr std::int64_t maxSamplesDrawn = 10'000'000'000'000;

/// Frames `first` to `end - 1`. Frame k is at time k / rate.
struct FrameRange {
    int first = 0;
    int end = 0;
    double rate = defaultFrameRate;

    /// The range starts at time 0 and stops one frame before `seconds`, so that a loop does not repeat its start.
    [[nodiscard]] static FrameRange lasting(double seconds, double rate);

    [[nodiscard]] int count() const { return end - first; }
};

struct ExportRequest {
    /// Its extension picks the format. For one file per frame, its name has a pattern such as `%04d`.
    std::filesystem::path output;
    IfExists ifExists = IfExists::Replace;
    Moment moment;
    /// What a shader with feedback draws its buffers with, up to and including a still's frame. Unless given, the
    /// frames before `moment` are at fixed steps.
    std::optional<RunHistory> history;
    /// The buffers of that run at a still's frame and size, if they are available. They make a replay unnecessary.
    std::vector<std::shared_ptr<const Image>> reachedBuffers;
    TileOptions tiles;

    /// The frames of a video or a sequence. They replace `moment`'s time.
    std::optional<FrameRange> frames;
    /// The format's default unless given.
    std::optional<int> depth;
    std::optional<Channels> channels;
    /// The values that become 0 and the largest whole number. Those outside it are clipped.
    std::optional<glsl::Range> range;
    /// Limits a heightmap to what Unity's Import Raw reads, and writes its bottom row first, which is z = 0 there.
    bool forUnity = false;
    /// Draws this many times as large each way, and averages.
    int supersample = 1;
    /// If this is false, a float format stores NaN for a pixel that never reached the watched line.
    bool keepsUnreachedValue = false;

    /// Puts the shader's source into a PNG's metadata.
    bool embedSource = false;
    /// The options and the reader that the shader was loaded with.
    LoadOptions load;
    FileReader files = readFile;
    /// The PNG that the shader was reopened from, if any.
    std::filesystem::path reopenedFrom;

    /// A still is one frame.
    [[nodiscard]] FrameRange frameRange() const;
    /// The moment of a frame, at the size of the file.
    [[nodiscard]] Moment momentOf(int frame) const;
    /// Like `momentOf`, but for the buffers of a shader with feedback.
    [[nodiscard]] Moment feedbackMomentOf(int frame) const;
};

/// How a valid request will be written.
struct ExportPlan {
    const FileFormat* format = nullptr;
    PixelFormat stored;
    /// Where the file will differ from what was asked for.
    Diagnostics warnings;
};

/// Fails if the request exceeds `maxFramesDrawn` or `maxSamplesDrawn`. Feedback is `replayed` from frame 0.
Status checkAmountToDraw(const ExportRequest& request, bool replayed);

/// Says what is wrong with the settings. It needs no GL and touches no file, so a dialog may call it every frame.
[[nodiscard]] Result<ExportPlan> planExport(const ExportRequest& request);

} // namespace noiselab
