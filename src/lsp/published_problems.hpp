#pragma once

#include "lsp/session.hpp"

namespace noiselab::lsp {

/// Remembers which diagnostics the editor shows, so that it is sent only what has changed.
class PublishedProblems {
public:
    /// The parameters of each `publishDiagnostics` that brings the editor up to date.
    [[nodiscard]] std::vector<Json> update(Session& session);

private:
    std::map<std::string, Json> shownByUri_;
};

} // namespace noiselab::lsp
