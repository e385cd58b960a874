#pragma once

#include "glsl/translate/translate.hpp"
#include "language/catalogue.hpp"

#include <iosfwd>

namespace noiselab::lsp {

struct ServerOptions {
    glsl::TranslateOptions glsl;
    std::string_view version;
};

/// Speaks the Language Server Protocol until `exit` or the end of the input. It fails if that comes without a
/// `shutdown`, or if it cannot tell where the next message starts.
Status serve(std::istream& input, std::ostream& output, const ServerOptions& options, const Catalogue& catalogue);

} // namespace noiselab::lsp
