#include "lsp/published_problems.hpp"

#include "glsl/service/problems.hpp"

#include <algorithm>

namespace noiselab::lsp {
namespace {

Json diagnosticOf(const Session& session, const service::Problem& problem, const Positions& positions) {
    return {{"range", positions.rangeOf(problem.place.span)},
            {"severity", static_cast<int>(problem.diagnostic.severity) + 1},
            {"code", problem.diagnostic.name},
            {"source", "noiselab"},
            {"message", session.textOf(problem.diagnostic)}};
}

Json noDiagnosticsIn(const std::string& uri) {
    return {{"uri", uri}, {"diagnostics", Json::array()}};
}

/// A file that is not open gets the problems that the open shaders have in it.
std::map<std::string, Json> currentProblems(Session& session) {
    Documents& documents = session.documents;
    std::map<std::string, Json> byUri;
    for (const auto& [path, document] : documents.all()) {
        byUri[document.uri] = noDiagnosticsIn(document.uri);
        byUri[document.uri]["version"] = document.version;
        const service::Analysis analysis = documents.analysisOf(path);
        for (const service::Problem& problem : problemsOf(analysis)) {
            const std::filesystem::path& file = problem.place.file;
            if (file != path && documents.all().contains(file)) {
                continue;
            }
            const std::string uri = documents.uriOf(file);
            Json& list = byUri.try_emplace(uri, noDiagnosticsIn(uri)).first->second["diagnostics"];
            const Json diagnostic = diagnosticOf(session, problem, documents.positionsIn(analysis, file));
            if (std::find(list.begin(), list.end(), diagnostic) == list.end()) {
                list.push_back(diagnostic);
            }
        }
    }
    return byUri;
}

} // namespace

std::vector<Json> PublishedProblems::update(Session& session) {
    std::map<std::string, Json> current = currentProblems(session);
    std::vector<Json> changes;
    for (const auto& [uri, shown] : shownByUri_) {
        if (!current.contains(uri)) {
            changes.push_back(noDiagnosticsIn(uri));
        }
    }
    for (const auto& [uri, parameters] : current) {
        if (shownByUri_[uri] != parameters) {
            changes.push_back(parameters);
        }
    }
    shownByUri_ = std::move(current);
    return changes;
}

} // namespace noiselab::lsp
