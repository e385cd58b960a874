#pragma once

#include "lsp/session.hpp"

namespace noiselab::lsp {

// Each returns the result of the protocol's request of that name.

[[nodiscard]] Result<Json> answerCompletion(const Question& question);
[[nodiscard]] Result<Json> answerHover(const Question& question);
[[nodiscard]] Result<Json> answerSignatureHelp(const Question& question);
[[nodiscard]] Result<Json> answerDocumentSymbol(const Question& question);

} // namespace noiselab::lsp
