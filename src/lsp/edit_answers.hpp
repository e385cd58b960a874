#pragma once

#include "lsp/session.hpp"

namespace noiselab::lsp {

// Each returns the result of the protocol's request of that name.

[[nodiscard]] Result<Json> answerDefinition(const Question& question);
[[nodiscard]] Result<Json> answerReferences(const Question& question);
[[nodiscard]] Result<Json> answerPrepareRename(const Question& question);
[[nodiscard]] Result<Json> answerRename(const Question& question);
[[nodiscard]] Result<Json> answerCodeAction(const Question& question);

} // namespace noiselab::lsp
