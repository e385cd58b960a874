#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "lsp/server.hpp"
#include "os/folders.hpp"

#include <iostream>

namespace noiselab::cli {

ExitStatus run(const LspCommand& command) {
    lsp::ServerOptions options{command.glsl, NOISELAB_VERSION};
    options.glsl.includePaths.library = shippedPath("shaders");
    // Only a stream with its own buffer can tell the server whether more input is waiting.
    std::ios::sync_with_stdio(false);
    return report(lsp::serve(std::cin, std::cout, options, spokenCatalogue()));
}

} // namespace noiselab::cli
