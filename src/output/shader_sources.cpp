#include "output/shader_sources.hpp"

#include "image/decode.hpp"
#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "output/bake.hpp"
#include "sketch/shadertoy_export.hpp"

#include <algorithm>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

struct OwnFile {
    const glsl::Source* source;
    const glsl::SourceFile* file;
};

/// The user's vertex shader, if there is one.
const glsl::SourceText* vertexEntryOf(const Sketch& sketch) {
    const glsl::TranslateOptions& options = sketch.passes.back().shader.options;
    return options.vertexIsUsers ? &options.vertex->source->files()[options.vertex->entry].text : nullptr;
}

/// What the passes read that is not in the shipped library. A file may come more than once.
std::vector<OwnFile> ownFilesOf(const Sketch& sketch) {
    const fs::path library = shippedPath("shaders");
    std::vector<OwnFile> own;
    const glsl::SourceText* vertex = vertexEntryOf(sketch);
    const auto addFilesOf = [&](const glsl::Source& source) {
        for (const glsl::SourceFile& file : source.files()) {
            const fs::path& path = file.text.realPath;
            const bool entry = path == entryOf(sketch).realPath || (vertex != nullptr && path == vertex->realPath);
            if (!path.empty() && (entry || !liesWithin(path, library))) {
                own.push_back({&source, &file});
            }
        }
    };
    for (const Pass* pass : sketch.allPasses()) {
        addFilesOf(*pass->shader.source);
        if (const auto& before = pass->shader.options.vertex) {
            addFilesOf(*before->source);
        }
    }
    return own;
}

/// Of either system's paths.
std::string_view withoutFolder(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

class Flattener {
public:
    Flattener(const Sketch& sketch, glsl::IncludePaths paths, const FileReader& files)
        : paths_(std::move(paths)), files_(files) {
        paths_.library = shippedPath("shaders");
        nameOf(entryOf(sketch));
        // It is found by its name, so no include may take that first.
        if (const glsl::SourceText* vertex = vertexEntryOf(sketch)) {
            nameOf(*vertex);
        }
    }

    /// Two files of one name are told apart by a number.
    const std::string& nameOf(const glsl::SourceText& text) {
        std::string& name = names_[text.realPath];
        for (int copy = 1; name.empty(); ++copy) {
            const std::string wanted = (copy == 1 ? text.path : nameOfCopy(text.path, copy)).filename().string();
            name = taken_.insert(wanted).second ? wanted : "";
        }
        return name;
    }

    std::string rewrite(const OwnFile& own) {
        const std::string_view bytes = own.file->text.bytes;
        std::string result;
        std::size_t copied = 0;
        for (const glsl::Token& token : glsl::lex(bytes, own.file->tokens.empty() ? 0 : own.file->tokens[0].file)) {
            const bool isString = token.kind == glsl::TokenKind::String;
            const std::string_view path = isString || token.kind == glsl::TokenKind::Comment ? innerText(token) : "";
            if (!path.empty() && (isString || hasImageExtension(path))) {
                const auto start = static_cast<std::size_t>(path.data() - bytes.data());
                result += bytes.substr(copied, start - copied);
                result += isString ? flatTarget(token, *own.source) : flatComment(path);
                copied = start + path.size();
            }
        }
        return result.append(bytes.substr(copied));
    }

private:
    /// A sentence that only ends in a picture's name must stay a sentence.
    static std::string flatComment(std::string_view comment) {
        const std::size_t lastSpace = comment.substr(0, comment.find_first_of("/\\")).rfind(' ');
        const std::size_t start = lastSpace == std::string_view::npos ? 0 : lastSpace + 1;
        return fmt::format("{}{}", comment.substr(0, start), withoutFolder(comment.substr(start)));
    }

    std::string flatTarget(glsl::Token token, const glsl::Source& source) {
        constexpr std::string_view scheme = "file://";
        std::string_view path = innerText(token);
        const std::string prefix(path.starts_with(scheme) ? scheme : "");
        path.remove_prefix(prefix.size());
        const std::string spelling = fmt::format("{}{}{}", token.text.front(), path, token.text.back());
        token.text = spelling;
        const auto found = hasImageExtension(path) ? Diagnostics{} : glsl::findInclude(token, source, paths_, files_);
        if (!found) {
            return prefix + std::string(withoutFolder(path));
        }
        if (!liesWithin(found->realPath, paths_.library)) {
            return prefix + nameOf(*found);
        }
        // three.js's chunks go by a bare name.
        return withoutFolder(path) == path && token.text.starts_with('<')
                   ? std::string(path)
                   : found->realPath.lexically_relative(paths_.library).string();
    }

    glsl::IncludePaths paths_;
    const FileReader& files_;
    std::map<fs::path, std::string> names_;
    std::set<std::string> taken_;
};

} // namespace

const glsl::SourceText& entryOf(const Sketch& sketch) {
    const glsl::Translation& picture = sketch.passes.back().shader;
    return picture.source->files()[picture.entry].text;
}

fs::path shippedShader(std::string_view id) {
    return shippedPath("shaders") / (id == bakeId ? "bake" : "chapters") / fmt::format("{}.frag", id);
}

std::string shippedIdOf(const Sketch& sketch) {
    const fs::path& entry = entryOf(sketch).realPath;
    return entry == shippedShader(entry.stem().string()) ? entry.stem().string() : "";
}

FlatSources flattenSources(const Sketch& sketch, const glsl::IncludePaths& paths, const FileReader& files) {
    Flattener flattener(sketch, paths, files);
    FlatSources sources;
    // The sketch keeps only the code of a Shadertoy export's passes, and not how they are wired.
    if (const auto entry = files(entryOf(sketch).path); entry && looksLikeJson(entry->bytes)) {
        sources[flattener.nameOf(entryOf(sketch))] = entry->bytes;
    }
    for (const OwnFile& own : ownFilesOf(sketch)) {
        if (const std::string& name = flattener.nameOf(own.file->text); !sources.contains(name)) {
            sources[name] = flattener.rewrite(own);
        }
    }
    return sources;
}

std::string fingerprintOf(const Sketch& sketch) {
    // FNV-1a, since std::hash may differ between builds.
    std::uint32_t hash = 2166136261;
    for (const OwnFile& own : ownFilesOf(sketch)) {
        for (const glsl::Token& token : own.file->tokens) {
            const bool code = token.kind != glsl::TokenKind::Comment && token.kind != glsl::TokenKind::String;
            for (const char byte : code ? token.text : "") {
                hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
            }
        }
    }
    return fmt::format("{:08x}", hash);
}

TextureChoices choicesInUse(TextureChoices choices, const Sketch& sketch) {
    std::erase_if(choices, [&](const auto& choice) { return !checkTextureNames({choice}, sketch); });
    return choices;
}

bool liesWithin(const fs::path& path, const fs::path& folder) {
    std::error_code failure;
    const fs::path inside =
        fs::weakly_canonical("." / path, failure).lexically_relative(fs::weakly_canonical("." / folder, failure));
    return !inside.empty() && *inside.begin() != "..";
}

} // namespace noiselab
