#include "output/metadata/picture_metadata.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "mesh/shapes.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace noiselab {
namespace {

/// This type keeps keys in the order written, which helps people. Its lookups are slow, so it is only for writing.
using MetadataJson = nlohmann::ordered_json;

constexpr std::string_view metadataKeyword = "noiselab";
constexpr int metadataVersion = 2;
/// More changes would exceed the limits on JSON. This is half an hour of moving the pointer in every frame.
constexpr std::size_t mostPastChanges = 108'000;

/// JSON's strings are Unicode, and a file's name or a comment need not be. Such text becomes a list of its bytes.
MetadataJson jsonOfText(const std::string& text) {
    return isUtf8(text) ? MetadataJson(text) : MetadataJson(Bytes(text.begin(), text.end()));
}

std::string textOfJson(const nlohmann::json& json) {
    if (!json.is_array()) {
        return json.get<std::string>();
    }
    std::string bytes;
    for (const nlohmann::json& byte : json) {
        bytes += static_cast<char>(intOfJson(byte));
    }
    return bytes;
}

/// Returns a list of pairs, because a name may be a list of bytes, which cannot be a JSON key.
MetadataJson jsonOfSources(const FlatSources& sources) {
    MetadataJson list;
    for (const auto& [name, text] : sources) {
        list.push_back({{"name", jsonOfText(name)}, {"text", jsonOfText(text)}});
    }
    return list;
}

MetadataJson jsonOfTextures(const TextureChoices& textures) {
    MetadataJson list;
    for (const auto& [sampler, choice] : textures) {
        MetadataJson texture{{"sampler", jsonOfText(sampler)}, {"picture", jsonOfText(choice.source)}};
        if (choice.filter) {
            texture["filter"] = filterNames.at(static_cast<std::size_t>(*choice.filter));
        }
        if (choice.wrap) {
            texture["wrap"] = wrapNames.at(static_cast<std::size_t>(*choice.wrap));
        }
        list.push_back(std::move(texture));
    }
    return list;
}

MetadataJson jsonOfFingerprints(const Settings& fingerprints) {
    MetadataJson list;
    for (const auto& [key, fingerprint] : fingerprints) {
        list.push_back({{"of", jsonOfText(key)}, {"fingerprint", fingerprint}});
    }
    return list;
}

MetadataJson jsonOfRun(std::span<const PastChange> run) {
    MetadataJson list;
    for (const PastChange& change : run) {
        list.push_back({change.frame, change.inputs, change.values});
    }
    return list;
}

/// Version 1 clipped every file to 0..1, where a heightmap now has a range of its own or is refused.
void migrateFromVersion1(PictureMetadata& metadata) {
    if (metadata.depth == 16) {
        metadata.range = glsl::Range{};
    }
}

/// Throws on a field that is missing or of the wrong type.
PictureMetadata metadataOfJson(const nlohmann::json& json) {
    const auto text = [](const nlohmann::json& object, const char* key) {
        return object.contains(key) ? textOfJson(object[key]) : "";
    };
    const auto part = [&](const char* key) -> const nlohmann::json& {
        static const nlohmann::json nothing = nlohmann::json::object();
        return json.contains(key) ? json[key] : nothing;
    };
    PictureMetadata metadata{.lesson = text(json, "lesson"),
                             .file = text(json, "file"),
                             .fingerprint = text(json, "fingerprint"),
                             .dialect = glsl::dialectNamed(text(json, "dialect")),
                             .values = part("values").get<Settings>(),
                             .size = parseSize(text(json, "size"), maxExportEdge).value_or(Size{}),
                             .depth = intOfJson(json, "depth", 8),
                             .channels = channelsNamed(text(json, "channels")).value_or(Channels::Rgb),
                             .supersample = intOfJson(json, "supersample", 1),
                             .playedLive = json.value("playedLive", false)};
    metadata.stage = {text(json, "mesh"), intOfJson(json, "density", 0)};
    if (json.contains("watch")) {
        const auto watch = glsl::parseWatch(text(json, "watch"));
        metadata.watch = watch ? *watch : glsl::Watch{};
    }
    for (const auto& input : part("inputs").items()) {
        metadata.inputs[input.key()] = textOfJson(input.value());
    }
    for (const nlohmann::json& define : part("defines")) {
        metadata.defines.push_back(textOfJson(define));
    }
    for (const nlohmann::json& texture : part("textures")) {
        metadata.textures[text(texture, "sampler")] = {text(texture, "picture"), filterNamed(text(texture, "filter")),
                                                       wrapNamed(text(texture, "wrap"))};
    }
    metadata.hintsFingerprint = text(json, "hintsFingerprint");
    for (const nlohmann::json& asset : part("assets")) {
        metadata.assetFingerprints[text(asset, "of")] = text(asset, "fingerprint");
    }
    if (json.contains("range")) {
        metadata.range = {json["range"].at(0).get<double>(), json["range"].at(1).get<double>()};
    }
    for (const nlohmann::json& change : part("run")) {
        metadata.run.push_back({intOfJson(change.at(0)), change.at(1).get<Settings>(), change.at(2).get<Settings>()});
    }
    for (const nlohmann::json& source : part("sources")) {
        metadata.sources[text(source, "name")] = text(source, "text");
    }
    return metadata;
}

bool isBareName(std::string_view name) {
    return name != "." && name != ".." && name.find_first_of(std::string_view("/\0", 2)) == std::string_view::npos;
}

/// Says what is wrong with `metadata`. The message is empty if it is valid.
Message faultOf(const PictureMetadata& metadata) {
    const bool bare =
        isBareName(metadata.lesson) && isBareName(metadata.file) && isBareName(metadata.stage.mesh) &&
        std::ranges::all_of(metadata.sources, isBareName, &FlatSources::value_type::first) &&
        std::ranges::all_of(metadata.textures, [](const auto& each) { return isBareName(each.second.source); });
    // A second line could be an #include.
    const auto isOneLine = [](const std::string& define) { return define.find_first_of("\r\n") == std::string::npos; };
    if (!bare) {
        return "a name in it has a folder";
    }
    if (metadata.sources.empty() ? metadata.lesson.empty() && metadata.file.empty()
                                 : !metadata.sources.contains(metadata.file)) {
        return "it names no shader";
    }
    if (!std::ranges::all_of(metadata.defines, isOneLine)) {
        return "a macro in it has several lines";
    }
    if (metadata.watch && metadata.watch->name.empty()) {
        return "its watch cannot be read";
    }
    const bool inRange = metadata.size.area() > 0 && metadata.supersample >= 1 &&
                         metadata.supersample <= maxSupersample && metadata.stage.density >= 0 &&
                         metadata.stage.density <= maxMeshDensity && (metadata.depth == 8 || metadata.depth == 16) &&
                         readInputs(metadata.inputs, metadata.size);
    const auto isFrame = [](const PastChange& change) { return change.frame >= 0 && change.frame <= maxFrameNumber; };
    const bool rangeRises = !metadata.range || metadata.range->low < metadata.range->high;
    return inRange && rangeRises && std::ranges::all_of(metadata.run, isFrame) ? "" : "a number in it is out of range";
}

Diagnostic damagedMetadata(const Message& fault) {
    return error("memory-damaged", "what this picture remembers cannot be used: {}", fault);
}

} // namespace

PictureMetadata metadataOf(const CompiledSketch& shader, const ExportRequest& request) {
    const Sketch& sketch = shader.sketch();
    PictureMetadata metadata{.lesson = request.embedSource ? "" : shippedIdOf(sketch),
                             .dialect = request.load.glsl.dialect,
                             .defines = request.load.glsl.defines,
                             .textures = choicesInUse(request.load.textures, sketch),
                             .size = request.moment.inputs.size,
                             .inputs = describeInputs(request.moment.inputs, shader),
                             .depth = request.depth.value_or(8),
                             .channels = request.channels.value_or(Channels::Rgb),
                             .supersample = request.supersample,
                             .range = request.range,
                             .run = describeRun(shader, request)};
    metadata.assetFingerprints = assetFingerprintsOf(sketch);
    if (metadata.run.size() > mostPastChanges) {
        metadata.run.clear();
        metadata.playedLive = true;
    }
    if (metadata.lesson.empty()) {
        metadata.file = entryOf(sketch).path.filename().string();
        metadata.fingerprint = fingerprintOf(sketch);
        metadata.hintsFingerprint = hintsFingerprintOf(sketch);
    }
    if (request.embedSource) {
        metadata.sources = flattenSources(sketch, request.load.glsl.includePaths, request.files);
    }
    // A file that the shader names itself is found through the shader.
    metadata.stage =
        sketch.stage && !namesMeshFile(sketch.stage->choice.mesh) ? sketch.stage->choice : request.load.stage;
    metadata.stage.mesh = std::filesystem::path(metadata.stage.mesh).filename().string();
    if (sketch.watched) {
        metadata.watch = sketch.watched->watch;
        metadata.watch->file = std::filesystem::path(metadata.watch->file).filename().string();
    }
    for (auto& [sampler, choice] : metadata.textures) {
        choice.source = std::filesystem::path(choice.source).filename().string();
    }
    for (const glsl::Control& control : shader.controls()) {
        metadata.values[control.name] = glsl::formatValue(control, valueOf(control, *request.moment.parameters));
    }
    return metadata;
}

PngText toPngText(const PictureMetadata& metadata) {
    MetadataJson json{{"version", metadataVersion}};
    const auto addUnlessEmpty = [&](const char* key, MetadataJson value) {
        if (!value.empty() && !(value.is_string() && value.get_ref<const std::string&>().empty())) {
            json[key] = std::move(value);
        }
    };
    addUnlessEmpty("lesson", jsonOfText(metadata.lesson));
    addUnlessEmpty("file", jsonOfText(metadata.file));
    addUnlessEmpty("fingerprint", metadata.fingerprint);
    addUnlessEmpty("hintsFingerprint", metadata.hintsFingerprint);
    addUnlessEmpty("assets", jsonOfFingerprints(metadata.assetFingerprints));
    json["size"] = fmt::format("{}x{}", metadata.size.width, metadata.size.height);
    json["depth"] = metadata.depth;
    json["channels"] = nameOf(metadata.channels);
    json["supersample"] = metadata.supersample;
    if (metadata.range) {
        json["range"] = {metadata.range->low, metadata.range->high};
    }
    for (const auto& [name, text] : metadata.inputs) {
        json["inputs"][name] = jsonOfText(text);
    }
    addUnlessEmpty("playedLive", metadata.playedLive ? MetadataJson(true) : MetadataJson());
    addUnlessEmpty("values", metadata.values);
    addUnlessEmpty("dialect", metadata.dialect ? glsl::factsOf(*metadata.dialect).id : "");
    for (const std::string& define : metadata.defines) {
        json["defines"].push_back(jsonOfText(define));
    }
    addUnlessEmpty("textures", jsonOfTextures(metadata.textures));
    addUnlessEmpty("watch", jsonOfText(metadata.watch ? glsl::formatWatch(*metadata.watch) : ""));
    addUnlessEmpty("mesh", jsonOfText(metadata.stage.mesh));
    addUnlessEmpty("density", metadata.stage.density != 0 ? MetadataJson(metadata.stage.density) : MetadataJson());
    addUnlessEmpty("run", jsonOfRun(metadata.run));
    addUnlessEmpty("sources", jsonOfSources(metadata.sources));
    return {std::string(metadataKeyword), json.dump(-1, ' ', true)};
}

Result<PictureMetadata> readMetadata(std::string_view png) {
    const auto text = findPngText(png, metadataKeyword);
    if (!text) {
        return error("no-memory", "this is a picture, and it does not remember a shader")
            .withHint("only a PNG that noiselab wrote does; to sample this one, pass --texture NAME=FILE to a shader");
    }
    const auto json = parseJson(*text);
    if (!json) {
        return damagedMetadata(json.firstError().message);
    }
    try {
        const int version = intOfJson(json->at("version"));
        if (version < 1 || version > metadataVersion) {
            return error("memory-too-new",
                         "this picture's memory is of version {}, and this noiselab reads up to version {}", version,
                         metadataVersion);
        }
        PictureMetadata metadata = metadataOfJson(*json);
        if (version == 1) {
            migrateFromVersion1(metadata);
        }
        const Message fault = faultOf(metadata);
        if (!fault.empty()) {
            return damagedMetadata(fault);
        }
        return metadata;
    } catch (const MetadataJson::exception&) {
        return damagedMetadata("it is not in the form that noiselab writes");
    }
}

} // namespace noiselab
