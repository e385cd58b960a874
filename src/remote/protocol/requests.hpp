#pragma once

#include "base/time.hpp"
#include "debugger/results/faults.hpp"
#include "debugger/results/previews.hpp"
#include "debugger/results/profile.hpp"
#include "debugger/results/trace.hpp"
#include "lesson/exercise.hpp"
#include "output/request/export_request.hpp"
#include "remote/protocol/recipe.hpp"

#include <variant>

// What the window asks of a render process. Each request gets one reply, in order.
namespace noiselab::remote {

/// Names a renderer or a preview in one render process. The window chooses it.
using Id = int;

using Images = std::vector<std::shared_ptr<const Image>>;

/// How a moment is shown. The shader still sees the size in the moment's inputs.
struct PreviewShape {
    Size pixels;
    SampleType type = SampleType::Uint8;
    /// Whether a slow picture is sent while it is still rough.
    bool sendsRough = true;
    /// If there are any, these parts are drawn as floats, each into its own image, in place of the whole picture.
    std::vector<Rect> parts;
    /// With a corner, `pixels` are cut out of the picture there, at its own resolution.
    std::optional<glm::ivec2> corner;

    bool operator==(const PreviewShape&) const = default;
};

/// How a shader will first be drawn. A software driver compiles again for each kind of target.
struct WarmUp {
    Size size{300, 200};
    SampleType type = SampleType::Uint8;
    std::optional<StageView> view;
};

/// Compiles a shader and draws a few pixels of it, because drivers leave much of their work for the first draw.
struct Compile {
    using Reply = DriverFacts;

    Id renderer = 0;
    Recipe recipe;
    WarmUp warmUp;
};

struct Drawn {
    /// The moment that `images` show. Empty while the buffers have not reached one.
    std::optional<Moment> moment;
    /// Empty if there is nothing new to show.
    Images images;
    /// The buffers have not reached the wanted moment yet.
    bool lagging = false;
    /// More requests are needed for the final picture.
    bool behind = false;
    Seconds cost{};
    RunHistory::Update history;
    /// Not empty if loops were stopped, so that the picture is wrong.
    Diagnostics loopErrors;
};

/// Works for part of a frame towards the picture of a moment.
struct Draw {
    using Reply = Drawn;

    Id renderer = 0;
    /// A preview is made by its first request.
    Id preview = 0;
    /// For a new preview: what the user has done so far to a run with feedback.
    RunHistory::Update history;
    Moment wanted;
    PreviewShape shape;
    /// Uses the buffers and the moment of this other preview.
    std::optional<Id> follows;
};

struct RunSnapshot {
    Moment moment;
    RunHistory::Update history;
    Images buffers;
};

/// Reads a preview's buffers. The reply is empty while they are partway between two frames.
struct ReadRun {
    using Reply = std::optional<RunSnapshot>;

    Id preview = 0;
};

struct ExportProgress {
    double share = 0;
    bool cancellable = true;
    std::optional<std::filesystem::path> written;
    Diagnostics warnings;
};

struct StartExport {
    using Reply = ExportProgress;

    Recipe recipe;
    ExportRequest request;
};

struct ContinueExport {
    using Reply = ExportProgress;
};

/// Where the shipped course lies.
struct CoursePlace {
    std::filesystem::path assets;
    std::filesystem::path shaders;
    Language language = Language::English;
};

struct CheckAnswer {
    using Reply = std::optional<ExerciseFailure>;

    CoursePlace course;
    std::string lesson;
    Recipe answer;
};

struct MeasureCost {
    using Reply = Seconds;

    CoursePlace course;
    /// The target of a cost link.
    std::string link;
};

/// Asks the debugger about one moment.
template <typename AskedType, typename FoundType>
struct Debug {
    using Asked = AskedType;
    using Found = FoundType;
    /// It is empty while the buffers of `run` are partway between two frames.
    using Reply = std::optional<Found>;

    Id renderer = 0;
    Moment moment;
    /// For a shader with feedback, the preview whose buffers are used. Its moment then counts, but for the pass.
    std::optional<Id> run;
    Asked asked;
};

using TracePixel = Debug<TraceRequest, Trace>;
using DrawPreviews = Debug<PreviewRequest, LinePreviews>;
using FindFaults = Debug<FaultRequest, FaultReport>;
using CountWork = Debug<ProfileRequest, Profile>;

using AnyRequest = std::variant<Compile, Draw, ReadRun, StartExport, ContinueExport, CheckAnswer, MeasureCost,
                                TracePixel, DrawPreviews, FindFaults, CountWork>;
using AnyReply =
    std::variant<Diagnostics, Compile::Reply, Draw::Reply, ReadRun::Reply, ExportProgress, CheckAnswer::Reply,
                 MeasureCost::Reply, TracePixel::Reply, DrawPreviews::Reply, FindFaults::Reply, CountWork::Reply>;

struct Envelope {
    /// The renderers and previews that the window no longer needs.
    std::vector<Id> forgotten;
    AnyRequest request;
};

/// The only argument of a render process.
inline constexpr std::string_view renderProcessFlag = "--render-process";
/// Its exit status if it ran out of memory.
inline constexpr int outOfMemoryStatus = 3;

} // namespace noiselab::remote
