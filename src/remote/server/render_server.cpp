#include "remote/server/render_server.hpp"

#include "gl/driver.hpp"
#include "lesson/cost.hpp"
#include "os/read_file.hpp"

namespace noiselab::remote {
namespace {

/// Draws a few pixels of every pass with the default values. If that cannot be done, the first real draw says why.
void warmUp(const Renderer& renderer, const WarmUp& how) {
    constexpr Size pixels{4, 2};
    const FrameInputs inputs{.size = how.size, .view = how.view, .coarse = true};
    auto buffers = Buffers::create(renderer.sketch(), inputs.size);
    const auto target = gl::RenderTarget::create(pixels, {.type = how.type});
    if (!buffers || !target) {
        return;
    }
    const std::vector<Pass>& passes = renderer.sketch().passes;
    for (std::size_t pass = 0; pass < passes.size() && passes[pass].buffered; ++pass) {
        renderer.advanceRows(*buffers, inputs, {}, pass, 0, pixels.height);
    }
    renderer.drawScaled(*buffers, inputs, {}, *target, pixels, {.size = pixels});
    glFinish();
}

Result<Trace> lookInto(Debugger& debugger, const DebugFrame& frame, const TraceRequest& request) {
    return debugger.trace(frame, request);
}

Result<LinePreviews> lookInto(Debugger& debugger, const DebugFrame& frame, const PreviewRequest& request) {
    return debugger.previews(frame, request);
}

Result<FaultReport> lookInto(Debugger& debugger, const DebugFrame& frame, const FaultRequest& request) {
    return debugger.faults(frame, request);
}

Result<Profile> lookInto(Debugger& debugger, const DebugFrame& frame, const ProfileRequest& request) {
    return debugger.profile(frame, request);
}

Result<Course> courseAt(const CoursePlace& place) {
    return loadCourse({place.assets, place.shaders, readFile}, place.language);
}

} // namespace

template <typename Asked, typename Found>
Result<std::optional<Found>> RenderServer::handle(const Debug<Asked, Found>& request) {
    const auto compiled = renderers_.find(request.renderer);
    if (compiled == renderers_.end()) {
        return error("no-picture", "the shader does not compile");
    }
    auto& [renderer, debugger, ownRun] = compiled->second;
    const BufferRun* run = &ownRun;
    if (request.run) {
        const auto preview = previews_.find(*request.run);
        run = preview != previews_.end() ? &preview->second.run() : nullptr;
    } else {
        do {
            RETURN_IF_FAILED(ownRun.advance(renderer, request.moment));
        } while (ownRun.behind());
    }
    const std::optional<Moment> moment = run != nullptr ? run->reached() : std::nullopt;
    if (!moment) {
        return std::optional<Found>();
    }
    FrameInputs inputs = moment->inputs;
    inputs.shownPass = request.moment.inputs.shownPass;
    auto found = lookInto(debugger, {run->buffers(), inputs, *moment->parameters}, request.asked);
    RETURN_IF_FAILED(found);
    return std::optional(std::move(*found));
}

AnyReply RenderServer::answer(Envelope envelope) {
    for (const Id id : envelope.forgotten) {
        renderers_.erase(id);
        previews_.erase(id);
    }
    gl::resetState();
    const auto replyTo = [this](auto& request) {
        auto reply = this->handle(request);
        return reply ? AnyReply(std::move(*reply)) : AnyReply(reply.errors());
    };
    return std::visit(replyTo, envelope.request);
}

Result<Renderer> RenderServer::load(const std::shared_ptr<const Recipe>& recipe) {
    auto renderer = Renderer::load(recipe->entry, recipe->options, readerOf(recipe), last_ ? &*last_ : nullptr);
    if (renderer) {
        last_ = *renderer;
    }
    return renderer;
}

Result<Compile::Reply> RenderServer::handle(Compile& request) {
    const std::optional<Renderer> before = last_;
    const auto recipe = std::make_shared<const Recipe>(std::move(request.recipe));
    const auto renderer = load(recipe);
    RETURN_IF_FAILED(renderer);
    const bool isWarm = before && compileAlike(before->sketch(), renderer->sketch()) && warmed_ == request.warmUp.type;
    if (!isWarm) {
        warmUp(*renderer, request.warmUp);
        warmed_ = request.warmUp.type;
    }
    renderers_.insert_or_assign(request.renderer, Compiled{*renderer, {*renderer, readerOf(recipe)}});
    return renderer->facts();
}

Result<Draw::Reply> RenderServer::handle(Draw& request) {
    const auto renderer = renderers_.find(request.renderer);
    if (renderer == renderers_.end()) {
        return error("no-picture", "the shader does not compile");
    }
    const auto leader = request.follows ? previews_.find(*request.follows) : previews_.end();
    PreviewRun& preview = previews_.try_emplace(request.preview, std::move(request.history)).first->second;
    if (request.follows && leader == previews_.end()) {
        return Drawn{.behind = true};
    }
    return preview.draw(renderer->second.renderer, request.wanted, request.shape,
                        request.follows ? &leader->second : nullptr);
}

Result<ReadRun::Reply> RenderServer::handle(const ReadRun& request) {
    const auto preview = previews_.find(request.preview);
    return preview != previews_.end() ? preview->second.snapshot() : std::nullopt;
}

Result<ExportProgress> RenderServer::handle(StartExport& request) {
    const auto recipe = std::make_shared<const Recipe>(std::move(request.recipe));
    const auto renderer = load(recipe);
    RETURN_IF_FAILED(renderer);
    request.request.files = readerOf(recipe);
    auto job = ExportJob::start(*renderer, std::move(request.request));
    RETURN_IF_FAILED(job);
    export_ = std::move(*job);
    return handle(ContinueExport{});
}

Result<ExportProgress> RenderServer::handle(ContinueExport /*request*/) {
    // The job is taken out, so that a failure destroys it, and its temporary files with it.
    std::unique_ptr<ExportJob> job = std::move(export_);
    const Instant deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
    const bool wasCancellable = job->cancellable();
    while (!job->written() && job->cancellable() == wasCancellable && std::chrono::steady_clock::now() < deadline) {
        RETURN_IF_FAILED(job->step());
    }
    ExportProgress progress{job->progress(), job->cancellable(), job->written()};
    if (progress.written) {
        progress.warnings = job->warnings();
    } else {
        export_ = std::move(job);
    }
    return progress;
}

Result<CheckAnswer::Reply> RenderServer::handle(CheckAnswer& request) {
    const auto course = courseAt(request.course);
    RETURN_IF_FAILED(course);
    const auto lesson = course->find(request.lesson);
    RETURN_IF_FAILED(lesson);
    const auto exercise = Exercise::load(*course, *lesson);
    RETURN_IF_FAILED(exercise);
    const auto answer = load(std::make_shared<const Recipe>(std::move(request.answer)));
    if (!answer) {
        return error("broken", "mend the error first: the shader does not compile");
    }
    return exercise->check(*answer);
}

Result<MeasureCost::Reply> RenderServer::handle(const MeasureCost& request) {
    const auto course = courseAt(request.course);
    RETURN_IF_FAILED(course);
    const auto link = parseLink(request.link);
    RETURN_IF_FAILED(link);
    const auto cost = measureCost(*course, *link);
    RETURN_IF_FAILED(cost);
    return Seconds(*cost);
}

} // namespace noiselab::remote
