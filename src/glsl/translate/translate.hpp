#pragma once

#include "glsl/controls/uniforms.hpp"
#include "glsl/controls/vscode_directives.hpp"
#include "glsl/debug/watch.hpp"
#include "glsl/preprocess/includes.hpp"
#include "glsl/rewrite/fragment_interface.hpp"
#include "glsl/rewrite/live_number.hpp"
#include "glsl/rewrite/loop_limit.hpp"

#include <map>
#include <memory>
#include <set>

namespace noiselab::glsl {

using ChannelShapes = std::map<std::string, SamplerShape, std::less<>>;

struct Translation;

struct TranslateOptions {
    /// Recognised from the tokens unless given.
    std::optional<Dialect> dialect;
    IncludePaths includePaths;
    /// `NAME` or `NAME=VALUE`.
    std::vector<std::string> defines;
    /// For `#extension`, and for `#ifdef GL_ARB_...` in desktop shaders.
    std::vector<std::string> driverExtensions;
    /// The Shadertoy channels that an export wires to something.
    ChannelShapes channelShapes;
    /// Shadertoy forces the picture's alpha to 1, but not a buffer's.
    bool keepAlpha = false;
    std::vector<LiveNumber> liveNumbers;
    /// Without one, loops stay as they are. A renderer fills in what suits its driver.
    std::optional<LoopLimit> loopLimit;

    /// Puts the picture on a mesh, after this vertex shader. Buffers stay flat.
    std::shared_ptr<const Translation> vertex;
    /// That one is the user's, who therefore knows of the mesh.
    bool vertexIsUsers = false;
    /// The text is itself a vertex shader.
    bool isVertex = false;

    /// The vertex shader that comes before this text, if any.
    [[nodiscard]] const Translation* vertexBefore() const { return keepAlpha ? nullptr : vertex.get(); }
    [[nodiscard]] bool onMesh() const { return isVertex || vertexBefore() != nullptr; }
};

struct SourceLine {
    std::uint16_t file = 0;
    /// 0 for a line that we added.
    int line = 0;
};

/// A shader of any dialect, as core-profile GLSL that means the same.
struct Translation {
    std::string text;
    /// Where each line of `text` came from. Drivers lose the file of a `#line`, so we keep the table ourselves.
    std::vector<SourceLine> lines;
    std::shared_ptr<const Source> source;
    /// The file of `source` that the shader was opened by.
    std::uint16_t entry = 0;

    Dialect dialect = Dialect::Desktop;
    /// It starts at `mainImage`, and not at `main`.
    bool callsMainImage = false;
    /// What its host would have declared for it.
    std::string hostDeclarations;
    Uniforms uniforms;
    std::vector<ChannelDirective> channelDirectives;
    std::set<std::string_view> testedMacros;
    std::vector<std::string> macroNames;
    bool discards = false;
    bool usesTexCoord = false;
    PixelConvention pixelConvention;
    /// The limit that it, or its vertex shader, may report reaching.
    std::optional<LoopLimit> reportedLoopLimit;
    Diagnostics warnings;

    TranslateOptions options;
    /// The uniforms that `options.liveNumbers` became.
    std::vector<Control> liveNumbers;
    /// What it draws in place of its colour.
    std::optional<Watched> watched;
    /// A vertex shader's outputs.
    Varyings varyings;
    /// A shader that was written for a quad and is on a mesh. It sees a picture, which UV wraps round the mesh.
    bool wrapsMesh = false;

    /// What was translated, without the files that it includes.
    [[nodiscard]] std::vector<SourceText> texts() const;

    /// With its vertex shader's text: all that a driver is given.
    [[nodiscard]] std::string programText() const {
        return options.vertexBefore() != nullptr ? text + options.vertexBefore()->text : text;
    }
};

/// Translates `texts` as one shader; the last is the entry, and any before it are Shadertoy's Common.
/// Reads includes only through `files`.
[[nodiscard]] Result<Translation> translate(std::vector<SourceText> texts, const TranslateOptions& options,
                                            const FileReader& files);

[[nodiscard]] Result<Translation> translateVertex(SourceText text, TranslateOptions options, const FileReader& files);

/// Translates `plain` again, to draw a watch's raw numbers in place of its colour.
[[nodiscard]] Result<Translation> translateWatching(const Translation& plain, const Watch& watch,
                                                    const FileReader& files);

/// The functions that including `<name>` from the library would bring.
[[nodiscard]] std::vector<std::string> functionsOfInclude(std::string_view name, const IncludePaths& paths,
                                                          const FileReader& files);

} // namespace noiselab::glsl
