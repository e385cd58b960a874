#pragma once

#include "output/metadata/picture_metadata.hpp"

namespace noiselab {

/// All that is needed to draw a PNG's picture again: load `entry` with `withOptions(...)` through `reader(...)`, then
/// draw `parameters` at `inputs(sketch)`.
struct ReopenedPicture {
    std::filesystem::path picture;
    PictureMetadata metadata;
    /// A shipped shader, or a file beside the picture. For an embedded source it is `x.png/name`, which only `reader`
    /// can read.
    std::filesystem::path entry;
    Parameters parameters;

    [[nodiscard]] bool embedded() const { return !metadata.sources.empty(); }

    /// Adds the metadata's dialect, macros, textures, watch and mesh to `own`. The user's own options win.
    [[nodiscard]] LoadOptions withOptions(LoadOptions own) const;

    /// For an embedded source, the reader allows only that source, the shipped library, pictures and meshes beside the
    /// PNG, and those that the user chose. For any other shader, it is the ordinary `readFile`.
    [[nodiscard]] FileReader reader(const TextureChoices& own = {}, const StageChoice& ownStage = {}) const;

    [[nodiscard]] Result<FrameInputs> inputs(const Sketch& sketch) const;

    /// What the user did while feedback played, if anything. The given inputs and values apply to the whole run.
    [[nodiscard]] Result<std::optional<RunHistory>> history(const Moment& last, const Settings& givenInputs = {},
                                                            const Parameters& givenValues = {}) const;

    /// An error if a texture or the mesh that was found is not the one that made the picture, and is not among the
    /// user's `own` choices.
    Status checkAssets(const Sketch& sketch, const LoadOptions& own) const;

    /// Why the picture may not be the same, if there is a reason.
    [[nodiscard]] Diagnostics warnings(const Sketch& sketch) const;
};

/// Whether `reopenPicture` is the way to open this file.
[[nodiscard]] bool mayHaveMetadata(const std::filesystem::path& path);

/// Reads a PNG's metadata. The file is untrusted, so it can name nothing outside its own folder.
[[nodiscard]] Result<ReopenedPicture> reopenPicture(const std::filesystem::path& picture);

} // namespace noiselab
