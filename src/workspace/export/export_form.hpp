#pragma once

#include "workspace/model/model.hpp"

namespace noiselab {

/// What the export dialog asks, besides the usual size and the folder, which are saved.
struct ExportForm {
    /// Without its extension.
    std::string name;
    const FileFormat* format = &fileFormats().front();
    /// A file for each frame.
    bool sequence = false;
    /// The format's default unless given, or if it cannot hold them.
    std::optional<int> depth;
    std::optional<Channels> channels;
    int supersample = 1;
    double seconds = 4;
    double frameRate = 30;
    bool embedSource = false;
    /// The watched variable's raw numbers, in place of the picture.
    bool rawWatch = false;
    std::optional<glsl::Range> range;
    int unityEdge = defaultUnitySize.width;
    /// For a still of a shader with feedback. It is the size of the run on the screen unless given, since another size
    /// grows another pattern.
    std::optional<Size> replaySize;
    bool replaces = false;

    [[nodiscard]] bool moves() const { return format->video || sequence; }
    [[nodiscard]] bool isHeightmap() const { return format->kind == FormatKind::Raw16; }
    [[nodiscard]] bool isForUnity() const { return format->extension == unityExtension; }
};

struct PlannedExport {
    SharedRenderer renderer;
    ExportRequest request;
    ExportPlan plan;
    /// A file of that name is there already.
    bool exists = false;
};

[[nodiscard]] std::filesystem::path pictureFolder(const PictureSettings& settings);

/// The size of an export that has none of its own.
[[nodiscard]] Size usualPictureSize(Model& model);
/// Whether the form asks for one moment of a shader with feedback.
[[nodiscard]] bool isStillOfRun(const Model& model, const ExportForm& form);
[[nodiscard]] Size exportSize(Model& model, const ExportForm& form);
/// Typing a width leaves the quad's shape; a height alone keeps it.
void setPictureSize(Model& model, std::optional<int> width, std::optional<int> height);

[[nodiscard]] std::string usualExportName(const Subject& subject);
/// A name for the open shader's next export that no file has.
[[nodiscard]] std::string freshExportName(Model& model, const ExportForm& form);

/// What the form asks for, of the moment that the quad shows.
[[nodiscard]] Result<PlannedExport> planFrom(Model& model, const ExportForm& form);
void startExport(Model& model, PlannedExport planned);

/// Fails where no command would write the same file, as while the shader has unsaved edits.
[[nodiscard]] Result<std::string> commandFor(Model& model, const PlannedExport& planned);

/// Starts to save a PNG of what the quad shows now, under a name that overwrites nothing.
void savePicture(Model& model);

} // namespace noiselab
