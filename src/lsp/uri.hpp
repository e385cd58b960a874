#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace noiselab::lsp {

/// Empty unless it is the `file:` URI of a local file.
[[nodiscard]] std::optional<std::filesystem::path> pathOfUri(std::string_view uri);

/// `path` must be absolute.
[[nodiscard]] std::string uriOfPath(const std::filesystem::path& path);

} // namespace noiselab::lsp
