#include "debugger/draw/tracer.hpp"

#include "base/unreached.hpp"

#include <algorithm>

namespace noiselab {
namespace {

/// Every cell runs all of the pixel's records to keep one, so the work grows with the square of a trace's length. This
/// many records in all take llvmpipe a few seconds.
constexpr double maxRecordsRun = 8e9;

bool blendsDetail(const Binding& binding) {
    const Sampling& sampling = binding.sampling;
    return sampling.filter == Filter::Mipmap || sampling.magnify.value_or(sampling.filter) != sampling.filter;
}

PixelPlace pixelAtShare(double across, double up, Size size) {
    const auto along = [](double share, int edge) {
        return share > 0 ? static_cast<int>(std::min(share * edge, edge - 1.0)) : 0;
    };
    return {along(across, size.width), along(up, size.height)};
}

class Tracer {
public:
    Tracer(const Renderer& renderer, const InstrumentedPass& recorder, const InstrumentedPass* meshInputs,
           const DebugFrame& frame, const TraceRequest& request)
        : renderer_(renderer), recorder_(recorder), meshInputs_(meshInputs), frame_(frame), request_(request),
          drawer_(renderer, recorder, frame), trace_{.table = recorder.legend.table, .pixel = request.pixel} {}

    Result<Trace> run() {
        RETURN_IF_FAILED(findPixel());
        if (trace_.end == TraceEnd::Uncovered) {
            return std::move(trace_);
        }
        const glsl::InstrumentFacts& facts = recorder_.facts[part_];
        const bool needsNeighbours =
            facts.takesDerivatives ||
            (facts.choosesDetail && std::ranges::any_of(recorder_.sources[part_]->bindings, blendsDetail));
        cellEdge_ = needsNeighbours ? 2 : 1;
        if (recorder_.onMesh) {
            RETURN_IF_FAILED(pinInputs());
        }
        RETURN_IF_FAILED(record());
        RETURN_IF_FAILED(compareWithPicture());
        trace_.warnings = warningsAbout(trace_);
        appendNew(trace_.warnings, drawer_.takeWarnings());
        return std::move(trace_);
    }

private:
    /// `derivative` is 0 for the words themselves, 1 for their change along x, and 2 for that along y.
    [[nodiscard]] Result<FloatPixel> drawInputs(double firstOfFour, int derivative) const {
        InstrumentDrawer drawer(renderer_, *meshInputs_, frame_);
        if (triangle_) {
            drawer.drawOnly(*triangle_);
        }
        return drawer.drawPixel({firstOfFour, static_cast<double>(derivative)}, frame_.inputs.size, request_.pixel.x,
                                request_.pixel.y);
    }

    Status findPixel() {
        const Size size = request_.pixelIsOfPass ? drawer_.size() : frame_.inputs.size;
        const auto [x, y] = request_.pixel;
        if (x < 0 || y < 0 || x >= size.width || y >= size.height) {
            return error("no-pixel", "{},{} is outside a picture of {}x{}", x, y, size.width, size.height);
        }
        if (meshInputs_ == nullptr) {
            trace_.pixel = pixelAtShare((x + 0.5) / size.width, (y + 0.5) / size.height, drawer_.size());
            return {};
        }
        const auto first = drawInputs(0, 0);
        RETURN_IF_FAILED(first);
        const auto [part, triangle, u, v] = *first;
        if (part == unreachedValue) {
            trace_.end = TraceEnd::Uncovered;
        } else if (recorder_.onMesh) {
            part_ = std::min(static_cast<std::size_t>(part), recorder_.compiled.size() - 1);
            triangle_ = {part_, static_cast<std::size_t>(triangle)};
        } else {
            trace_.pixel = pixelAtShare(u, v, drawer_.size());
        }
        return {};
    }

    Status pinInputs() const {
        const gl::Program& program = recorder_.compiled[part_].program();
        for (std::size_t four = 0; 4 * four < recorder_.facts[part_].inputWords; ++four) {
            std::array<FloatPixel, 3> words{};
            for (int derivative = 0; derivative < (cellEdge_ > 1 ? 3 : 1); ++derivative) {
                const auto drawn = drawInputs(static_cast<double>(four), derivative);
                RETURN_IF_FAILED(drawn);
                words.at(derivative) = *drawn;
            }
            program.use();
            for (std::size_t word = 0; word < 4; ++word) {
                program.set(fmt::format("{}[{}]", glsl::pinnedInputsUniform, 4 * four + word),
                            {words[0].at(word), words[1].at(word), words[2].at(word)});
            }
        }
        return {};
    }

    /// Returns four floats for each of `count` cells, from cell `first` on.
    [[nodiscard]] Result<std::vector<float>> drawCells(std::size_t first, std::size_t count) const {
        constexpr std::size_t mostColumns = 128;
        const std::size_t columns = std::min(count, mostColumns);
        const std::size_t rows = (count + columns - 1) / columns;
        const auto target = floatTarget({static_cast<int>(columns) * cellEdge_, static_cast<int>(rows) * cellEdge_});
        RETURN_IF_FAILED(target);
        const PixelPlace inCell{trace_.pixel.x % cellEdge_, trace_.pixel.y % cellEdge_};
        drawer_.drawCells({static_cast<double>(cellEdge_), static_cast<double>(columns), static_cast<double>(first),
                           inCell.x + 2.0 * inCell.y},
                          part_, *target, {trace_.pixel.x - inCell.x, trace_.pixel.y - inCell.y, {2, 2}});
        const Image drawn = target->read();
        std::vector<float> cells;
        for (std::size_t cell = 0; cell < count; ++cell) {
            const std::size_t x = cell % columns * cellEdge_ + inCell.x;
            const std::size_t y = cell / columns * cellEdge_ + inCell.y;
            const auto pixel = drawn.samples<float>().subspan(4 * (y * drawn.size().width + x), 4);
            cells.insert(cells.end(), pixel.begin(), pixel.end());
        }
        return cells;
    }

    Status record() {
        const auto header = drawCells(0, glsl::traceHeaderCells);
        RETURN_IF_FAILED(header);
        std::copy_n(header->begin(), 4, trace_.colour.begin());
        const double made = double{header->at(4)} * 0x1p16 + header->at(5);
        discarded_ = header->at(6) != 0;
        const double affordable = maxRecordsRun / std::max(made, 1.0) / (cellEdge_ * cellEdge_);
        const auto held =
            static_cast<std::size_t>(std::min({made, affordable, static_cast<double>(request_.maxRecords)}));
        if (static_cast<double>(held) < made) {
            trace_.end = TraceEnd::Cut;
        } else if (discarded_) {
            trace_.end = TraceEnd::Discarded;
        }
        constexpr std::size_t cellsAtOnce = 16'384;
        std::vector<float> records;
        for (std::size_t done = 0; done < held; done += cellsAtOnce) {
            const auto cells = drawCells(glsl::traceHeaderCells + done, std::min(cellsAtOnce, held - done));
            RETURN_IF_FAILED(cells);
            records.insert(records.end(), cells->begin(), cells->end());
        }
        appendSteps(records, trace_);
        return {};
    }

    [[nodiscard]] Result<FloatPixel> drawPictureColour() const {
        if (recorder_.onMesh && renderer_.sketch().stage->cutout) {
            // The plain shader would not show what lies behind its clear parts.
            return drawInputs(-1, 0);
        }
        return readPixel(trace_.pixel.x, trace_.pixel.y, [&](const gl::RenderTarget& target, Rect tile) {
            if (const CompiledStage* stage = renderer_.stage(); recorder_.onMesh) {
                stage->drawNumbers({frame_.buffers.before(recorder_.index), frame_.inputs, renderer_.controls(),
                                    frame_.parameters, triangle_},
                                   stage->passes(), target, frame_.inputs.size, tile);
            } else if (recorder_.sources.front()->buffered) {
                frame_.buffers.latest(recorder_.index).copyTo(&target, {-tile.x, -tile.y, drawer_.size()});
            } else {
                renderer_.draw(frame_.buffers.before(recorder_.index), frame_.inputs, frame_.parameters, target, tile);
            }
        });
    }

    Status compareWithPicture() {
        const auto picture = drawPictureColour();
        RETURN_IF_FAILED(picture);
        trace_.pictureColour = *picture;
        if (discarded_) {
            // A discarded pixel leaves what was there: nothing in a picture, and an earlier frame in a buffer.
            trace_.colour = recorder_.sources.front()->buffered ? *picture : FloatPixel{};
        }
        const auto channels = static_cast<std::size_t>(recorder_.facts[part_].colourComponents);
        trace_.match = compareColours(std::span(trace_.colour).first(channels), trace_.pictureColour);
        return {};
    }

    const Renderer& renderer_;
    const InstrumentedPass& recorder_;
    const InstrumentedPass* meshInputs_;
    const DebugFrame& frame_;
    const TraceRequest& request_;
    InstrumentDrawer drawer_;
    Trace trace_;
    /// The part of the stage that covers the pixel.
    std::size_t part_ = 0;
    std::optional<StageTriangle> triangle_;
    /// A cell has 2x2 pixels if the shader takes derivatives, and otherwise one.
    int cellEdge_ = 1;
    bool discarded_ = false;
};

} // namespace

Result<Trace> tracePixel(const Renderer& renderer, const InstrumentedPass& recorder, const InstrumentedPass* meshInputs,
                         const DebugFrame& frame, const TraceRequest& request) {
    return Tracer(renderer, recorder, meshInputs, frame, request).run();
}

} // namespace noiselab
