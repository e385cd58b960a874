#include "output/metadata/reopen_picture.hpp"

#include "base/text.hpp"
#include "image/decode.hpp"
#include "os/folders.hpp"
#include "sketch/built_in_pictures.hpp"
#include "sketch/stage_plan.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

/// Reads only the start of a large file. The metadata comes before the pixels, which may take gigabytes.
Result<FileContents> readPngHead(const fs::path& picture) {
    constexpr std::size_t mostBytes = std::size_t{64} << 20;
    std::error_code reportedByRead;
    if (!fs::is_regular_file(picture, reportedByRead) || fs::file_size(picture, reportedByRead) <= mostBytes) {
        return readFile(picture);
    }
    FileContents head{picture, std::string(mostBytes, '\0')};
    std::ifstream(picture, std::ios::binary).read(head.bytes.data(), mostBytes);
    return head;
}

bool namesAFile(const TextureChoice& choice) {
    return !choice.source.empty() && !choice.source.starts_with(builtin::prefix);
}

Status checkNoLinkLeaves(const fs::path& picture, const PictureMetadata& metadata) {
    std::vector<std::string> names{namesMeshFile(metadata.stage.mesh) ? metadata.stage.mesh : ""};
    if (metadata.sources.empty() && !metadata.file.empty()) {
        names.insert(names.end(), {metadata.file, vertexShaderBeside(metadata.file).string()});
    }
    for (const auto& [sampler, choice] : metadata.textures) {
        names.push_back(namesAFile(choice) ? choice.source : "");
    }
    for (const std::string& name : names) {
        if (!name.empty() && !liesWithin(picture.parent_path() / name, picture.parent_path())) {
            return error("outside-folder", "this picture names {}, which is a link out of its folder", name)
                .withHint("put a copy of the file there instead");
        }
    }
    return {};
}

Result<fs::path> entryNamedBy(const fs::path& picture, const PictureMetadata& metadata) {
    if (!metadata.sources.empty()) {
        return picture / metadata.file;
    }
    const bool shipped = !metadata.lesson.empty();
    const fs::path entry = shipped ? shippedShader(metadata.lesson) : picture.parent_path() / metadata.file;
    if (std::error_code notThere; fs::exists(entry, notThere)) {
        return entry;
    }
    if (shipped) {
        return error("shader-gone", "this picture is of the lesson '{}', which this noiselab lacks", metadata.lesson);
    }
    return error("shader-gone", "this picture was made by {}, which is not beside it", metadata.file)
        .withHint("put the two in one folder; with --embed-source, a picture carries its shader");
}

} // namespace

LoadOptions ReopenedPicture::withOptions(LoadOptions own) const {
    if (!own.glsl.dialect) {
        own.glsl.dialect = metadata.dialect;
    }
    if (!own.watch) {
        own.watch = metadata.watch;
    }
    if (own.stage.density == 0) {
        own.stage.density = metadata.stage.density;
    }
    if (const std::string& mesh = metadata.stage.mesh; own.stage.mesh.empty()) {
        own.stage.mesh = namesMeshFile(mesh) ? (picture.parent_path() / mesh).string() : mesh;
    }
    const auto macroOf = [](const std::string& define) { return define.substr(0, define.find('=')); };
    std::vector<std::string> defines = metadata.defines;
    std::erase_if(defines, [&](const std::string& define) {
        return std::ranges::count(own.glsl.defines, macroOf(define), macroOf) > 0;
    });
    own.glsl.defines.insert(own.glsl.defines.begin(), defines.begin(), defines.end());
    for (const auto& [sampler, stored] : metadata.textures) {
        TextureChoice& choice = own.textures[sampler];
        if (choice.source.empty()) {
            choice.source = namesAFile(stored) ? (picture.parent_path() / stored.source).string() : stored.source;
        }
        if (!choice.filter) {
            choice.filter = stored.filter;
        }
        if (!choice.wrap) {
            choice.wrap = stored.wrap;
        }
    }
    return own;
}

FileReader ReopenedPicture::reader(const TextureChoices& own, const StageChoice& ownStage) const {
    if (!embedded()) {
        return readFile;
    }
    return [png = picture, sources = metadata.sources, own, ownMesh = ownStage.mesh,
            library = shippedPath("shaders")](const fs::path& path) -> Result<FileContents> {
        const fs::path name = path.filename();
        const auto source = sources.find(name.string());
        if (source != sources.end() && path.lexically_normal() == (png / name).lexically_normal()) {
            return FileContents{png / name, source->second};
        }
        const bool chosen = std::ranges::any_of(own, [&](const auto& choice) { return choice.second.source == path; });
        if (chosen || (namesMeshFile(ownMesh) && path == ownMesh) || liesWithin(path, library)) {
            return readFile(path);
        }
        if ((hasImageExtension(name) || extensionOf(name) == ".obj") &&
            liesWithin(png.parent_path() / name, png.parent_path())) {
            return readFile(png.parent_path() / name);
        }
        return error(fileMissing, "no such file in the picture").in(path.string());
    };
}

Result<FrameInputs> ReopenedPicture::inputs(const Sketch& sketch) const {
    return readInputs(metadata.inputs, metadata.size, sketch);
}

Result<std::optional<RunHistory>> ReopenedPicture::history(const Moment& last, const Settings& givenInputs,
                                                           const Parameters& givenValues) const {
    if (metadata.run.empty()) {
        return std::optional<RunHistory>();
    }
    std::vector<PastChange> changes = metadata.run;
    for (PastChange& change : changes) {
        for (const auto& [name, text] : givenInputs) {
            change.inputs[name] = text;
        }
        std::erase_if(change.values, [&](const auto& value) { return givenValues.contains(value.first); });
    }
    auto run = readRun(changes, last);
    if (!run) {
        return run.firstError().in(picture.string());
    }
    return std::optional(std::move(*run));
}

Status ReopenedPicture::checkAssets(const Sketch& sketch, const LoadOptions& own) const {
    const Settings now = assetFingerprintsOf(sketch);
    const auto isChosen = [&](const std::string& key) {
        const auto choice = own.textures.find(key);
        return choice != own.textures.end() && !choice->second.source.empty();
    };
    for (const auto& [key, stored] : metadata.assetFingerprints) {
        const auto found = now.find(key);
        if (found == now.end() || found->second == stored) {
            continue;
        }
        if (key == meshFingerprintKey && own.stage.mesh.empty()) {
            return error("other-mesh", "this picture was made with another mesh than {}", sketch.stage->choice.mesh)
                .in(picture.string())
                .withHint("name the mesh to use with --mesh FILE.obj");
        }
        // A sampler may be chosen with or without the name of its pass.
        if (key != meshFingerprintKey && !isChosen(key) && !isChosen(key.substr(key.rfind('/') + 1))) {
            return error("other-texture", "this picture was made with another texture for {} than the one found now",
                         key)
                .in(picture.string())
                .withHint("name the texture to use with --texture {}=FILE", key);
        }
    }
    return {};
}

Diagnostics ReopenedPicture::warnings(const Sketch& sketch) const {
    Diagnostics found;
    const auto differs = [](const std::string& stored, const std::string& now) {
        return !stored.empty() && stored != now;
    };
    if (!embedded() && (differs(metadata.fingerprint, fingerprintOf(sketch)) ||
                        differs(metadata.hintsFingerprint, hintsFingerprintOf(sketch)))) {
        found.push_back(warning("shader-changed", "{} has changed since this picture was made", metadata.file)
                            .in(picture.string()));
    }
    if (metadata.playedLive) {
        found.push_back(warning("played-live", "this picture grew from frames played in the window; they are replayed "
                                               "at fixed steps, without what was changed on the way")
                            .in(picture.string()));
    }
    return found;
}

bool mayHaveMetadata(const fs::path& path) {
    return extensionOf(path) == ".png";
}

namespace {

/// Its errors may lack the picture's name, which `reopenPicture` adds.
Result<ReopenedPicture> readPicture(const fs::path& picture) {
    const auto start = readPngHead(picture);
    RETURN_IF_FAILED(start);
    const auto metadata = readMetadata(start->bytes);
    RETURN_IF_FAILED(metadata);
    RETURN_IF_FAILED(checkNoLinkLeaves(picture, *metadata));
    const auto entry = entryNamedBy(picture, *metadata);
    RETURN_IF_FAILED(entry);
    return ReopenedPicture{picture, *metadata, *entry, parametersOf(metadata->values)};
}

} // namespace

Result<ReopenedPicture> reopenPicture(const fs::path& picture) {
    auto reopened = readPicture(picture);
    if (!reopened) {
        return reopened.firstError().in(picture.string());
    }
    return reopened;
}

} // namespace noiselab
