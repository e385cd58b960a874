#include "debugger/draw/instrumented_pass.hpp"

#include "debugger/results/previews.hpp"
#include "gl/driver.hpp"
#include "glsl/translate/instrumented.hpp"

#include <algorithm>

namespace noiselab {

Result<InstrumentedPass> InstrumentedPass::create(const Renderer& renderer, std::size_t pass,
                                                  glsl::Instrument instrument, const FileReader& files) {
    const Sketch& sketch = renderer.sketch();
    if (sketch.watched) {
        return error("watched", "a shader cannot be traced or profiled while it draws a watch");
    }
    // The stage is drawn after every buffer, even if it only shows one.
    const bool readsStage = instrument.kind == glsl::InstrumentKind::MeshInputs;
    InstrumentedPass made{.index = readsStage ? sketch.passes.size() : pass,
                          .onMesh = readsStage || runsOnMesh(sketch, pass)};
    instrument.cutsOut = made.onMesh && sketch.stage->cutout;
    for (const Pass* plain : made.onMesh ? passesOfStage(sketch) : std::vector{&sketch.passes[pass]}) {
        auto translated = glsl::translateInstrumented(plain->shader, instrument, made.legend, files);
        RETURN_IF_FAILED(translated);
        made.facts.push_back(translated->facts);
        made.sources.push_back(std::make_shared<const Pass>(
            Pass{plain->name, std::move(translated->shader), plain->bindings, plain->buffered, plain->size}));
        auto compiled = renderer.compileVariant(*made.sources.back());
        if (!compiled) {
            const Diagnostic& cause = compiled.firstError();
            return error("cannot-instrument", "the driver refused the code that we added to record this shader: {}",
                         cause.message)
                .at(cause.location);
        }
        made.compiled.push_back(std::move(*compiled));
        ++instrument.part;
    }
    return made;
}

InstrumentDrawer::InstrumentDrawer(const Renderer& renderer, const InstrumentedPass& pass, const DebugFrame& frame)
    : renderer_(renderer), pass_(pass), frame_(frame), buffers_(frame.buffers.before(pass.index)),
      size_(pass.sources.front()->buffered ? buffers_.latest(pass.index).size() : frame.inputs.size) {
    gl::resetState();
}

StageFrame InstrumentDrawer::stageFrame() const {
    return {buffers_, frame_.inputs, renderer_.controls(), frame_.parameters, only_};
}

void InstrumentDrawer::set(std::string_view name, std::span<const double> components) const {
    for (const CompiledPass& part : pass_.compiled) {
        part.program().use();
        part.program().set(name, components);
    }
}

void InstrumentDrawer::draw(const InstrumentQuery& query, const gl::RenderTarget& target, Size pixels,
                            Rect tile) const {
    set(glsl::queryUniform, query);
    if (pass_.onMesh) {
        renderer_.stage()->drawNumbers(stageFrame(), pass_.compiled, target, pixels, tile);
        return;
    }
    target.bind(tile.size);
    pass_.compiled.front().draw(buffers_, frame_.inputs, renderer_.controls(), frame_.parameters, size_, pixels, tile);
}

Result<FloatPixel> InstrumentDrawer::drawPixel(const InstrumentQuery& query, Size pixels, int x, int y) const {
    return readPixel(x, y, [&](const gl::RenderTarget& target, Rect tile) { draw(query, target, pixels, tile); });
}

Status InstrumentDrawer::drawAll(const InstrumentQuery& query, Size pixels,
                                 const std::function<void(std::span<const float>)>& take) const {
    // A band is short enough for a GPU's watchdog. It starts at an even row, because derivatives use 2x2 pixels.
    constexpr int bandPixels = 1 << 18;
    const int bandRows = std::min(pixels.height, std::max(2, bandPixels / pixels.width / 2 * 2));
    const auto target = floatTarget({pixels.width, bandRows});
    RETURN_IF_FAILED(target);
    for (int bottom = 0; bottom < pixels.height; bottom += bandRows) {
        const Size band{pixels.width, std::min(bandRows, pixels.height - bottom)};
        draw(query, *target, pixels, {0, bottom, band});
        Image rows(band, target->texture().format());
        target->readInto(rows, band);
        take(rows.samples<float>());
    }
    return {};
}

void InstrumentDrawer::drawCells(const InstrumentQuery& query, std::size_t part, const gl::RenderTarget& target,
                                 Rect tile) const {
    const CompiledPass& pass = pass_.compiled[part];
    const auto cover = [&] {
        pass.program().set(glsl::queryUniform, query);
        target.bind(target.size());
        pass.program().drawOverViewport();
    };
    if (pass_.onMesh) {
        renderer_.stage()->withUniformsOf(part, stageFrame(), pass, tile, cover);
        return;
    }
    const BoundPass bound =
        pass.use(buffers_, frame_.inputs, renderer_.controls(), frame_.parameters, size_, size_, tile);
    cover();
}

Diagnostics InstrumentDrawer::takeWarnings() const {
    for (const CompiledPass& part : pass_.compiled) {
        if (const auto& limit = part.shader().reportedLoopLimit; limit && buffers_.cutLoops().take() != 0) {
            Diagnostic stopped = glsl::loopsCutShort(*limit);
            stopped.severity = Severity::Warning;
            return {stopped};
        }
    }
    return {};
}

Result<gl::RenderTarget> floatTarget(Size size) {
    if (size.width < 1 || size.height < 1) {
        return error("no-pixels", "cannot draw {}x{} pixels", size.width, size.height);
    }
    return gl::RenderTarget::create(size, {.type = SampleType::Float32});
}

Result<FloatPixel> readPixel(int x, int y, const std::function<void(const gl::RenderTarget&, Rect)>& draw) {
    const auto target = floatTarget({2, 2});
    RETURN_IF_FAILED(target);
    draw(*target, {x - x % 2, y - y % 2, target->size()});
    const Image drawn = target->read();
    FloatPixel pixel{};
    const std::size_t index = x % 2 + 2 * (y % 2);
    std::ranges::copy(drawn.samples<float>().subspan(4 * index, 4), pixel.begin());
    return pixel;
}

} // namespace noiselab
