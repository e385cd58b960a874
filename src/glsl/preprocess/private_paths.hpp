#pragma once

#include "glsl/preprocess/lexer.hpp"

namespace noiselab::glsl {

// People publish what they export, and a folder's name can reveal a client or an unannounced game.

/// Accepts both Unix and Windows paths.
[[nodiscard]] std::string_view withoutFolder(std::string_view path);

/// Returns a comment's text without the folders in paths of pictures, meshes and shaders. Web addresses stay.
/// With `besideSampler`, a comment that ends in a picture's name counts as one path, even if it has spaces.
[[nodiscard]] std::string commentWithoutFolders(const Token& comment, bool besideSampler);

/// Whether a sampler is declared on the line of `comment`, which is one of a file's `tokens`.
[[nodiscard]] bool isBesideSampler(const Token& comment, Tokens tokens);

} // namespace noiselab::glsl
