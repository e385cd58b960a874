#pragma once

#include "glsl/preprocess/lexer.hpp"

#include <array>
#include <optional>

namespace noiselab::glsl {

enum class Dialect : std::uint8_t { Desktop, WebGl1, WebGl2, GlslViewer, ThreeJs, Shadertoy };

struct DialectFacts {
    Dialect dialect;
    /// The value that `--dialect` takes.
    std::string_view id;
    std::string_view title;
    /// The version that the host assumes for a file without `#version`.
    int version;
    bool es;
    /// What the host puts before the shader.
    std::string_view macros;
};

inline constexpr std::array<DialectFacts, 6> dialects{{
    {Dialect::Desktop, "desktop", "Desktop GLSL", 330, false, ""},
    {Dialect::WebGl1, "webgl1", "WebGL 1", 100, true, ""},
    {Dialect::WebGl2, "webgl2", "WebGL 2", 300, true, ""},
    {Dialect::GlslViewer, "glslviewer", "Book of Shaders / glslViewer", 100, true, ""},
    {Dialect::ThreeJs, "threejs", "three.js", 300, true, "#define pc_fragColor gl_FragColor\n"},
    {Dialect::Shadertoy, "shadertoy", "Shadertoy", 300, true, "#define HW_PERFORMANCE 1\n"},
}};

[[nodiscard]] inline const DialectFacts& factsOf(Dialect dialect) {
    return dialects.at(static_cast<std::size_t>(dialect));
}

[[nodiscard]] std::optional<Dialect> dialectNamed(std::string_view id);

struct Version {
    int number = 330;
    bool es = false;
};

/// What a file's own tokens say about where it came from.
struct Clues {
    std::optional<Version> version;
    bool shadertoyNames = false;
    bool viewerNames = false;
    bool threeNames = false;
    bool threeChunks = false;
    bool webGl1Output = false;

    void gather(Tokens tokens);
    [[nodiscard]] Dialect dialect() const;
};

/// `#define` lines for what the host predefines.
[[nodiscard]] std::string hostMacros(Dialect dialect, Version version);

} // namespace noiselab::glsl
