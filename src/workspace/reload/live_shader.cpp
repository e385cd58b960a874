#include "workspace/reload/live_shader.hpp"

#include "base/log.hpp"

#include <utility>

namespace noiselab {

LiveShader::LiveShader(ProcessPool& pool, const std::function<void()>& wake)
    : pool_(pool), successor_(pool), meshOpener_(wake), followed_(wake) {}

void LiveShader::open(std::filesystem::path entry, LoadOptions options, FileReader files) {
    options_ = std::move(options);
    files_ = std::move(files);
    renderer_.reset();
    successor_.reset();
    fallback_.reset();
    for (ShaderVariant* variant : variants()) {
        *variant = {};
    }
    warmUp_ = {};
    problems_.clear();
    meshOpener_.cancel();
    ++generation_;
    moveTo(std::move(entry));
}

void LiveShader::moveTo(std::filesystem::path entry) {
    entry_ = std::move(entry);
    if (const Status status = reload(); !status) {
        problems_ = status.errors();
    }
}

void LiveShader::noteTyping(Instant now) {
    constexpr std::chrono::milliseconds pause{150};
    if (renderer_ && successor_.hasStandIn() && !changedNumbers(renderer_->recipe(), files_).empty()) {
        followed_.touch();
    } else {
        typingPauses_ = now + pause;
    }
}

std::optional<Instant> LiveShader::nextDeadline() const {
    if (followed_.touched() && !meshOpener_.busy()) {
        return Instant{};
    }
    return sooner(sooner(errorsDue_, typingPauses_), successor_.nextDeadline());
}

std::optional<Instant> LiveShader::compilingSince() const {
    const bool restarts = renderer_ && renderer_->state() == RemoteRenderer::State::Compiling;
    return restarts ? renderer_->started() : sooner(successor_.waitingSince(), watching_.waitingSince());
}

const Result<SharedRenderer>& LiveShader::loadVariant(ShaderVariant& variant, const std::optional<glsl::Watch>& watch,
                                                      const StageChoice& stage) {
    const auto load = [&]() -> Result<SharedRenderer> {
        LoadOptions options = options_;
        options.watch = watch;
        options.stage = stage;
        auto loaded = LoadedSketch::load(entry_, options, files_, newest() ? &newest()->sketch() : nullptr);
        RETURN_IF_FAILED(loaded);
        remote::WarmUp warmUp = warmUp_;
        const bool drawsTerrain = watch && !loaded->sketch->showsRawNumbers();
        warmUp.type = drawsTerrain ? SampleType::Uint8 : SampleType::Float32;
        return std::make_shared<RemoteRenderer>(pool_, std::move(*loaded), warmUp);
    };
    // While the files are broken, the last good one stays, as the picture does.
    return variant.get(watch, stage, !broken() && !loading(), load);
}

const Result<SharedRenderer>& LiveShader::watching(const glsl::Watch& watch) {
    return loadVariant(watching_, watch, options_.stage);
}

const Result<SharedRenderer>& LiveShader::forMeasuring() {
    return loadVariant(measuring_, std::nullopt, options_.stage);
}

const Result<SharedRenderer>& LiveShader::forDebugging() {
    return loadVariant(debugging_, std::nullopt, options_.stage);
}

const Result<SharedRenderer>& LiveShader::forExport(const std::optional<glsl::Watch>& watch, const StageChoice& stage) {
    return loadVariant(exporting_, watch, stage);
}

Status LiveShader::reconfigure(LoadOptions options, const Sketch* ready) {
    // While an earlier change is still being compiled, the way that is known to work is the one before it.
    LoadOptions old = std::exchange(options_, std::move(options));
    std::optional<LoadOptions> proven = std::exchange(fallback_, std::nullopt);
    const bool worked = renderer_ && !broken() && (proven || !loading());
    Status status = reload(ready);
    if (status) {
        fallback_ = worked ? std::optional(proven.value_or(old)) : std::nullopt;
        return status;
    }
    if (broken()) {
        problems_ = status.errors();
        return {};
    }
    options_ = std::move(old);
    std::ignore = reload();
    return status;
}

Status LiveShader::takeRefusal() {
    return refusal_.empty() ? Status() : std::exchange(refusal_, {});
}

void LiveShader::holdErrors(Diagnostics errors, Instant since) {
    // Editors empty or remove a file just before they write it. Errors wait this long, so that those do not flash.
    constexpr std::chrono::milliseconds grace{120};
    heldErrors_ = std::move(errors);
    errorsDue_ = since + grace;
}

bool LiveShader::takeArrival(Instant now) {
    const auto arrival = successor_.take(now);
    if (!arrival) {
        return false;
    }
    const SharedRenderer& arrived = arrival->renderer;
    trace(fmt::format("{} {}", arrived->ready() ? "loaded" : "could not load", entry_.string()));
    std::optional<LoadOptions> fallback = std::exchange(fallback_, std::nullopt);
    if (!arrived->ready() && fallback) {
        refusal_ = arrived->errors();
        options_ = std::move(*fallback);
        moveTo(entry_);
        return true;
    }
    if (!arrived->ready()) {
        holdErrors(arrived->errors(), renderer_ ? arrived->started() : Instant());
        return false;
    }
    const bool drawsTheSame = arrival->replacesStandIn || (renderer_ && arrived->drawsSameAs(*renderer_));
    generation_ += drawsTheSame ? 0 : 1;
    renderer_ = arrived;
    rendererDied_ = false;
    problems_ = renderer_->sketch().warnings;
    return true;
}

bool LiveShader::followRenderer() {
    const bool died = renderer_ && renderer_->poll() == RemoteRenderer::State::Failed;
    if (std::exchange(rendererDied_, died) == died || !renderer_) {
        return false;
    }
    problems_ = died ? renderer_->errors() : renderer_->sketch().warnings;
    return true;
}

bool LiveShader::update(Instant now) {
    if (typingPauses_ && now >= *typingPauses_) {
        typingPauses_.reset();
        followed_.touch();
    }
    if (const auto status = reloadIfChanged(); status && !*status) {
        holdErrors(status->errors(), now);
    }
    bool changed = takeArrival(now);
    changed |= followRenderer();
    for (ShaderVariant* variant : variants()) {
        changed |= variant->poll();
    }
    if (errorsDue_ && now >= *errorsDue_) {
        problems_ = std::move(heldErrors_);
        errorsDue_.reset();
        return true;
    }
    return changed;
}

bool LiveShader::rereadMesh(bool justRead) {
    const MeshStage* stage = current() ? current()->sketch().stage.get() : nullptr;
    if (stage == nullptr || !namesMeshFile(stage->choice.mesh) || !followed_.seen().contains(stage->choice.mesh)) {
        return false;
    }
    const std::size_t fingerprint = fingerprintOf(files_.summarise(stage->choice.mesh));
    if (fingerprint == (justRead ? openingFingerprint_ : followed_.seen().at(stage->choice.mesh))) {
        return false;
    }
    openingFingerprint_ = fingerprint;
    meshOpener_.start(stage->choice);
    return true;
}

std::optional<Status> LiveShader::reloadIfChanged() {
    const auto opened = meshOpener_.take();
    if (opened) {
        followed_.touch();
    }
    if (meshOpener_.busy() || !followed_.takeChange(files_) || rereadMesh(opened.has_value())) {
        return std::nullopt;
    }
    fallback_.reset();
    return reload(opened && opened->sketch ? &*opened->sketch : nullptr);
}

Status LiveShader::reload(const Sketch* ready) {
    struct Reads {
        Fingerprints seen;
        std::vector<std::filesystem::path> sources;
    };
    // The sketch keeps the reader, so what that writes to is shared.
    const auto reads = std::make_shared<Reads>();
    const auto read = [reads, source = files_](const std::filesystem::path& path) {
        auto file = source(path);
        if (reads->seen.emplace(path, fingerprintOf(summaryOf(file))).second && file && isSourceFile(path)) {
            reads->sources.push_back(path);
        }
        return file;
    };
    const auto summarise = [reads, source = files_](const std::filesystem::path& path) {
        auto summary = source.summarise(path);
        reads->seen.emplace(path, fingerprintOf(summary));
        return summary;
    };
    if (ready == nullptr && newest()) {
        ready = &newest()->sketch();
    }
    auto loaded = LoadedSketch::load(entry_, options_, {read, summarise}, ready);
    ++loads_;
    followed_.follow(reads->seen);
    sourceFiles_ = reads->sources;
    errorsDue_.reset();
    if (!loaded) {
        trace(fmt::format("could not load {}", entry_.string()));
        successor_.cancel();
        return loaded.errors();
    }
    for (ShaderVariant* variant : variants()) {
        variant->markStale();
    }
    successor_.start(std::move(*loaded), renderer_, warmUp_);
    return {};
}

} // namespace noiselab
