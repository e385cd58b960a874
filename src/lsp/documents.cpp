#include "lsp/documents.hpp"

#include "base/text.hpp"
#include "glsl/hosts/scene_inputs.hpp"
#include "glsl/service/library_index.hpp"
#include "lsp/uri.hpp"
#include "os/read_file.hpp"

#include <algorithm>
#include <set>

namespace noiselab::lsp {
namespace {

namespace fs = std::filesystem;

fs::path withLinksResolved(const fs::path& path) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, failure), failure);
    return failure ? path : real;
}

/// A text that was never saved gets a path at which there is no file.
fs::path pathOfDocument(const std::string& uri) {
    return pathOfUri(uri).value_or(fs::path("/unsaved") / replaceAll(uri, "/", "%2F"));
}

std::size_t countFiles(const service::Analysis& analysis) {
    std::set<fs::path> paths;
    for (const auto& reading : analysis.readings) {
        for (const glsl::SourceFile& file : reading->source.files()) {
            paths.insert(file.text.realPath);
        }
    }
    return paths.size();
}

} // namespace

Documents::Documents(glsl::TranslateOptions options) : request_{.options = std::move(options)} {
    request_.library = service::loadLibraryIndex(request_.options.includePaths.library, readFile);
}

void Documents::open(const std::string& uri, std::string text, int version) {
    documents_[realPathOf(uri)] = {uri, pathOfDocument(uri), std::move(text), version};
    forgetAnalyses();
}

void Documents::change(const std::string& uri, const Json& changes, int version) {
    const auto found = documents_.find(realPathOf(uri));
    if (found == documents_.end()) {
        return;
    }
    std::string text = found->second.text;
    for (const Json& each : changes) {
        service::Span span{0, text.size()};
        if (each.contains("range") && !each["range"].is_null()) {
            const Positions positions(text);
            span = {positions.offsetOf(each["range"].at("start")), positions.offsetOf(each["range"].at("end"))};
        }
        text.replace(span.begin, std::max(span.begin, span.end) - span.begin, each.at("text").get<std::string>());
    }
    found->second.text = std::move(text);
    found->second.version = version;
    const auto isChanged = [&](const auto& answer) { return answer.second && answer.second->realPath == found->first; };
    for (auto& [path, document] : documents_) {
        if (document.analysis && std::ranges::any_of(*document.analysis->files, isChanged)) {
            document.analysis.reset();
        }
    }
}

void Documents::close(const std::string& uri) {
    documents_.erase(realPathOf(uri));
    forgetAnalyses();
}

void Documents::forgetAnalyses() {
    for (auto& [path, document] : documents_) {
        document.analysis.reset();
    }
}

fs::path Documents::realPathOf(const std::string& uri) {
    return withLinksResolved(pathOfDocument(uri));
}

std::string Documents::uriOf(const fs::path& realPath) const {
    const auto found = documents_.find(realPath);
    return found != documents_.end() ? found->second.uri : uriOfPath(realPath);
}

Positions Documents::positionsIn(const service::Analysis& analysis, const fs::path& realPath) const {
    const std::string_view text = analysis.textOf(realPath);
    // An editor drops a byte-order mark when it opens a file.
    return Positions(text, documents_.contains(realPath) ? 0 : text.size() - withoutByteOrderMark(text).size());
}

Result<FileContents> Documents::read(const fs::path& path) const {
    const auto found = documents_.find(withLinksResolved(path));
    if (found != documents_.end()) {
        return FileContents{found->first, found->second.text};
    }
    return readFile(path);
}

/// A vertex shader belongs to the fragment shader beside it, even if that is not open.
fs::path Documents::entryOf(const Document& document) const {
    if (!service::isVertexShader(document.path)) {
        return document.path;
    }
    const std::string stem = document.path.stem().string();
    for (const std::string& name :
         {stem + ".frag", stem + ".fs", stem + ".glsl", std::string("fragment.glsl"), std::string("frag.glsl")}) {
        fs::path fragment = document.path.parent_path() / name;
        if (glsl::vertexShaderBeside(fragment) == document.path && read(fragment)) {
            return fragment;
        }
    }
    return document.path;
}

std::vector<service::Analysis> Documents::analysesUsing(const fs::path& realPath) {
    std::vector<service::Analysis> found;
    for (auto& [path, document] : documents_) {
        if (!document.analysis) {
            service::AnalysisRequest request = request_;
            request.entry = entryOf(document);
            document.analysis = analyseShader(request, [this](const fs::path& wanted) { return read(wanted); });
        }
        service::Analysis analysis = *document.analysis;
        analysis.file = realPath;
        // The document's own analysis goes first, so that it wins a tie.
        if (path == realPath) {
            found.insert(found.begin(), std::move(analysis));
        } else if (analysis.caretAt(0)) {
            found.push_back(std::move(analysis));
        }
    }
    return found;
}

service::Analysis Documents::analysisOf(const fs::path& realPath) {
    return std::ranges::max(analysesUsing(realPath), {}, countFiles);
}

std::vector<service::Analysis> Documents::shadersUsing(const fs::path& realPath) {
    std::vector<service::Analysis> shaders = analysesUsing(realPath);
    std::erase_if(shaders, [this](const service::Analysis& analysis) {
        const fs::path entry = withLinksResolved(analysis.request.entry);
        return documents_.contains(entry) && countFiles(analysisOf(entry)) > countFiles(analysis);
    });
    return shaders;
}

} // namespace noiselab::lsp
