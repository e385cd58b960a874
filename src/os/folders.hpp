#pragma once

#include <filesystem>

namespace noiselab {

/// A file or folder that ships with the program: under `shaders`, `assets` or `fonts`. It is found from where the
/// program is, in a build or in an installed tree, so that either can be moved.
[[nodiscard]] std::filesystem::path shippedPath(const std::filesystem::path& name);

[[nodiscard]] std::filesystem::path homeFolder();

/// As the desktop names them in `user-dirs.dirs`, such as `~/图片`. They may not exist yet.
[[nodiscard]] std::filesystem::path picturesFolder();
[[nodiscard]] std::filesystem::path documentsFolder();

/// Where the program keeps what it remembers between runs. It may not exist yet.
[[nodiscard]] std::filesystem::path stateFolder();

/// `~/a` for a path under the home folder, for showing.
[[nodiscard]] std::string abbreviateHome(const std::filesystem::path& path);

/// The reverse, for a path that the user typed.
[[nodiscard]] std::filesystem::path expandHome(std::string_view typed);

/// Whether `path`, once links are followed, is somewhere under `folder`.
[[nodiscard]] bool liesWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace noiselab
