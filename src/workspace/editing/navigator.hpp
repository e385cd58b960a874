#pragma once

#include "workspace/editing/analyser.hpp"

namespace noiselab {

/// A place that names something, as a list shows it.
struct Usage {
    glsl::service::Place place;
    /// Its `sourceLine` has the line, and its column and length tell where the name is in that.
    Location location;
};

/// Follows names through the shader's files, and remembers the way back. Offsets are in the editor's shown text.
class Navigator {
public:
    Navigator(Editor& editor, Analyser& analyser) : editor_(editor), analyser_(analyser) {}

    Status goToDefinition(std::size_t offset);
    [[nodiscard]] Result<std::vector<Usage>> referencesAt(std::size_t offset);
    void goTo(const glsl::service::Place& place);
    /// Returns to where the last jump began.
    void goBack();

private:
    struct Origin {
        std::filesystem::path file;
        std::size_t offset = 0;
        /// Of that file's buffer.
        int revision = 0;
    };

    Editor& editor_;
    Analyser& analyser_;
    std::vector<Origin> origins_;
    /// The shader that the origins belong to.
    std::filesystem::path entry_;
};

/// Shows the file that has this real path, under the name that the shader reads it by.
void showRealFile(Editor& editor, const std::filesystem::path& realPath);

} // namespace noiselab
