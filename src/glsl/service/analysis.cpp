#include "glsl/service/analysis.hpp"

#include "base/text.hpp"
#include "glsl/hosts/scene_inputs.hpp"

#include <algorithm>
#include <set>

namespace noiselab::glsl::service {
namespace {

namespace fs = std::filesystem;

bool asksForMesh(std::string_view bytes) {
    if (bytes.find("@mesh") == std::string_view::npos) {
        return false;
    }
    for (const Token& token : lex(bytes)) {
        std::string_view rest = token.kind == TokenKind::Comment ? innerText(token) : "";
        for (; rest.starts_with('@'); rest = trim(rest)) {
            if (const Hint hint = takeHint(rest); hint.word == "mesh") {
                return trim(hint.arguments) != "flat";
            }
        }
    }
    return false;
}

/// Finds the texts that belong to a shader, and reads each.
class PassReader {
public:
    PassReader(Analysis& analysis, const FileReader& files) : analysis_(analysis), files_(files) {}

    void readShader(const fs::path& entry) {
        if (isVertexShader(entry)) {
            readPass(entry, Stage::Vertex);
            return;
        }
        const fs::path vertex = vertexShaderBeside(entry);
        const auto text = files_(entry);
        const bool onMesh = analysis_.request.onMesh || files_(vertex) || (text && asksForMesh(text->bytes));
        readPass(entry, onMesh ? Stage::MeshFragment : Stage::FlatFragment);
        readPass(vertex, Stage::Vertex);
    }

private:
    void readPass(const fs::path& path, Stage stage) {
        constexpr std::size_t mostReadings = 40;
        const auto file = files_(path);
        if (!file || analysis_.readings.size() >= mostReadings || !started_.insert(file->realPath).second) {
            return;
        }
        const SourceText text{path.lexically_normal().string(), path, file->realPath, file->bytes};
        const auto reading = readTolerantly(text, stage, analysis_.request.options, files_);
        analysis_.readings.push_back(reading);
        for (const std::string_view macro : reading->preprocessed.testedMacros) {
            if (selectsBuffer(*reading, macro) && analysis_.readings.size() < mostReadings) {
                TranslateOptions options = analysis_.request.options;
                options.defines.emplace_back(macro);
                analysis_.readings.push_back(readTolerantly(text, Stage::FlatFragment, options, files_));
            }
        }
        for (const ChannelDirective& channel : reading->channels) {
            const fs::path name = replaceAll(replaceAll(channel.value, "file://", ""), "\\", "/");
            if (channel.property.empty() && std::ranges::count(passExtensions, extensionOf(name)) != 0) {
                readPass(fs::path(channel.location.file).parent_path() / name, Stage::FlatFragment);
            }
        }
    }

    /// glslViewer compiles a file again with `BUFFER_0` defined, if it has the sampler `u_buffer0`.
    static bool selectsBuffer(const Reading& reading, std::string_view macro) {
        const std::string sampler =
            replaceAll(replaceAll(macro, "DOUBLE_BUFFER_", "u_doubleBuffer"), "BUFFER_", "u_buffer");
        return sampler != macro && reading.code.findGlobal(sampler) != nullptr;
    }

    static constexpr std::array<std::string_view, 5> passExtensions{".glsl", ".frag", ".fs", ".fsh", ".txt"};

    Analysis& analysis_;
    const FileReader& files_;
    std::set<fs::path> started_;
};

} // namespace

Analysis analyseShader(AnalysisRequest request, const FileReader& files) {
    const auto answers = std::make_shared<Analysis::Files>();
    // Each file is read once, so that all passes see the same text.
    const FileReader readOnce = [&](const fs::path& path) {
        const auto known = answers->find(path);
        return known != answers->end() ? known->second : answers->emplace(path, files(path)).first->second;
    };
    const fs::path edited = request.file.empty() ? request.entry : request.file;
    const auto contents = readOnce(edited);
    Analysis analysis{.request = std::move(request), .file = contents ? contents->realPath : edited, .files = answers};
    PassReader(analysis, readOnce).readShader(analysis.request.entry);
    analysis.usesFile = edited == analysis.request.entry || analysis.caretAt(0);
    if (!analysis.usesFile) {
        analysis.readings.clear();
        PassReader(analysis, readOnce).readShader(edited);
    }
    return analysis;
}

std::optional<Caret> Analysis::caretAt(std::size_t offset) const {
    std::optional<Caret> first;
    for (const auto& reading : readings) {
        const auto number = reading->fileAt(file);
        if (!number) {
            continue;
        }
        const std::string& bytes = reading->source.files()[*number].text.bytes;
        const Caret caret{*reading, *number, std::min(offset, bytes.size())};
        if (reading->isActive(bytes.data() + caret.offset)) {
            return caret;
        }
        if (!first) {
            first.emplace(caret);
        }
    }
    return first;
}

std::string_view Analysis::textOf(const fs::path& realPath) const {
    for (const auto& [path, contents] : *files) {
        if (contents && contents->realPath == realPath) {
            return contents->bytes;
        }
    }
    return {};
}

Analysis Analysis::after(const std::vector<FileEdits>& edits) const {
    return analyseShader(request, [&](const fs::path& path) -> Result<FileContents> {
        const auto known = files->find(path);
        if (known == files->end()) {
            return error(fileMissing, "no such file");
        }
        RETURN_IF_FAILED(known->second);
        FileContents contents = *known->second;
        if (const auto edited = std::ranges::find(edits, contents.realPath, &FileEdits::file); edited != edits.end()) {
            contents.bytes = applyEdits(contents.bytes, edited->edits);
        }
        return contents;
    });
}

bool isVertexShader(const fs::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".vert" || extension == ".vs" || path.filename() == "vertex.glsl" ||
           path.filename() == "vert.glsl";
}

} // namespace noiselab::glsl::service
