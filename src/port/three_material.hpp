#pragma once

#include "port/port.hpp"

namespace noiselab::port {

/// A uniform that the page sets at each frame.
struct ThreeBuiltIn {
    std::string uniform;
    /// What the page's script calls the value.
    std::string_view source;
    std::size_t components = 1;
};

/// The parts of a three.js ShaderMaterial. The names are those in the exported code.
struct ThreeMaterial {
    std::string vertexShader;
    std::string fragmentShader;
    /// Each control's name, and its value in JavaScript.
    std::vector<std::pair<std::string, std::string>> values;
    std::vector<ThreeBuiltIn> builtIns;
    std::vector<std::pair<std::string, const Binding*>> samplers;
};

[[nodiscard]] Result<ThreeMaterial> materialOf(const Pass& pass, const Parameters& values, Diagnostics& warnings);

} // namespace noiselab::port
