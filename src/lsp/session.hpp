#pragma once

#include "language/catalogue.hpp"
#include "lsp/documents.hpp"

namespace noiselab::lsp {

/// What the answers to one editor have in common.
struct Session {
    Documents documents;
    const Catalogue& catalogue;
    /// The editor's `ClientCapabilities`.
    Json capabilities = Json::object();

    /// Null if the editor did not state it. `pointer` is such as `/textDocument/hover/contentFormat`.
    [[nodiscard]] Json capability(const std::string& pointer) const;
    /// The message, its hint and its candidates as plain text, in the user's language.
    [[nodiscard]] std::string textOf(const Diagnostic& diagnostic) const;
};

/// A request about a place in an open document.
struct Question {
    Session& session;
    const Json& parameters;
    service::Analysis analysis;
    Positions positions;

    [[nodiscard]] std::size_t offset() const { return positions.offsetOf(parameters.at("position")); }
};

} // namespace noiselab::lsp
