#pragma once

#include <map>
#include <span>
#include <string>

namespace noiselab::port {

/// Words that HLSL, or Unity's headers, take and GLSL leaves free.
[[nodiscard]] std::span<const std::string_view> hlslWords();

/// A pixel shader of SPIRV-Cross's, as code for another shader to include.
struct HlslLibrary {
    /// Without its entry point. Its uniforms are static variables, and `frag_main` draws.
    std::string text;
    /// The type of each uniform, by name.
    std::map<std::string, std::string, std::less<>> uniforms;
};

/// Every global name gets `prefix`, so that two exports can meet in one shader. Samplers get the names by which Unity
/// pairs them with their textures.
[[nodiscard]] HlslLibrary asLibrary(std::string_view shader, std::string_view prefix);

} // namespace noiselab::port
