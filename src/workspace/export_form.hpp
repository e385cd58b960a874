#pragma once

#include "workspace/workspace.hpp"

namespace noiselab {

/// What the export dialog asks, besides the size and the folder, which are saved.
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
    bool replaces = false;

    [[nodiscard]] bool moves() const { return format->video || sequence; }
};

struct PlannedExport {
    Renderer renderer;
    ExportRequest request;
    ExportPlan plan;
    /// A file of that name is there already.
    bool exists = false;
};

[[nodiscard]] std::filesystem::path pictureFolder(const PictureSettings& settings);

/// The size that an export would have.
[[nodiscard]] Size pictureSize(Workspace& workspace);
/// Typing a width leaves the quad's shape; a height alone keeps it.
void setPictureSize(Workspace& workspace, std::optional<int> width, std::optional<int> height);

[[nodiscard]] std::string usualExportName(const Subject& subject);
/// A name for the open shader's next export that no file has.
[[nodiscard]] std::string freshExportName(Workspace& workspace, const ExportForm& form);

/// What the form asks for, of the moment that the quad shows.
[[nodiscard]] Result<PlannedExport> planFrom(Workspace& workspace, const ExportForm& form);
void startExport(Workspace& workspace, PlannedExport planned);
[[nodiscard]] std::string commandFor(Workspace& workspace, const PlannedExport& planned);

/// Starts to save a PNG of what the quad shows now, under a name that overwrites nothing.
void savePicture(Workspace& workspace);

} // namespace noiselab
