#pragma once

#include "glsl/service/description.hpp"
#include "glsl/service/signature_help.hpp"
#include "ui/widgets/passage.hpp"

namespace noiselab::ui {

/// Adds a name's declarations in colour, and then what is said about it.
void addDescription(Passage& passage, const glsl::service::Description& description, std::size_t mostDeclarations);

/// Shows the parameters of the call that the caret is in. Returns where the card is.
Box drawSignature(const glsl::service::SignatureHelp& help, Box caret);

} // namespace noiselab::ui
