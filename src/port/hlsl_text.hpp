#pragma once

#include <map>
#include <span>
#include <string>

namespace noiselab::port {

/// Words that HLSL or Unity's headers reserve, and that GLSL allows as names.
[[nodiscard]] std::span<const std::string_view> hlslWords();

/// A pixel shader from SPIRV-Cross, turned into code that another shader can include.
struct HlslLibrary {
    /// The code has no entry point. Its uniforms are static variables, and `frag_main` draws.
    std::string text;
    /// The type of each uniform, by name.
    std::map<std::string, std::string, std::less<>> uniforms;
};

/// Every global name gets `prefix`, so that one shader can use two exports. Samplers get the names by which Unity
/// pairs them with their textures.
[[nodiscard]] HlslLibrary asLibrary(std::string_view shader, std::string_view prefix);

} // namespace noiselab::port
