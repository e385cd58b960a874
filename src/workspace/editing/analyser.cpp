#include "workspace/editing/analyser.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "workspace/editing/folder_listing.hpp"

#include <utility>

namespace noiselab {
namespace fs = std::filesystem;
namespace service = glsl::service;
namespace {

std::vector<std::string> namesForInclude(const fs::path& folder) {
    std::vector<std::string> names;
    if (const auto entries = listFolder(folder)) {
        for (const FolderEntry& entry : *entries) {
            names.push_back(entry.kind == EntryKind::Folder ? entry.name + '/' : entry.name);
        }
    }
    return names;
}

} // namespace

FileReader Analyser::readerOfSnapshot() {
    if (editor_.isFile()) {
        return texts_.snapshot();
    }
    // The source came with a picture. It may read only what the shader's own reader gave it.
    std::map<fs::path, Result<FileContents>> files;
    for (const fs::path& file : editor_.shader().sourceFiles()) {
        files.emplace(file, editor_.shader().files()(file));
    }
    return [files = std::move(files)](const fs::path& path) -> Result<FileContents> {
        const auto found = files.find(path);
        return found != files.end() ? found->second : error(fileMissing, "no such file").in(path.string());
    };
}

std::function<service::Analysis()> Analyser::analysisJob() {
    if (const service::Analysis* known = current()) {
        return [analysis = *known] { return analysis; };
    }
    if (!library_.valid()) {
        library_ = worker_.submit([] { return service::loadLibraryIndex(shippedPath("shaders"), readFile); });
    }
    const LiveShader& shader = editor_.shader();
    const std::string& mesh = shader.options().stage.mesh;
    const bool onMesh = !mesh.empty() && mesh != StageChoice::flat && mesh != StageChoice::terrain;
    service::AnalysisRequest request{shader.entry(), editor_.path(), shader.options().glsl, onMesh};
    if (const SharedRenderer& renderer = shader.current()) {
        request.options.driverExtensions = renderer->sketch().passes.back().shader.options.driverExtensions;
    }
    return [request, files = readerOfSnapshot(), library = library_]() mutable {
        request.library = library.get();
        return service::analyseShader(request, files);
    };
}

void Analyser::ask(Question question) {
    question.revision = editor_.revision();
    question.loads = editor_.shader().loads();
    const bool wantsNothing = !question.completionsAt && !question.signatureAt && !question.wantsProblems;
    if (busy() || std::exchange(asked_, question) == question || wantsNothing) {
        return;
    }
    const std::size_t caret =
        editor_.buffer().byteOffset(question.completionsAt.value_or(question.signatureAt.value_or(0)));
    const auto answer = [question, caret, analyse = analysisJob()] {
        Answer result{question, analyse()};
        if (question.completionsAt) {
            result.completions = service::completionsAt(result.analysis, caret, namesForInclude);
        }
        if (question.signatureAt) {
            result.signature = service::signatureHelpAt(result.analysis, caret);
        }
        if (question.wantsProblems) {
            result.problems = service::problemsOf(result.analysis);
        }
        return result;
    };
    coming_ = worker_.submit(answer, wake_);
}

void Analyser::discard(service::Analysis analysis) {
    std::ignore = worker_.submit([analysis = std::move(analysis)]() mutable { analysis = {}; });
}

std::optional<Analyser::Answer> Analyser::takeAnswer() {
    if (!isReady(coming_)) {
        return std::nullopt;
    }
    Answer answer = coming_.get();
    if (answer.question.revision != editor_.revision()) {
        discard(std::move(answer.analysis));
        return std::nullopt;
    }
    answered_ = answer.question;
    discard(std::exchange(analysis_, answer.analysis));
    return answer;
}

const service::Analysis* Analyser::current() {
    const bool fits = answered_.revision == editor_.revision() && answered_.loads == editor_.shader().loads();
    return fits ? &analysis_ : nullptr;
}

service::Analysis Analyser::now() {
    return analysisJob()();
}

} // namespace noiselab
