#pragma once

#include "glsl/service/description.hpp"

namespace noiselab::glsl::service {

struct LibraryName {
    std::string name;
    /// What to include for it, such as `noiselab/perlin.glsl`.
    std::string include;
    Description description;
};

/// The noise library's public names. Load it once, and share it among analyses.
struct LibraryIndex {
    std::vector<LibraryName> names;
    std::vector<std::string> functionNames;
    /// The whole library.
    std::shared_ptr<const Reading> reading;
};

/// `folder` is the shipped `shaders/` folder. The index is empty if the library is not there.
[[nodiscard]] std::shared_ptr<const LibraryIndex> loadLibraryIndex(const std::filesystem::path& folder,
                                                                   const FileReader& files);

/// Whether the library keeps a name of this form to itself.
[[nodiscard]] bool isInternalName(std::string_view name);

} // namespace noiselab::glsl::service
