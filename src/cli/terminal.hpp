#pragma once

#include "base/result.hpp"
#include "language/catalogue.hpp"

namespace noiselab::cli {

/// Sets the language of the diagnostics that are printed from now on. Returns its catalogue.
const Catalogue& speak(Language language);

/// The catalogue of the language that was set last.
[[nodiscard]] const Catalogue& spokenCatalogue();

/// On the standard error.
void print(const Diagnostics& diagnostics);

/// On the standard output. It is flushed at once, so that it keeps its place among the diagnostics.
Status printOut(const std::string& text);

} // namespace noiselab::cli
