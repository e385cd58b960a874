#pragma once

#include "sketch/load.hpp"

namespace noiselab {

/// Files' bytes by their names, which have no folder.
using FlatSources = std::map<std::string, std::string, std::less<>>;

/// The file that a sketch was opened by.
[[nodiscard]] const glsl::SourceText& entryOf(const Sketch& sketch);

/// A lesson's id, or `bake`. Empty for a user's own shader.
[[nodiscard]] std::string shippedIdOf(const Sketch& sketch);
[[nodiscard]] std::filesystem::path shippedShader(std::string_view id);

/// The entry and the user's own includes and passes, as they were when the sketch was loaded. Folders are removed from
/// the paths in them, so that they work from one folder and do not reveal the user's folders.
[[nodiscard]] FlatSources flattenSources(const Sketch& sketch, const glsl::IncludePaths& paths,
                                         const FileReader& files);

/// A hash of the user's own code. It does not depend on comments, layout or the files' paths.
[[nodiscard]] std::string fingerprintOf(const Sketch& sketch);

/// A hash of the hints that set buffer sizes, instances and the backdrop. Values and pictures do not count.
[[nodiscard]] std::string hintsFingerprintOf(const Sketch& sketch);

/// No sampler has this name.
inline constexpr std::string_view meshFingerprintKey = "@mesh";

/// A checksum of the file that each sampler reads, by its key, and of the OBJ. A built-in picture has its name.
[[nodiscard]] std::map<std::string, std::string, std::less<>> assetFingerprintsOf(const Sketch& sketch);

/// The choices that name a sampler of `sketch`. The window keeps the others, in case their samplers come back.
[[nodiscard]] TextureChoices choicesInUse(TextureChoices choices, const Sketch& sketch);

} // namespace noiselab
