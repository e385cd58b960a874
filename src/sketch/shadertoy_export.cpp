#include "sketch/shadertoy_export.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "sketch/built_in_pictures.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace noiselab {
namespace {

using Json = nlohmann::json;

/// The field under either name. Ids are numbers in the API and flags are booleans in some tools, so all become text.
std::string textField(const Json& object, const char* name, const char* otherName = "") {
    const auto field = object.contains(name) ? object.find(name) : object.find(otherName);
    if (field == object.end() || field->is_structured() || field->is_null()) {
        return {};
    }
    if (field->is_number()) {
        return fmt::format("{}", field->get<double>());
    }
    return field->is_string() ? field->get<std::string>() : field->dump();
}

std::string typeOf(const Json& passOrInput) {
    return lowercase(trim(textField(passOrInput, "type", "ctype")));
}

const Json& childOf(const Json& object, const char* name, Json::value_t type) {
    static const Json none;
    const auto child = object.find(name);
    return child != object.end() && child->type() == type ? *child : none;
}

/// Shadertoy's stock pictures cannot ship. Its noise pictures are known by the start of their file names.
std::string_view standInFor(const std::string& fileName, std::string_view type) {
    struct Stock {
        std::string_view name;
        std::string_view oldName;
        std::string_view standIn;
    };
    constexpr auto stock = std::to_array<Stock>({{"f735bee5", "tex16.", builtin::noise},
                                                 {"3083c722", "tex11.", builtin::smallNoise},
                                                 {"0c7bf5fe", "tex12.", builtin::greyNoise},
                                                 {"0a405623", "tex10.", builtin::smallGreyNoise}});
    for (const Stock& picture : stock) {
        if (fileName.starts_with(picture.name) || fileName.starts_with(picture.oldName)) {
            return picture.standIn;
        }
    }
    return type == "volume" ? builtin::volumeNoise : builtin::mottled;
}

Wire wireOf(const Json& input, const glsl::SourceText& json) {
    const std::string type = typeOf(input);
    const Json& sampler = childOf(input, "sampler", Json::value_t::object);
    Wire wire{.sampling = {.filter = filterNamed(textField(sampler, "filter")).value_or(Filter::Linear),
                           .wrap = wrapNamed(textField(sampler, "wrap")).value_or(Wrap::Clamp)},
              .location = {json.name}};
    if (type == "buffer") {
        wire.pass = "output " + textField(input, "id");
    } else if (type == "keyboard") {
        wire.picture = builtin::keyboard;
    } else if (type == "texture" || type == "cubemap" || type == "volume") {
        const std::string fileName = std::filesystem::path(textField(input, "filepath", "src")).filename().string();
        wire.standIn = standInFor(fileName, type);
        // The user's own copy of a flat picture may lie beside the export.
        wire.picture = type == "texture" && !fileName.empty() ? (json.path.parent_path() / fileName).string() : "";
        wire.sampling.topRowFirst = textField(sampler, "vflip") == "false";
        wire.sampling.srgb = textField(sampler, "srgb") == "true";
    } else {
        wire.refusal =
            error("unsupported", "Shadertoy's '{}' input is not supported", type)
                .withHint("give it a picture instead: --texture iChannel{}=FILE", textField(input, "channel"));
    }
    return wire;
}

glsl::SourceText codeOf(const Json& pass, const std::string& passName, const glsl::SourceText& json) {
    return {fmt::format("{} [{}]", json.name, passName), json.path, json.realPath, textField(pass, "code")};
}

Result<PassPlan> planPass(const Json& pass, std::vector<glsl::SourceText> common, const glsl::SourceText& json,
                          glsl::TranslateOptions options, const FileReader& files) {
    options.keepAlpha = typeOf(pass) == "buffer";
    const Json& outputs = childOf(pass, "outputs", Json::value_t::array);
    PassPlan plan{.id = options.keepAlpha && !outputs.empty() ? "output " + textField(outputs[0], "id") : "",
                  .name = textField(pass, "name")};
    plan.name = !plan.name.empty() ? plan.name : options.keepAlpha ? "Buffer" : "Image";
    for (const Json& input : childOf(pass, "inputs", Json::value_t::array)) {
        const std::string channel = textField(input, "channel");
        if (!parseNumber<unsigned>(channel)) {
            return error("bad-json", "an input of {} has the channel '{}', which is not a number", plan.name, channel)
                .in(json.name);
        }
        const std::string sampler = "iChannel" + channel;
        const std::string type = typeOf(input);
        plan.wires[sampler] = wireOf(input, json);
        // Music that only plays along must not stop the picture.
        if (plan.wires[sampler].refusal) {
            continue;
        }
        options.channelShapes[sampler] = type == "cubemap"  ? glsl::SamplerShape::Cube
                                         : type == "volume" ? glsl::SamplerShape::Volume
                                                            : glsl::SamplerShape::Flat;
    }
    common.push_back(codeOf(pass, plan.name, json));
    auto shader = glsl::translate(std::move(common), options, files);
    if (!shader) {
        return shader.errors();
    }
    plan.shader = std::move(*shader);
    return plan;
}

Result<Json> parseExport(const glsl::SourceText& json) {
    const Status readable = glsl::checkEncoding(json.bytes, json.name);
    auto document = readable ? parseJson(json.bytes) : readable.errors();
    return document ? std::move(document) : document.firstError().in(json.name);
}

/// Finds the passes under the wrappers of the API and of the site's lists.
Result<const Json*> findPasses(const Json& document, const std::string& file) {
    const Json& list = document.is_array() ? document : childOf(document, "shaders", Json::value_t::array);
    if (list.size() > 1) {
        return error("bad-json", "this file holds {} shaders; save one to a file", list.size()).in(file);
    }
    const Json& shader = !list.empty() ? list[0] : document.contains("Shader") ? document["Shader"] : document;
    const Json& passes = childOf(shader, "renderpass", Json::value_t::array);
    if (passes.empty()) {
        return error("bad-json", "this JSON is not a Shadertoy export: it has no \"renderpass\" list").in(file);
    }
    return &passes;
}

} // namespace

bool looksLikeJson(std::string_view bytes) {
    bytes = trim(withoutByteOrderMark(bytes));
    return bytes.starts_with('{') || bytes.starts_with('[');
}

Result<SketchPlan> planShadertoyExport(const glsl::SourceText& json, glsl::TranslateOptions options,
                                       const FileReader& files) {
    const Result<Json> document = parseExport(json);
    const auto passes = document ? findPasses(*document, json.name) : document.errors();
    if (!passes) {
        return passes.errors();
    }
    SketchPlan plan{.samplersPerPass = true};
    std::vector<glsl::SourceText> common;
    std::vector<const Json*> drawn;
    const Json* image = nullptr;
    for (const Json& pass : **passes) {
        const std::string type = typeOf(pass);
        if (type == "common") {
            common.push_back(codeOf(pass, "Common", json));
        } else if (type == "buffer") {
            drawn.push_back(&pass);
        } else if (type == "image") {
            image = &pass;
        } else if (type == "sound") {
            plan.warnings.push_back(
                warning("unsupported", "sound is not supported; the picture is drawn").in(json.name));
        } else {
            return error("unsupported", "Shadertoy's '{}' pass is not supported", type).in(json.name);
        }
    }
    constexpr std::size_t maxBuffers = 16;
    if (image == nullptr || drawn.size() > maxBuffers) {
        return error("bad-json", "an export needs an Image pass, and at most {} buffers", maxBuffers).in(json.name);
    }
    // "Buf A" and "Buffer B" may meet in one file, so only the letter counts.
    std::ranges::stable_sort(drawn, {}, [](const Json* pass) { return (" " + textField(*pass, "name")).back(); });
    drawn.push_back(image);

    options.dialect = options.dialect.value_or(glsl::Dialect::Shadertoy);
    for (const Json* pass : drawn) {
        auto planned = planPass(*pass, common, json, options, files);
        if (!planned) {
            return planned.errors();
        }
        plan.passes.push_back(std::move(*planned));
    }
    return plan;
}

} // namespace noiselab
