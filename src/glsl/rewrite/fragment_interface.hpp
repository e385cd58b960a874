#pragma once

#include "glsl/rewrite/colour_output.hpp"
#include "glsl/syntax/basic_type.hpp"

#include <set>

namespace noiselab::glsl {

/// A vec4 that the renderer sets: the tile's origin, then the size of the whole picture.
inline constexpr std::string_view tileUniform = "nlab_tile";
/// A vec2 that the renderer sets: the size of a drawn pixel, in pixels of the picture. It is 1 except in previews.
inline constexpr std::string_view pixelSizeUniform = "nlab_pixelSize";
/// The whole picture's `gl_FragCoord`, in any tile.
inline constexpr std::string_view fragCoordName = "nlab_gl_FragCoord";
/// What `gl_TexCoord` is renamed to.
inline constexpr std::string_view texCoordName = "nlab_texCoord";

/// Text to go around a shader.
struct Wrapping {
    std::string before;
    /// Statements for the start of the real `main`.
    std::string setUp;
    /// Statements for the end of the real `main`.
    std::string finish;
};

/// The quad's vertex shader passes the tile and the pixel size to the fragment shader, because llvmpipe reads a flat
/// input much faster than a uniform.
[[nodiscard]] Wrapping quadVertexWrapping();

using Varyings = std::set<std::string, std::less<>>;

/// What a fragment shader on a mesh is given.
struct MeshSurface {
    /// What the vertex shader sets.
    const Varyings& varyings;
    /// If true, gl_FragCoord is the position in a picture that UV wraps round the mesh, and not on the screen.
    bool wrapped = false;
};

struct InputValue {
    /// What to construct the input's type from.
    std::string expression;
    /// No host is known to use the name.
    bool guessed = false;
};

/// What a fragment shader's input holds when no vertex shader sets it. `uv` is an expression for a vec2.
[[nodiscard]] InputValue inputValue(std::string_view name, BasicType type, std::string_view uv, bool onMesh);

/// How a shader counts its pixels, if it declares `gl_FragCoord` again with a layout.
struct PixelConvention {
    bool originAtTop = false;
    bool wholeCentres = false;

    /// `position` is an expression for the usual `gl_FragCoord`, and `height` one for the picture's height.
    [[nodiscard]] std::string applyTo(std::string position, std::string_view height) const;
    /// The declaration is empty for the default convention.
    [[nodiscard]] std::string declaration() const;
    bool operator==(const PixelConvention&) const = default;
};

[[nodiscard]] PixelConvention pixelConventionOf(const Code& code);

/// Whether UV is the shader's only input.
[[nodiscard]] bool takesOnlyUv(const Code& code);

/// Declares `texCoordName`. `uv` is an expression for a vec2.
[[nodiscard]] std::string texCoordDeclaration(std::string_view uv);

/// Gives the shader's inputs their values on a flat quad, and connects its colour to an output. Inputs are computed
/// from the pixel's position, not interpolated, so that they are the same to the last bit however a picture is tiled.
/// With a `mesh`, they come from the vertex shader instead, or else from the mesh's surface.
[[nodiscard]] Wrapping connectFragment(Code& code, const ColourOutput& colour, bool usesTexCoord,
                                       const MeshSurface* mesh, Diagnostics& warnings);

} // namespace noiselab::glsl
