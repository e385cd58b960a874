#include "debugger/results/previews.hpp"

#include "glsl/translate/instrumented.hpp"
#include "sketch/mesh_stage.hpp"

namespace noiselab {

bool runsOnMesh(const Sketch& sketch, std::size_t pass) {
    return sketch.stage && !sketch.passes[pass].buffered;
}

std::vector<const Pass*> passesOfStage(const Sketch& sketch) {
    std::vector<const Pass*> passes;
    for (const StagePart& part : sketch.stage->parts) {
        passes.push_back(part.pass ? &*part.pass : &sketch.passes.back());
    }
    return passes;
}

Result<std::vector<glsl::PreviewLine>> previewLinesOf(const Sketch& sketch, std::size_t pass, const FileReader& files) {
    glsl::Legend legend;
    for (const Pass* part : runsOnMesh(sketch, pass) ? passesOfStage(sketch) : std::vector{&sketch.passes[pass]}) {
        RETURN_IF_FAILED(glsl::translateInstrumented(part->shader, {glsl::InstrumentKind::Previews}, legend, files));
    }
    return std::move(legend.previews);
}

} // namespace noiselab
