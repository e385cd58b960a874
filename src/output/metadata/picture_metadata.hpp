#pragma once

#include "image/png_chunks.hpp"
#include "output/metadata/run_metadata.hpp"
#include "output/metadata/shader_sources.hpp"
#include "output/request/export_request.hpp"

namespace noiselab {

/// What a PNG carries about how it was made. People publish these files, so no name in it has a folder.
struct PictureMetadata {
    /// The id of a shipped shader. Otherwise `file` names the user's.
    std::string lesson;
    std::string file;
    std::string fingerprint;
    /// A hash of the hints in the shader's comments. Version 1 has none.
    std::string hintsFingerprint;
    /// A hash of each sampler's picture, and of the mesh. Version 1 has none.
    Settings assetFingerprints;
    /// The embedded sources, if the user asked for them. `file` is one of them.
    FlatSources sources;

    std::optional<glsl::Dialect> dialect;
    std::vector<std::string> defines;
    TextureChoices textures;
    std::optional<glsl::Watch> watch;
    StageChoice stage;
    /// Every control's value, so that a later change of a default does not change the picture.
    Settings values;

    Size size;
    Settings inputs;
    int depth = 8;
    Channels channels = Channels::Rgb;
    int supersample = 1;
    std::optional<glsl::Range> range;
    std::vector<PastChange> run;
    /// Feedback was played in the window, and what the user did meanwhile is not in `run`.
    bool playedLive = false;
};

[[nodiscard]] PictureMetadata metadataOf(const CompiledSketch& shader, const ExportRequest& request);

[[nodiscard]] PngText toPngText(const PictureMetadata& metadata);

/// Trusts nothing in `png`: a name with a folder in it, or a number out of range, is an error.
[[nodiscard]] Result<PictureMetadata> readMetadata(std::string_view png);

} // namespace noiselab
