#include "sketch/shader_file.hpp"

#include "base/text.hpp"
#include "image/decode.hpp"
#include "sketch/built_in_pictures.hpp"
#include "sketch/stage_plan.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxPasses = 32;

/// The macro that selects the pass which a glslViewer sampler reads: `DOUBLE_BUFFER_0` for `u_doubleBuffer0`.
std::optional<std::string> bufferMacroOf(std::string_view sampler) {
    for (const auto& [start, macro] : {std::pair{"u_buffer", "BUFFER"}, {"u_doubleBuffer", "DOUBLE_BUFFER"}}) {
        const std::string_view prefix = start;
        if (const auto number =
                parseNumber<unsigned>(sampler.starts_with(prefix) ? sampler.substr(prefix.size()) : "")) {
            return fmt::format("{}_{}", macro, *number);
        }
    }
    return std::nullopt;
}

/// `512x512` or `0.5`. Any other comment is only a comment.
BufferSize bufferSizeIn(std::string_view comment) {
    const auto lengths = split(comment, 'x');
    const auto width = parseNumber<int>(lengths.front());
    const auto height = parseNumber<int>(lengths.back());
    if (lengths.size() == 2 && width > 0 && height > 0) {
        return {.fixed = Size{*width, *height}};
    }
    const auto scale = parseNumber<double>(comment);
    return {.scale = scale > 0.0 && scale <= 16.0 ? *scale : 1.0};
}

/// A picture named in a file, relative to that file.
Wire wireToFile(std::string name, const Location& location) {
    name = name.substr(name.starts_with("file://") ? std::string_view("file://").size() : 0);
    if (name.find("://") != std::string::npos) {
        return {.refusal = error("not-local", "{} is not fetched: the file must be local", name)
                               .withHint("download it, and name the file instead"),
                .location = location};
    }
    std::ranges::replace(name, '\\', '/');
    const bool builtIn = name.starts_with(builtin::prefix);
    return {.picture = builtIn ? name : (fs::path(location.file).parent_path() / name).string(), .location = location};
}

/// A file that is known to be neither a pass nor a picture that we read.
std::optional<Diagnostic> unsupportedChannel(const fs::path& path) {
    const auto isAnyOf = [&](std::string_view extensions) {
        return std::ranges::count(split(extensions, ' '), extensionOf(path)) != 0;
    };
    if (isAnyOf(".mp3 .wav .ogg .mp4 .webm")) {
        return error("unsupported", "sound and video are not supported");
    }
    if (isAnyOf(".bmp .dds .gif .ktx .tga .tif .tiff .webp")) {
        return error("unsupported", "{} pictures are not supported", extensionOf(path))
            .withHint("convert it to PNG, JPEG, HDR or EXR");
    }
    return std::nullopt;
}

Status applyProperty(const glsl::ChannelDirective& directive, Sampling& sampling) {
    const bool mipmap = directive.value.find("MipMap") != std::string::npos;
    const auto filter = mipmap ? Filter::Mipmap : filterNamed(directive.value);
    const auto wrap = wrapNamed(directive.value);
    if (directive.property == "MinFilter" && filter) {
        sampling.magnify = sampling.magnify.value_or(Filter::Linear);
        sampling.filter = *filter;
    } else if (directive.property == "MagFilter" && filter) {
        sampling.magnify = filter;
    } else if (directive.property == "WrapMode" && wrap) {
        sampling.wrap = *wrap;
    } else if (directive.property != "Type") {
        return error("bad-directive", "a channel has no {} \"{}\"", directive.property, directive.value)
            .at(directive.location)
            .withHint("MinFilter and MagFilter are Nearest or Linear; WrapMode is Repeat, Clamp or Mirror");
    }
    return {};
}

class FilePlanner {
public:
    FilePlanner(const glsl::TranslateOptions& options, const FileReader& files) : options_(options), files_(files) {}

    Result<SketchPlan> run(const glsl::SourceText& entry) {
        if (const Status status = addPass(entry, "", true); !status) {
            return status.errors();
        }
        // glslViewer draws its buffers, then its double buffers, each by number.
        std::ranges::stable_sort(plan_.passes.begin(), plan_.passes.end() - 1, {}, [](const PassPlan& pass) {
            const bool viewer = pass.name.find("BUFFER_") != std::string::npos && pass.id.ends_with(pass.name);
            return viewer ? std::tuple(pass.name[0], pass.name.size(), pass.name) : std::tuple('Z', std::size_t{0}, "");
        });
        if (isRead_.contains(plan_.passes.back().id)) {
            auto shader = translate(entry, "", true);
            if (!shader) {
                return shader.errors();
            }
            plan_.passes.back().shader = std::move(*shader);
        }
        return std::move(plan_);
    }

private:
    static std::string idOf(const glsl::SourceText& text, const std::string& macro) {
        return fmt::format("{} {}", text.realPath.string(), macro);
    }

    Result<glsl::Translation> translate(const glsl::SourceText& text, const std::string& macro, bool keepAlpha) {
        glsl::TranslateOptions options = options_;
        options.keepAlpha = keepAlpha;
        if (!macro.empty()) {
            options.defines.push_back(macro);
        }
        return glsl::translate({text}, options, files_);
    }

    /// Adds the passes that this one reads, then this one. A pass that is under way is not added again, so a cycle
    /// reads the previous frame.
    Status addPass(const glsl::SourceText& text, const std::string& macro, bool isEntry, BufferSize size = {}) {
        const std::string id = idOf(text, macro);
        if (!isEntry) {
            isRead_.insert(id);
        }
        if (!started_.insert(id).second) {
            return {};
        }
        if (started_.size() > maxPasses) {
            return error("too-many-passes", "a shader may have at most {} passes", maxPasses).in(text.name);
        }
        auto shader = translate(text, macro, !isEntry);
        if (!shader) {
            return shader.errors();
        }
        const std::string name = isEntry ? "Image" : macro.empty() ? text.path.filename().string() : macro;
        PassPlan pass{.id = id, .name = name, .shader = std::move(*shader), .size = size};
        tested_.insert(pass.shader.testedMacros.begin(), pass.shader.testedMacros.end());
        Status status = wireByDeclarations(text, pass);
        status = status ? wireByDirectives(text, pass) : status;
        plan_.passes.push_back(std::move(pass));
        return status;
    }

    Status wireByDeclarations(const glsl::SourceText& text, PassPlan& pass) {
        for (const glsl::Sampler& sampler : pass.shader.uniforms.samplers) {
            if (const auto macro = bufferMacroOf(sampler.name); macro && tested_.contains(*macro)) {
                pass.wires[sampler.name] = {.pass = idOf(text, *macro), .sampling = {.wrap = Wrap::Clamp}};
                if (Status status = addPass(text, *macro, false, bufferSizeIn(sampler.comment)); !status) {
                    return status;
                }
            } else if (hasImageExtension(sampler.comment) || sampler.comment.starts_with(builtin::prefix)) {
                Wire& wire = pass.wires[sampler.name] = wireToFile(sampler.comment, sampler.location);
                // With spaces in it, the comment may be a sentence that only ends in a file's name.
                wire.standIn = sampler.comment.find(' ') != std::string::npos ? builtin::test : "";
            }
        }
        return {};
    }

    Status wireByDirectives(const glsl::SourceText& text, PassPlan& pass) {
        for (const glsl::ChannelDirective& directive : pass.shader.channelDirectives) {
            Wire& wire = pass.wires[directive.sampler];
            Status status = directive.property.empty() ? wireChannel(text, directive, wire)
                                                       : applyProperty(directive, wire.sampling);
            if (!status) {
                return status;
            }
        }
        return {};
    }

    Status wireChannel(const glsl::SourceText& text, const glsl::ChannelDirective& directive, Wire& wire) {
        const Sampling sampling = wire.sampling;
        wire = wireToFile(directive.value, directive.location);
        wire.sampling = sampling;
        if (wire.picture.find("{}") != std::string::npos) {
            wire.refusal = error("unsupported", "a cube map in six files is not supported: name one picture");
        }
        if (wire.refusal || hasImageExtension(wire.picture) || wire.picture.starts_with(builtin::prefix)) {
            return {};
        }
        const fs::path path = std::exchange(wire.picture, {});
        wire.refusal = unsupportedChannel(path);
        if (wire.refusal) {
            return {};
        }
        const bool self = directive.value == "self" || directive.value == "file://self";
        if (self) {
            wire.pass = idOf(text, "");
            return addPass(text, "", false);
        }
        auto other = readShaderText(path, files_);
        if (!other) {
            return error("pass-missing", "cannot use {}: {}", path.string(), other.firstError().message)
                .at(directive.location);
        }
        other->name = path.lexically_normal().string();
        wire.pass = idOf(*other, "");
        plan_.samplersPerPass |= other->realPath != text.realPath;
        return addPass(*other, "", false);
    }

    const glsl::TranslateOptions& options_;
    const FileReader& files_;
    SketchPlan plan_;
    std::set<std::string> started_;
    std::set<std::string> isRead_;
    std::set<std::string_view> tested_;
};

} // namespace

Result<SketchPlan> planShaderFile(const glsl::SourceText& entry, const glsl::TranslateOptions& options,
                                  const FileReader& files) {
    return FilePlanner(options, files).run(entry);
}

} // namespace noiselab
