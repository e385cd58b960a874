#pragma once

#include "sketch/parameters.hpp"
#include "sketch/sketch.hpp"
#include "sketch/stage_view.hpp"

namespace noiselab {

/// What only the driver can tell about a sketch.
struct DriverFacts {
    /// Of the controls whose initialisers we cannot work out.
    Parameters defaults;
    /// The built-in uniforms that can change the picture.
    std::set<glsl::HostValue> used;
    bool usesKeyboard = false;
    /// The index of a pass, and the name of a sampler that it never reads.
    std::set<std::pair<std::size_t, std::string>> unsampled;
};

/// A sketch with what the driver said about it. It needs no GL.
class CompiledSketch {
public:
    [[nodiscard]] const Sketch& sketch() const { return *sketch_; }
    /// For a worker, which must not hold a Renderer.
    [[nodiscard]] const std::shared_ptr<const Sketch>& sharedSketch() const { return sketch_; }
    [[nodiscard]] const DriverFacts& facts() const { return facts_; }

    /// The sketch's controls, with the defaults that only the driver could work out.
    [[nodiscard]] const std::vector<glsl::Control>& controls() const { return controls_; }

    /// Whether the picture can depend on this input.
    [[nodiscard]] bool uses(glsl::HostValue value) const { return facts_.used.contains(value); }
    [[nodiscard]] bool usesKeyboard() const { return facts_.usesKeyboard; }
    /// A turntable counts: that of `view`, or else the shader's own.
    [[nodiscard]] bool movesWithTime(const std::optional<StageView>& view = {}) const;

    /// Whether this has the controls of `other` and draws alike: true after a save that changed only plain comments.
    [[nodiscard]] bool drawsSameAs(const CompiledSketch& other) const;

protected:
    /// Also clears `Binding::sampled` in the sketch, where the facts say so.
    void adopt(const std::shared_ptr<Sketch>& sketch, DriverFacts facts);

private:
    std::shared_ptr<const Sketch> sketch_;
    DriverFacts facts_;
    std::vector<glsl::Control> controls_;
};

/// Whether the driver is given the same programs, pictures and meshes for both, so that one is quick to make from the
/// other.
[[nodiscard]] bool compileAlike(const Sketch& one, const Sketch& other);

} // namespace noiselab
