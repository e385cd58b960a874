#include "cli/terminal.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace noiselab::cli {
namespace {

/// The process has one terminal, and so one language for it.
Catalogue& catalogueOfTerminal() {
    static Catalogue catalogue;
    return catalogue;
}

} // namespace

const Catalogue& speak(Language language) {
    if (auto loaded = Catalogue::load(shippedPath("assets"), language, readFile)) {
        catalogueOfTerminal() = std::move(*loaded);
    }
    return catalogueOfTerminal();
}

const Catalogue& spokenCatalogue() {
    return catalogueOfTerminal();
}

void print(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::fputs(describe(catalogueOfTerminal().translate(diagnostic)).c_str(), stderr);
    }
}

Status printOut(const std::string& text) {
    if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
        return error("write-failed", "cannot write to standard output: {}", Message::foreign(std::strerror(errno)));
    }
    return {};
}

} // namespace noiselab::cli
