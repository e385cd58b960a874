#include "workspace/inspect/viewer.hpp"

#include <utility>

namespace noiselab {
namespace {

int componentsOf(const SharedRenderer& renderer) {
    return renderer && renderer->sketch().watched ? static_cast<int>(renderer->sketch().watched->type.components()) : 0;
}

SharedRenderer onceCompiled(const SharedRenderer& renderer) {
    return renderer && renderer->compileTook() > Seconds() ? renderer : nullptr;
}

} // namespace

SharedRenderer Viewer::watchedRenderer() const {
    if (!settings.watch || !shader_.renderer()) {
        return nullptr;
    }
    const Result<SharedRenderer>& watched = shader_.watching(*settings.watch);
    return watched ? *watched : nullptr;
}

SharedRenderer Viewer::pictureRenderer() const {
    const SharedRenderer& plain = shader_.renderer();
    const bool isTerrain = plain && plain->sketch().stage && plain->sketch().stage->isTerrain();
    return isTerrain && watchedRenderer() ? watchedRenderer() : plain;
}

Status Viewer::showVariable(const glsl::Watch& watch) {
    if (const auto& watched = shader_.watching(watch); !watched) {
        return watched.errors();
    }
    settings.watch = watch;
    settings.showsWatch = true;
    return {};
}

bool Viewer::comparing() const {
    return held_ && !settings.repeats && quad_.inspectorOpen && inspector.settings.view == InspectorView::Compare;
}

void Viewer::hold(std::string title) {
    if (const auto& shown = player.preview().shown()) {
        HeldPicture& held = held_.emplace();
        held.title = std::move(title);
        held.renderer = drawing_;
        held.values = shown->parameters;
        held.scale = displayOptions().scale;
    }
}

DisplayOptions Viewer::displayOptions() const {
    const bool thresholds =
        settings.marksThreshold && quad_.inspectorOpen && inspector.settings.view == InspectorView::Histogram;
    return {.scale = showingWatch_ ? scale_ : ColourScale{},
            .overlays = settings.overlays,
            .channel = inspector.settings.channel,
            .threshold = thresholds ? std::optional(inspector.settings.threshold) : std::nullopt,
            .compare = comparing() ? std::optional(settings.compare) : std::nullopt,
            .wipe = settings.wipe,
            .differenceGain = settings.differenceGain,
            .lineWidth = quad_.pixelsToPoint};
}

Status Viewer::draw(Parameters values, const QuadRequest& quad, Instant now) {
    quad_ = quad;
    if (std::exchange(generation_, shader_.generation()) != generation_) {
        player.noteNewShader(shader_.renderer().get());
    }
    if (!shader_.renderer() || quad.pixels.area() == 0) {
        // The last shader's picture stays for the moment that most compiles take, so that the quad does not blink.
        const auto since = shader_.compilingSince();
        if (!shader_.renderer() && (!since || now >= *since + noticeableCompile)) {
            player.dropPicture();
            composed_ = false;
        }
        drawing_.reset();
        levels_.reset();
        return {};
    }
    // Overlays are of what is measured. Contours alone can lie over the picture, and the others take its place.
    const bool overlaid = settings.overlays != Overlays{} || displayOptions().threshold;
    const SharedRenderer asked = settings.showsWatch || overlaid ? watchedRenderer() : nullptr;
    const SharedRenderer watched = onceCompiled(asked);
    const bool raw = watched && watched->sketch().showsRawNumbers();
    const bool overPicture = raw && !settings.showsWatch && settings.overlays == Overlays{.contours = true} &&
                             !displayOptions().threshold && !comparing() && !watched->sketch().hasFeedback();
    const bool showsNumbers = raw && !overPicture;
    const int copies = settings.repeats ? 3 : 1;
    const bool needsFloats = showsNumbers || (overlaid && !overPicture && asked == watched);
    const PreviewShape shape{
        .pixels = {std::max(quad.pixels.width / copies, 1), std::max(quad.pixels.height / copies, 1)},
        .type = needsFloats ? SampleType::Float32 : SampleType::Uint8,
        .corner = quad.corner};
    const Size resolution = quad.resolution.value_or(quad.pixels);
    shader_.setWarmUp({resolution, showsNumbers ? SampleType::Uint8 : shape.type, player.view()});
    drawing_ = showsNumbers ? watched : pictureRenderer();
    RETURN_IF_FAILED(player.draw(drawing_, std::move(values), resolution, shape, now));
    if (asked && asked->state() == RemoteRenderer::State::Failed) {
        return asked->errors();
    }
    // Until the new renderer's first picture has come, what was composed of the old one stays.
    if (!player.preview().wasDrawnBy(drawing_)) {
        return {};
    }
    showingWatch_ = showsNumbers;
    if (raw) {
        scale_.components = componentsOf(watched);
    }
    if (inspector.readings() != nullptr) {
        scale_.range = inspector.readings()->range;
    }
    composed_ = false;
    if (overPicture) {
        return drawContoursOf(watched, shape.pixels);
    }
    levels_.reset();
    return shape.type == SampleType::Float32 || comparing() ? compose(shape) : Status{};
}

Status Viewer::drawContoursOf(const SharedRenderer& watched, Size pixels) {
    Preview& levels = levels_ ? *levels_ : levels_.emplace();
    Status drawn = levels.update(watched, *player.preview().shown(),
                                 {.pixels = pixels, .type = SampleType::Float32, .corner = quad_.corner});
    if (drawn && levels.picture() != nullptr) {
        DisplayOptions options = displayOptions();
        options.scale = scale_;
        options.overPicture = true;
        drawn = display_.draw(levels.picture()->texture(), player.preview().picture()->texture(), options, pixels);
        composed_ = static_cast<bool>(drawn);
    }
    return drawn;
}

Status Viewer::compose(const PreviewShape& shape) {
    const gl::RenderTarget* values = player.preview().picture();
    const gl::RenderTarget* other = values;
    if (comparing()) {
        FrameInputs inputs = player.preview().shown()->inputs;
        inputs.shownPass.reset();
        const SampleType type = held_->scale.components > 0 ? SampleType::Float32 : shape.type;
        if (Status drawn = held_->preview.update(held_->renderer, {inputs, held_->values}, {shape.pixels, type});
            !drawn) {
            return drawn;
        }
        other = held_->preview.picture() != nullptr ? held_->preview.picture() : values;
    }
    DisplayOptions options = displayOptions();
    if (comparing() && held_->scale.components != options.scale.components) {
        for (const auto& [picture, scale, colouring] : {std::tuple{&other, held_->scale, &held_->colourings[0]},
                                                        {&values, options.scale, &held_->colourings[1]}}) {
            if (Status drawn =
                    colouring->draw((*picture)->texture(), (*picture)->texture(), {.scale = scale}, shape.pixels);
                !drawn) {
                return drawn;
            }
            *picture = colouring->picture();
        }
        options.scale = {};
    }
    Status drawn = display_.draw(values->texture(), other->texture(), options, shape.pixels);
    composed_ = static_cast<bool>(drawn);
    return drawn;
}

const gl::RenderTarget* Viewer::picture() const {
    return composed_ ? display_.picture() : player.preview().picture();
}

SharedRenderer Viewer::measuredRenderer() const {
    if (showingWatch_) {
        return drawing_;
    }
    // A run with feedback can only be measured in the process that draws it.
    if (shader_.renderer()->sketch().hasFeedback()) {
        return drawing_ == shader_.renderer() ? drawing_ : nullptr;
    }
    if (const SharedRenderer watched = watchedRenderer()) {
        return onceCompiled(watched);
    }
    // A software driver compiles again for a target of floats, and the picture would stand still meanwhile.
    if (shader_.renderer()->compileTook() < noticeableCompile) {
        return drawing_;
    }
    const Result<SharedRenderer>& apart = shader_.forMeasuring();
    return apart ? onceCompiled(*apart) : nullptr;
}

Status Viewer::measure(Instant now) {
    const Preview& preview = player.preview();
    if (settings.repeats && preview.shown() && !preview.rough() &&
        std::exchange(seamEdition_, preview.edition()) != preview.edition()) {
        seam_ = seamScore(*preview.images().front());
    }
    if (!shader_.renderer() || !(quad_.inspectorOpen || showingWatch_)) {
        inspector.clear();
        return {};
    }
    const SharedRenderer renderer = preview.wasDrawnBy(drawing_) ? measuredRenderer() : nullptr;
    if (!renderer) {
        inspector.pause();
        return {};
    }
    scale_.components = componentsOf(renderer);
    Inspector::Subject subject{renderer, *preview.shown(), nullptr, scale_.components > 0 ? scale_.components : 4,
                               preview.edition()};
    if (renderer->sketch().watched && !showingWatch_) {
        subject.moment.inputs.stageOutput = StageOutput::Numbers;
    } else if (renderer == drawing_ && renderer->sketch().passes[0].buffered) {
        subject.run = &preview;
    }
    return inspector.update(subject, !player.moving(), now);
}

bool Viewer::moving() const {
    return player.moving() || inspector.behind() || (levels_ && levels_->behind()) ||
           (comparing() && held_->preview.behind());
}

} // namespace noiselab
