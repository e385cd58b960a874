#pragma once

#include "workspace/editing/open_texts.hpp"

namespace noiselab {

/// Copies a shader, and the vertex shader beside it if there is one, with any unsaved edits. It takes the first name
/// like `to` that overwrites nothing, and returns that.
Result<std::filesystem::path> copyShader(const std::filesystem::path& from, const std::filesystem::path& to,
                                         OpenTexts& texts);

/// Calls `copyShader`, then removes the original files. Fails while any open text is in conflict with the disk.
Result<std::filesystem::path> moveShader(const std::filesystem::path& from, const std::filesystem::path& to,
                                         OpenTexts& texts);

/// `wanted`, or else the first free name of `name-2.frag`, `name-3.frag`... Its vertex shader's name must be free too.
[[nodiscard]] std::filesystem::path freeName(const std::filesystem::path& wanted);

/// Checks a name that the user typed. Adds `extension` if the name has none, and fails if it is empty or taken.
Status checkNewName(std::filesystem::path& path, std::string_view extension);

} // namespace noiselab
