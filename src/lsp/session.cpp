#include "lsp/session.hpp"

namespace noiselab::lsp {

Json Session::capability(const std::string& pointer) const {
    const Json::json_pointer path(pointer);
    return capabilities.contains(path) ? capabilities.at(path) : Json();
}

std::string Session::textOf(const Diagnostic& diagnostic) const {
    std::string text = catalogue.translate(diagnostic.message);
    if (!diagnostic.hint.empty()) {
        text += '\n' + catalogue.translate(diagnostic.hint);
    }
    for (const std::string& candidate : diagnostic.candidates) {
        text += '\n' + candidate;
    }
    return text;
}

} // namespace noiselab::lsp
