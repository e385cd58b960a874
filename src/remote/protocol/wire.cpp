#include "remote/protocol/wire.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/bitset.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <istream>
#include <mutex>
#include <ostream>

// The structured binding stops the build if a struct gains a field that is not listed here.
#define FIELDS(Type, ...)                                                                                              \
    template <typename Archive>                                                                                        \
    void serialize(Archive& archive, Type& whole) {                                                                    \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        archive(__VA_ARGS__);                                                                                          \
    }

namespace cereal {

template <typename Archive, glm::length_t Length, typename Component>
void serialize(Archive& archive, glm::vec<Length, Component>& vector) {
    archive(binary_data(&vector, sizeof vector));
}

void save(BinaryOutputArchive& archive, const std::filesystem::path& path) {
    archive(path.native());
}

void load(BinaryInputArchive& archive, std::filesystem::path& path) {
    std::filesystem::path::string_type native;
    archive(native);
    path = std::move(native);
}

void save(BinaryOutputArchive& archive, const std::shared_ptr<const noiselab::Image>& image) {
    archive(image->size(), image->format(), binary_data(image->bytes().data(), image->bytes().size()));
}

void load(BinaryInputArchive& archive, std::shared_ptr<const noiselab::Image>& image) {
    noiselab::Size size;
    noiselab::PixelFormat format;
    archive(size, format);
    const auto pixels = std::make_shared<noiselab::Image>(size, format);
    archive(binary_data(pixels->bytes().data(), pixels->bytes().size()));
    image = pixels;
}

} // namespace cereal

namespace noiselab::glsl {

FIELDS(Range, low, high)
FIELDS(Watch, name, file, line, iteration)
FIELDS(IncludePaths, folders, library)
FIELDS(LiveNumber, file, offset, isOptional)
FIELDS(BasicType, scalar, rows, columns)
FIELDS(PreviewLine, file, line, name, type, inEntryPoint)
FIELDS(ValueField, path, type)
FIELDS(ValueLayout, typeName, fields, isCut)
FIELDS(DynamicIndex, site, stride)
FIELDS(WrittenPart, variable, components, indices, pattern)
FIELDS(Site, kind, file, line, firstLine, lastLine, name, layout, written, function, loop, inLoopHead, position)
FIELDS(SiteVariable, name, layout, isGlobal, scopeBegin, scopeEnd)
FIELDS(SiteLoop, file, firstLine, lastLine, parent)
FIELDS(SiteTable, files, functions, layouts, variables, loops, sites)

/// Only what the user chooses is sent. The driver and the loader fill in the rest.
template <typename Archive>
void serialize(Archive& archive, TranslateOptions& options) {
    archive(options.dialect, options.includePaths, options.defines, options.liveNumbers);
}

} // namespace noiselab::glsl

namespace noiselab {
namespace {

/// The name of a diagnostic or a failure is a view of a literal, so a received one is kept for ever. There are few.
struct StableName {
    std::string_view& name;

    void save(cereal::BinaryOutputArchive& archive) const { archive(std::string(name)); }
    void load(cereal::BinaryInputArchive& archive) {
        static std::mutex mutex;
        static std::set<std::string> names;
        std::string text;
        archive(text);
        const std::scoped_lock lock(mutex);
        name = *names.insert(std::move(text)).first;
    }
};

} // namespace

FIELDS(Size, width, height)
FIELDS(Rect, x, y, size)
FIELDS(PixelFormat, channels, type)
FIELDS(Location, file, line, column, sourceLine, length)
FIELDS(Mouse, pointer, dragged, pressed, held, pressedThisFrame)
FIELDS(Keys, held, pressedThisFrame, toggled)
FIELDS(Bearing, yaw, pitch)
FIELDS(OrbitCamera, bearing, distance, target)
FIELDS(StageView, camera, light, wireframe, lit, turntable, relief)
FIELDS(FrameInputs, size, time, timeDelta, frame, date, mouse, keys, shownPass, view, stageOutput, coarse)
FIELDS(Moment, inputs, parameters)
FIELDS(RunHistory::Update, unchangedFrames, changes, frames)
FIELDS(TextureChoice, source, filter, wrap)
FIELDS(StageChoice, mesh, density)
FIELDS(LoadOptions, translation, textures, watch, stage)
FIELDS(Recipe::File, errors, realPath, bytes, checksum)
FIELDS(Recipe, entry, options, files)
FIELDS(DriverFacts, defaults, used, usesKeyboard, unsampled)
FIELDS(TileOptions, maxWidth, bandPixels)
FIELDS(FrameRange, first, end, rate)
FIELDS(ShaderSetting, parameters, time)
FIELDS(PixelValues, size, values)
FIELDS(PixelPlace, x, y)
FIELDS(TraceRequest, pixel, pixelIsOfPass, entersLibrary, maxRecords)
FIELDS(TraceStep, site, firstValue)
FIELDS(Trace, table, steps, values, end, pixel, colour, pictureColour, match, warnings)
FIELDS(FileLine, file, line)
FIELDS(PreviewRequest, lines, pixels)
FIELDS(LinePreview, shows, image)
FIELDS(LinePreviews, previews, warnings)
FIELDS(FaultRequest, pixels, entersLibrary)
FIELDS(Fault, kind, location, message, pixels, example)
FIELDS(FaultReport, faults, size, mask, isOnSurface, warnings)
FIELDS(ProfileRequest, heatPixels, pixelBudget)
FIELDS(LineCost, line, runs, share)
FIELDS(Profile, lines, work, sample, heatSize, heat, isOnSurface, warnings)

template <typename Archive>
void serialize(Archive& archive, Diagnostic& diagnostic) {
    auto& [severity, name, message, location, hint, candidates] = diagnostic;
    archive(severity, StableName{name}, message, location, hint, candidates);
}

template <typename Archive>
void serialize(Archive& archive, ExerciseFailure& failure) {
    auto& [name, message, advice, setting, size, mask, worstPlace] = failure;
    archive(StableName{name}, message, advice, setting, size, mask, worstPlace);
}

void save(cereal::BinaryOutputArchive& archive, const RunHistory& history) {
    archive(history.updateFrom(0));
}

void load(cereal::BinaryInputArchive& archive, RunHistory& history) {
    RunHistory::Update all;
    archive(all);
    history.apply(std::move(all));
}

/// The recipe that goes with the request takes the place of `files`.
template <typename Archive>
void serialize(Archive& archive, ExportRequest& request) {
    auto& [output, ifExists, moment, history, reachedBuffers, tiles, frames, depth, channels, range, forUnity,
           supersample, keepsUnreachedValue, embedSource, options, files, reopenedFrom] = request;
    archive(output, ifExists, moment, history, reachedBuffers, tiles, frames, depth, channels, range, forUnity,
            supersample, keepsUnreachedValue, embedSource, options, reopenedFrom);
}

} // namespace noiselab

namespace noiselab::remote {

FIELDS(PreviewShape, pixels, type, sendsRough, parts, corner)
FIELDS(WarmUp, size, type, view)
FIELDS(Compile, renderer, recipe, warmUp)
FIELDS(Drawn, moment, images, lagging, behind, cost, history, loopErrors)
FIELDS(Draw, renderer, preview, history, wanted, shape, follows)
FIELDS(RunSnapshot, moment, history, buffers)
FIELDS(ReadRun, preview)
FIELDS(ExportProgress, share, cancellable, written, warnings)
FIELDS(StartExport, recipe, request)
FIELDS(CoursePlace, assets, shaders, language)
FIELDS(CheckAnswer, course, lesson, answer)
FIELDS(MeasureCost, course, link)
FIELDS(Envelope, forgotten, request)

template <typename Archive>
void serialize(Archive& /*archive*/, ContinueExport& /*empty*/) {}

template <typename Archive, typename Asked, typename Found>
void serialize(Archive& archive, Debug<Asked, Found>& request) {
    auto& [renderer, moment, run, asked] = request;
    archive(renderer, moment, run, asked);
}

#undef FIELDS

namespace {

/// cereal's binary archives call only these two functions of a stream.
class CallbackBuffer : public std::streambuf {
public:
    CallbackBuffer(ByteSource source, ByteSink sink) : source_(std::move(source)), sink_(std::move(sink)) {}

protected:
    std::streamsize xsgetn(char* bytes, std::streamsize count) override {
        return source_(std::as_writable_bytes(std::span(bytes, count))) ? count : 0;
    }
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return sink_(std::as_bytes(std::span(bytes, count))) ? count : 0;
    }

private:
    ByteSource source_;
    ByteSink sink_;
};

template <typename Archive, typename Value>
bool transfer(Value& value, CallbackBuffer buffer) {
    std::iostream stream(&buffer);
    try {
        Archive archive(stream);
        archive(value);
        return true;
    } catch (const cereal::Exception&) {
        return false;
    }
}

} // namespace

bool send(const Envelope& envelope, const ByteSink& sink) {
    return transfer<cereal::BinaryOutputArchive>(envelope, {nullptr, sink});
}

bool send(const AnyReply& reply, const ByteSink& sink) {
    return transfer<cereal::BinaryOutputArchive>(reply, {nullptr, sink});
}

bool receive(Envelope& envelope, const ByteSource& source) {
    return transfer<cereal::BinaryInputArchive>(envelope, {source, nullptr});
}

bool receive(AnyReply& reply, const ByteSource& source) {
    return transfer<cereal::BinaryInputArchive>(reply, {source, nullptr});
}

} // namespace noiselab::remote
