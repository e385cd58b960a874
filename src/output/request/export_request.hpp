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
/// Drawn for one export, with those that feedback replays. It is more than four hours at 60 a second.
inline constexpr int maxFramesDrawn = 1'000'000;
/// Of all frames together, with supersampling.
inline constexpr std::int64_t maxSamplesDrawn = 10'000'000'000'000;

/// Frames `first` to `end - 1`. Frame k is at time k / rate.
struct FrameRange {
    int first = 0;
    int end = 0;
    double rate = defaultFrameRate;

    /// From time 0, stopping one frame short of `seconds`, so that a loop of that length does not repeat its start.
    [[nodiscard]] static FrameRange lasting(double seconds, double rate);

    [[nodiscard]] int count() const { return end - first; }
};

struct ExportRequest {
    /// Its extension picks the format. For a file a frame, its name has `%04d` or the like.
    std::filesystem::path output;
    IfExists ifExists = IfExists::Replace;
    Moment moment;
    /// What a shader with feedback draws its buffers with, up to and including a still's frame. Unless given, the
    /// frames before `moment` are at fixed steps.
    std::optional<RunHistory> history;
    /// What that run's buffers hold at a still's frame and size, if they are at hand, which saves replaying it.
    std::shared_ptr<const Buffers> reachedBuffers;
    TileOptions tiles;

    /// For motion, in place of `moment`'s time.
    std::optional<FrameRange> frames;
    /// The format's default unless given.
    std::optional<int> depth;
    std::optional<Channels> channels;
    /// The values that become 0 and the largest whole number. Those outside it are clipped.
    std::optional<glsl::Range> range;
    /// Holds a heightmap to what Unity's Import Raw reads, and writes its bottom row first, which is z = 0 there.
    bool forUnity = false;
    /// Draws this many times as large each way, and averages.
    int supersample = 1;
    /// Otherwise, in floats, a pixel that never reached the watched line is NaN.
    bool keepsUnreachedValue = false;

    /// Puts the shader's source into a PNG's memory.
    bool embedSource = false;
    /// What the shader was loaded with, and through.
    LoadOptions load;
    FileReader files = readFile;
    /// The PNG that the shader was recalled from, if it was.
    std::filesystem::path reopenedFrom;

    /// A still is one frame.
    [[nodiscard]] FrameRange frameRange() const;
    /// At the size of the file.
    [[nodiscard]] Moment momentOf(int frame) const;
    /// The same for the buffers of a shader with feedback.
    [[nodiscard]] Moment feedbackMomentOf(int frame) const;
};

/// What a request that makes sense comes to.
struct ExportPlan {
    const FileFormat* format = nullptr;
    PixelFormat stored;
    /// Where the file will differ from what was asked for.
    Diagnostics warnings;
};

/// An error if the request is past the two limits above. A shader with feedback is `replayed` from frame 0.
Status checkAmountToDraw(const ExportRequest& request, bool replayed);

/// Says what is wrong with the settings. It needs no GL and touches no file, so a dialog may call it every frame.
[[nodiscard]] Result<ExportPlan> planExport(const ExportRequest& request);

} // namespace noiselab
