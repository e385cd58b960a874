#pragma once

#include "workspace/model/model.hpp"

namespace noiselab {

/// The size of the open baked texture or reopened PNG, which does not depend on the quad. Empty for other shaders.
[[nodiscard]] std::optional<Size> fixedSizeOf(Model& model);

/// Empty while the size is fixed.
[[nodiscard]] std::optional<Aspect> aspectOf(Model& model);
void setAspect(Model& model, Aspect aspect);

/// The quad's width over its height; empty when it fills the viewport.
[[nodiscard]] std::optional<double> quadRatioOf(Model& model);

} // namespace noiselab
