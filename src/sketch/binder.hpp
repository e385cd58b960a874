#pragma once

#include "sketch/load.hpp"
#include "sketch/pass_plan.hpp"
#include "sketch/picture_shelf.hpp"

namespace noiselab {

/// Turns a plan's wires, and the user's choices over them, into bindings, opening the pictures that they name.
class Binder {
public:
    Binder(const SketchPlan& plan, const TextureChoices& choices, PictureShelf& pictures, Diagnostics& warnings)
        : plan_(plan), choices_(choices), pictures_(pictures), warnings_(warnings) {}

    /// Whether the pictures of all the plan's passes would fit in memory.
    Status expectPictures();

    /// Takes the shader out of `pass`.
    [[nodiscard]] Result<Pass> bindAll(PassPlan& pass, bool buffered);

private:
    [[nodiscard]] std::string keyOf(const PassPlan& pass, const glsl::Sampler& sampler) const;
    [[nodiscard]] Wire wireFor(const PassPlan& pass, const glsl::Sampler& sampler) const;
    [[nodiscard]] Result<Binding> bind(const PassPlan& pass, const glsl::Sampler& sampler);
    [[nodiscard]] Binding unassigned(const PassPlan& pass, const glsl::Sampler& sampler, Binding binding);
    [[nodiscard]] Binding standIn(const Wire& wire, Binding binding);

    const SketchPlan& plan_;
    const TextureChoices& choices_;
    PictureShelf& pictures_;
    Diagnostics& warnings_;
};

} // namespace noiselab
