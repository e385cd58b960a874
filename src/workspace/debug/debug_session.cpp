#include "workspace/debug/debug_session.hpp"

#include "workspace/debug/finding_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace noiselab {
namespace {

/// A size of the same shape with at most this many pixels.
Size withinArea(Size size, double pixels) {
    const double scale = std::min(std::sqrt(pixels / static_cast<double>(size.area())), 1.0);
    return {std::max(static_cast<int>(size.width * scale), 1), std::max(static_cast<int>(size.height * scale), 1)};
}

bool readsFile(const Pass& pass, const std::string& name) {
    return std::ranges::any_of(pass.shader.source->files(), [&](const auto& file) { return file.text.name == name; });
}

} // namespace

void DebugSession::reset() {
    thumbnails_.clear();
    cursor_.clear();
    unpin();
    const DebugView kept = std::exchange(view_, DebugView::None);
    dropWhatIsClosed(false, false);
    view_ = kept;
}

void DebugSession::open(DebugView view) {
    view_ = view;
    errors_.clear();
    explained_.reset();
    goesToFirstFault_ = view == DebugView::Faults;
    // The report that the inspector's overlay already has must come again, as this view's.
    faultSearch_ = decltype(faultSearch_)(longRest);
}

bool DebugSession::searching() const {
    return view_ != DebugView::None && !explained_ && errors_.empty() && shader_.renderer();
}

void DebugSession::point(glm::dvec2 position) {
    if (!pinned_) {
        position_ = glm::clamp(position, 0.0, 1.0);
    }
}

void DebugSession::pin(glm::dvec2 position) {
    unpin();
    point(position);
    pinned_ = true;
}

void DebugSession::unpin() {
    pinned_ = false;
    tracedFault_.reset();
}

void DebugSession::setEntersLibrary(bool enters) {
    entersLibrary_ = enters;
    // The sites are numbered otherwise.
    cursor_.select(std::nullopt);
}

void DebugSession::moveCursor(const std::function<void(TraceCursor&)>& move) {
    move(cursor_);
    if (const auto step = cursor_.step(); step && matchesText_) {
        const glsl::Site& site = cursor_.reader()->siteOf(*step);
        editor_.goTo({cursor_.reader()->table().files[site.file], site.line});
    }
}

void DebugSession::traceFault(const Fault& fault) {
    Fault traced = fault;
    if (const auto& shown = viewer_.player.preview().shown()) {
        const Size size = shown->inputs.size;
        pin(glm::dvec2(traced.example.x + 0.5, traced.example.y + 0.5) / glm::dvec2(size.width, size.height));
    }
    viewer_.player.clock().setPlaying(false);
    viewer_.player.clock().seek(timeOfFaults_);
    open(DebugView::Trace);
    tracedFault_ = std::move(traced);
    seeksFault_ = true;
}

/// The pass that the picture shows, unless the editor's file is only part of another.
std::size_t DebugSession::passOf(const Sketch& sketch) const {
    const std::size_t last = sketch.passes.size() - 1;
    const std::size_t shown = std::min(viewer_.player.shownPass().value_or(last), last);
    const auto hasFile = [name = editor_.sourceName()](const Pass& pass) { return readsFile(pass, name); };
    const auto other = std::ranges::find_if(sketch.passes, hasFile);
    return hasFile(sketch.passes[shown]) || other == sketch.passes.end() ? shown : other - sketch.passes.begin();
}

Result<std::vector<glsl::PreviewLine>> DebugSession::previewLines() {
    const SharedRenderer& renderer = shader_.newest();
    if (!renderer || shader_.broken() || !hasEditorsText(renderer)) {
        return error("broken", "mend the error first: the shader does not compile");
    }
    auto lines = previewLinesOf(renderer->sketch(), passOf(renderer->sketch()), shader_.files());
    if (lines) {
        std::erase_if(*lines, [&](const glsl::PreviewLine& line) { return line.file != editor_.sourceName(); });
    }
    return lines;
}

Status DebugSession::togglePreview(int line) {
    thumbnails_.follow(editor_);
    if (thumbnails_.has(line)) {
        thumbnails_.remove(line);
        return {};
    }
    // A line that was only just typed is given the benefit of the doubt.
    if (const auto lines = previewLines(); lines && std::ranges::count(*lines, line, &glsl::PreviewLine::line) == 0) {
        return error("no-value", "line {} has no value to preview", line)
            .withHint("choose a line that assigns, returns or tests something");
    }
    thumbnails_.add(editor_, line);
    return {};
}

Status DebugSession::toggleAllPreviews() {
    thumbnails_.follow(editor_);
    if (!thumbnails_.all().empty()) {
        thumbnails_.removeAll();
        return {};
    }
    auto lines = previewLines();
    RETURN_IF_FAILED(lines);
    // An include has no `main`, and gets a preview for every line.
    if (std::ranges::any_of(*lines, &glsl::PreviewLine::inEntryPoint)) {
        std::erase_if(*lines, [](const glsl::PreviewLine& line) { return !line.inEntryPoint; });
    }
    if (lines->empty()) {
        return error("no-value", "no line of this file has a value to preview");
    }
    for (const glsl::PreviewLine& line : *lines) {
        thumbnails_.add(editor_, line.line);
    }
    // A line a little way down brings the first previews into view.
    constexpr std::size_t linesDown = 6;
    editor_.goTo({editor_.sourceName(), lines->at(std::min(linesDown, lines->size() - 1)).line});
    return {};
}

bool DebugSession::hasEditorsText(const SharedRenderer& renderer) {
    const auto& files = renderer->recipe().files;
    const auto file = files.find(editor_.path());
    // A drag of a number changes the text, but no line.
    return file == files.end() || file->second.bytes == editor_.buffer().bytes() || !editor_.liveValues().empty();
}

std::optional<DebugSubject> DebugSession::subject() {
    const Preview& preview = viewer_.player.preview();
    const SharedRenderer& drawing = shader_.renderer();
    if (!drawing || !preview.shown()) {
        return std::nullopt;
    }
    DebugSubject subject{.renderer = drawing, .moment = *preview.shown(), .moving = viewer_.player.running()};
    if (drawing->sketch().hasFeedback()) {
        // Only the process that draws a run has its buffers.
        subject.run = preview.idFor(drawing);
        if (!subject.run) {
            errors_ = {error("watching-feedback", "a shader with feedback cannot be traced while a variable is shown")};
            return std::nullopt;
        }
    } else if (const Result<SharedRenderer>& apart = shader_.forDebugging(); !apart) {
        errors_ = apart.errors();
        return std::nullopt;
    } else {
        subject.renderer = *apart;
    }
    if (subject.renderer->state() == RemoteRenderer::State::Failed) {
        errors_ = subject.renderer->errors();
        return std::nullopt;
    }
    subject.moment.inputs.shownPass = passOf(subject.renderer->sketch());
    return subject;
}

bool DebugSession::updateTrace(const DebugSubject& subject, Instant now) {
    auto found = tracing_.take(now);
    if (found && *found) {
        // Another program numbers its sites otherwise.
        if (std::exchange(explained_, tracing_.answeredBy()) != explained_) {
            cursor_.select(std::nullopt);
        }
        cursor_.show(std::move(**found));
        matchesText_ = hasEditorsText(explained_);
        const bool isOfFault = tracing_.asked() && tracing_.asked()->pixelIsOfPass &&
                               tracing_.moment().inputs.time == viewer_.player.clock().time();
        if (tracedFault_ && isOfFault && std::exchange(seeksFault_, false)) {
            const Location place = tracedFault_->location;
            moveCursor([&](TraceCursor& cursor) { cursor.selectLine(place.file, place.line); });
        }
    }
    if (found) {
        errors_ = *found ? Diagnostics() : found->errors();
    }
    const glm::ivec2 pixel = pixelUnder(position_, subject.moment.inputs.size);
    tracing_.ask(subject,
                 {.pixel = tracedFault_ ? tracedFault_->example : PixelPlace{pixel.x, pixel.y},
                  .pixelIsOfPass = tracedFault_.has_value(),
                  .entersLibrary = entersLibrary_},
                 now);
    return found.has_value();
}

bool DebugSession::updatePreviews(const DebugSubject& subject, Instant now) {
    // Until the edited text has compiled, each line keeps its last picture.
    const bool isCurrent = hasEditorsText(subject.renderer);
    const auto found = previewing_.take(now);
    if (found && !*found) {
        errors_ = found->errors();
    } else if (found && isCurrent && previewing_.answeredBy() == subject.renderer && previewing_.asked() &&
               previewing_.asked()->lines.front().file == editor_.sourceName()) {
        thumbnails_.take(previewing_.asked()->lines, **found);
    }
    if (isCurrent) {
        PreviewRequest request;
        request.pixels = withinArea(subject.moment.inputs.size, static_cast<double>(request.pixels.area()));
        for (const LineThumbnail& thumbnail : thumbnails_.all()) {
            request.lines.push_back({editor_.sourceName(), thumbnail.line});
        }
        previewing_.ask(subject, request, now);
    }
    return found.has_value();
}

bool DebugSession::updateFaults(const DebugSubject& subject, Instant now) {
    auto found = faultSearch_.take(now);
    if (found && *found) {
        const FaultReport& report = faults_.emplace(std::move(**found));
        timeOfFaults_ = faultSearch_.moment().inputs.time;
        mask_ = report.faults.empty() || report.isOnSurface ? nullptr : maskPictureOf(report);
        if (std::exchange(goesToFirstFault_, false) && !report.faults.empty()) {
            editor_.goTo(report.faults.front().location);
        }
    }
    if (found && view_ == DebugView::Faults) {
        explained_ = faultSearch_.answeredBy();
        errors_ = *found ? Diagnostics() : found->errors();
    }
    // A picture at rest has every pixel searched, unless it is huge.
    const Size size = subject.moment.inputs.size;
    const Size sample = withinArea(size, subject.moving ? 60'000 : 4 << 20);
    faultSearch_.ask(subject, {.pixels = sample == size ? std::nullopt : std::optional(sample)}, now);
    return found.has_value();
}

bool DebugSession::updateCost(const DebugSubject& subject, Instant now) {
    auto found = counting_.take(now);
    if (found && *found) {
        const Profile& profile = profile_.emplace(std::move(**found));
        heat_ = profile.isOnSurface ? nullptr : std::make_shared<const Image>(heatMapOf(profile));
    }
    if (found) {
        explained_ = counting_.answeredBy();
        errors_ = *found ? Diagnostics() : found->errors();
    }
    counting_.ask(subject, {.heatPixels = withinArea(subject.moment.inputs.size, 60'000)}, now);
    return found.has_value();
}

void DebugSession::dropWhatIsClosed(bool wantsPreviews, bool wantsFaults) {
    if (view_ != DebugView::Trace) {
        tracing_ = decltype(tracing_)(shortRest);
        cursor_.clear();
    }
    if (!wantsPreviews) {
        previewing_ = decltype(previewing_)(shortRest);
    }
    if (!wantsFaults) {
        faultSearch_ = decltype(faultSearch_)(longRest);
        faults_.reset();
        mask_.reset();
    }
    if (view_ != DebugView::Cost) {
        counting_ = decltype(counting_)(longRest);
        profile_.reset();
        heat_.reset();
    }
    if (view_ == DebugView::None && !wantsPreviews && !wantsFaults) {
        errors_.clear();
        explained_.reset();
        shader_.stopDebugging();
    }
}

void DebugSession::noteShown() {
    shown_ = true;
    thumbnails_.follow(editor_);
    matchesText_ = explained_ && hasEditorsText(explained_);
}

bool DebugSession::update(Instant now) {
    const bool codeShown = std::exchange(shown_, false);
    if (!codeShown) {
        view_ = DebugView::None;
    }
    thumbnails_.follow(editor_);
    const bool wantsPreviews = codeShown && !thumbnails_.all().empty();
    const bool wantsFaults = view_ == DebugView::Faults || viewer_.settings.overlays.faults;
    dropWhatIsClosed(wantsPreviews, wantsFaults);
    if (view_ == DebugView::None && !wantsPreviews && !wantsFaults) {
        return false;
    }
    const auto looked = subject();
    if (!looked) {
        return false;
    }
    bool changed = view_ == DebugView::Trace && updateTrace(*looked, now);
    changed |= wantsPreviews && updatePreviews(*looked, now);
    changed |= wantsFaults && updateFaults(*looked, now);
    changed |= view_ == DebugView::Cost && updateCost(*looked, now);
    return changed;
}

} // namespace noiselab
