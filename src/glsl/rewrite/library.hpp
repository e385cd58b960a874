#pragma once

#include "glsl/semantics/code.hpp"

namespace noiselab::glsl {

/// Whether `file` lies in the shipped `library` folder.
[[nodiscard]] bool isShipped(const SourceFile& file, const std::filesystem::path& library);

/// For each file of the code: whether it is one that the shader includes from the shipped `library` folder.
[[nodiscard]] std::vector<bool> libraryFilesOf(const Code& code, std::uint16_t entry,
                                               const std::filesystem::path& library);

/// Whether `function` comes wholly from the library, and is no entry point. `inLibrary` is from `libraryFilesOf`.
[[nodiscard]] bool isLibraryFunction(const Code& code, const Function& function, const std::vector<bool>& inLibrary);

/// Removes the shipped library's functions that no other code needs, because Mesa compiles all that it is given.
/// The user's own stay, so that their errors are reported.
void dropUnusedLibrary(Code& code, std::uint16_t entry, const std::filesystem::path& library);

} // namespace noiselab::glsl
