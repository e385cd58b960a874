#include "output/metadata/shader_sources.hpp"

#include "base/checksum.hpp"
#include "base/json.hpp"
#include "glsl/preprocess/private_paths.hpp"
#include "image/decode.hpp"
#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "output/request/bake.hpp"
#include "sketch/built_in_pictures.hpp"
#include "sketch/shadertoy_export.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

using glsl::withoutFolder;

struct OwnFile {
    const glsl::Source* source;
    const glsl::SourceFile* file;
};

/// The user's vertex shader, if there is one.
const glsl::SourceText* vertexEntryOf(const Sketch& sketch) {
    const glsl::TranslateOptions& options = sketch.passes.back().shader.options;
    return options.vertexIsUsers ? &options.vertex->source->files()[options.vertex->entry].text : nullptr;
}

/// The files that the passes read, without the shipped library. A file may appear more than once.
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

/// Whether a sampler's comment is prose that only ends in a picture's name. Such a comment must not be shortened to the
/// name, because the shader would then look for that picture.
bool isSentence(const glsl::Token& comment, const Sketch& sketch) {
    for (const Pass* pass : sketch.allPasses()) {
        for (const glsl::Sampler& sampler : pass->shader.uniforms.samplers) {
            const auto binding = std::ranges::find(pass->bindings, sampler.name, &Binding::sampler);
            const auto* picture = binding != pass->bindings.end() ? std::get_if<Picture>(&binding->input) : nullptr;
            if (sampler.comment == innerText(comment) && picture != nullptr && picture->source == builtin::test) {
                return true;
            }
        }
    }
    return false;
}

class Flattener {
public:
    Flattener(const Sketch& sketch, glsl::IncludePaths paths, const FileReader& files)
        : sketch_(sketch), paths_(std::move(paths)), files_(files) {
        paths_.library = shippedPath("shaders");
        nameOf(entryOf(sketch));
        // The vertex shader is found by its name, so it must get that name before any include does.
        if (const glsl::SourceText* vertex = vertexEntryOf(sketch)) {
            nameOf(*vertex);
        }
    }

    /// If two files have the same name, the second gets a number.
    const std::string& nameOf(const glsl::SourceText& text) {
        std::string& name = names_[text.realPath];
        for (int copy = 1; name.empty(); ++copy) {
            const std::string wanted = (copy == 1 ? text.path : nameOfCopy(text.path, copy)).filename().string();
            if (taken_.insert(wanted).second) {
                name = wanted;
            }
        }
        return name;
    }

    std::string rewrite(const OwnFile& own) {
        return rewrite(own.file->text.bytes, own.file->tokens.empty() ? 0 : own.file->tokens[0].file, *own.source);
    }

    /// Rewrites a Shadertoy export's JSON. The sketch keeps only the code of its passes, and not their connections.
    std::string rewriteExport(const std::string& bytes) {
        const auto document = parseJson(bytes);
        if (!document) {
            return bytes;
        }
        nlohmann::json flat = *document;
        flattenJson(flat, "");
        return flat == *document ? bytes : flat.dump();
    }

private:
    std::string rewrite(std::string_view bytes, std::uint16_t file, const glsl::Source& source) {
        std::string result;
        const char* copied = bytes.data();
        const std::vector<glsl::Token> tokens = glsl::lex(bytes, file);
        for (const glsl::Token& token : tokens) {
            if (token.kind == glsl::TokenKind::Comment) {
                const bool namesPicture = glsl::isBesideSampler(token, tokens) && !isSentence(token, sketch_);
                result.append(copied, token.text.begin()).append(glsl::commentWithoutFolders(token, namesPicture));
                copied = token.text.end();
            } else if (token.kind == glsl::TokenKind::String && !innerText(token).empty()) {
                result.append(copied, innerText(token).begin()).append(flatTarget(token, source));
                copied = innerText(token).end();
            }
        }
        return result.append(copied, bytes.end());
    }

    void flattenJson(nlohmann::json& value, std::string_view key) {
        const glsl::Translation& picture = sketch_.passes.back().shader;
        if (value.is_structured()) {
            for (const auto& item : value.items()) {
                flattenJson(item.value(), item.key());
            }
        } else if (value.is_string() && key == "code") {
            value = rewrite(value.get<std::string>(), picture.entry, *picture.source);
        } else if (value.is_string() && (key.ends_with("filepath") || key.ends_with("src"))) {
            value = std::string(withoutFolder(value.get<std::string>()));
        }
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
        // A three.js chunk is included by its name alone.
        return withoutFolder(path) == path && token.text.starts_with('<')
                   ? std::string(path)
                   : found->realPath.lexically_relative(paths_.library).string();
    }

    const Sketch& sketch_;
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
    if (const auto entry = files(entryOf(sketch).path); entry && looksLikeJson(entry->bytes)) {
        sources[flattener.nameOf(entryOf(sketch))] = flattener.rewriteExport(entry->bytes);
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
            if (token.kind == glsl::TokenKind::Comment || token.kind == glsl::TokenKind::String) {
                continue;
            }
            for (const char byte : token.text) {
                hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
            }
        }
    }
    return fmt::format("{:08x}", hash);
}

std::string hintsFingerprintOf(const Sketch& sketch) {
    // A set removes duplicates: with a watch or a mesh, the passes read the same files again.
    std::set<std::string> hints;
    for (const OwnFile& own : ownFilesOf(sketch)) {
        for (const glsl::Token& comment : own.file->comments) {
            std::string_view text = innerText(comment);
            if (text.find_first_not_of("0123456789.x ") == std::string_view::npos &&
                glsl::isBesideSampler(comment, own.file->tokens)) {
                hints.emplace(text);
            }
            for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@')) {
                text.remove_prefix(at);
                const auto [word, arguments] = glsl::takeHint(text);
                if (word == "instances" || word == "part" || word == "backdrop" || word == "cutout") {
                    hints.insert(fmt::format("{}({})", word, arguments));
                }
            }
        }
    }
    return fmt::format("{:016x}", checksumOf(fmt::format("{}", fmt::join(hints, ";"))));
}

std::map<std::string, std::string, std::less<>> assetFingerprintsOf(const Sketch& sketch) {
    std::map<std::string, std::string, std::less<>> fingerprints;
    for (const Pass* pass : sketch.allPasses()) {
        for (const Binding& binding : pass->bindings) {
            if (const auto* picture = std::get_if<Picture>(&binding.input); picture != nullptr && binding.sampled) {
                const bool isBuiltIn = picture->source.starts_with(builtin::prefix);
                fingerprints[binding.key] = isBuiltIn ? picture->source : fmt::format("{:016x}", picture->checksum);
            }
        }
    }
    if (sketch.stage && namesMeshFile(sketch.stage->choice.mesh)) {
        fingerprints.emplace(meshFingerprintKey, fmt::format("{:016x}", sketch.stage->parts.front().mesh->checksum));
    }
    return fingerprints;
}

TextureChoices choicesInUse(TextureChoices choices, const Sketch& sketch) {
    std::erase_if(choices, [&](const auto& choice) { return !checkTextureNames({choice}, sketch); });
    return choices;
}

} // namespace noiselab
