#pragma once

#include "sketch/mesh_stage.hpp"

namespace noiselab {

/// What the user chose for a sampler. Whatever is left empty stays as the shader has it.
struct TextureChoice {
    /// A picture's path, or a built-in picture's name.
    std::string source;
    std::optional<Filter> filter;
    std::optional<Wrap> wrap;

    bool operator==(const TextureChoice&) const = default;
};

/// By `Binding::key`, or by a sampler's name for every pass in which it does not read a buffer.
using TextureChoices = std::map<std::string, TextureChoice, std::less<>>;

struct LoadOptions {
    glsl::TranslateOptions glsl;
    TextureChoices textures;
    /// Draws this variable in place of the picture.
    std::optional<glsl::Watch> watch;
    StageChoice stage;
};

inline constexpr int maxReadsInOneLoad = 50'000;
inline constexpr std::size_t maxBytesInOneLoad = std::size_t{2} << 30;

/// Reads a shader with all its includes, passes, pictures and meshes, only through `files`, which the sketch keeps a
/// copy of. Pictures and meshes whose bytes are the same as in `previous` are not decoded again. It needs no GL, and
/// may run on any thread.
[[nodiscard]] Result<Sketch> loadSketch(const std::filesystem::path& entry, const LoadOptions& options,
                                        const FileReader& files, const Sketch* previous = nullptr);

/// An error if a choice names no sampler of `sketch`.
Status checkTextureNames(const TextureChoices& choices, const Sketch& sketch);

} // namespace noiselab
