#pragma once

#include "sketch/sketch.hpp"

namespace noiselab {

/// What a shader's own files say that a sampler reads, before any picture is opened.
struct Wire {
    /// Exactly one of these three is given: another pass's id, a picture's path or built-in name, or a refusal,
    /// which stands unless the user chooses a texture.
    std::string pass;
    std::string picture;
    std::optional<Diagnostic> refusal;

    /// A built-in picture to use, with a warning, when `picture` is missing.
    std::string_view standIn;
    Sampling sampling;
    Location location;
};

struct PassPlan {
    /// What wires call it.
    std::string id;
    std::string name;
    glsl::Translation shader;
    std::map<std::string, Wire> wires;
    BufferSize size;
};

/// The passes of a sketch in drawing order, as one host's conventions give them.
struct SketchPlan {
    std::vector<PassPlan> passes;
    /// Passes come from different texts, so equal sampler names are unrelated.
    bool samplersPerPass = false;
    Diagnostics warnings;
};

} // namespace noiselab
