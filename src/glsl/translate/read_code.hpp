#pragma once

#include "glsl/preprocess/preprocessor.hpp"
#include "glsl/translate/translate.hpp"

namespace noiselab::glsl {

/// A shader that is ready for rewrites.
struct ReadCode {
    std::shared_ptr<Source> source;
    /// The file of `source` that the shader was opened by.
    std::uint16_t entry = 0;
    Dialect dialect = Dialect::Desktop;
    Version version;
    /// Its tokens have moved to `code`.
    Preprocessed preprocessed;
    Code code;
};

/// The type of what the host declares for a shader under this name. Empty for any other name.
[[nodiscard]] std::string_view hostTypeOf(std::string_view name, Dialect dialect, bool onMesh, bool isVertex);

/// Recognises the dialect, preprocesses, checks the limits and parses. The last of `texts` is the entry.
[[nodiscard]] Result<ReadCode> readCode(std::vector<SourceText> texts, const TranslateOptions& options,
                                        const FileReader& files, Spelling* spelling = nullptr);

/// Reads `shader` again from the texts that it holds, or from a `replacement` for them. `declarations` come first, as
/// file 0.
[[nodiscard]] Result<ReadCode> readCodeAgain(const Translation& shader, std::string declarations,
                                             const std::optional<std::string>& replacement = {},
                                             Spelling* spelling = nullptr);

} // namespace noiselab::glsl
