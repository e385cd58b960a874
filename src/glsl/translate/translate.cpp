#include "glsl/translate/translate.hpp"

#include "glsl/debug/watch_rewrite.hpp"
#include "glsl/rewrite/cold_calls.hpp"
#include "glsl/rewrite/fragment_interface.hpp"
#include "glsl/rewrite/inlining.hpp"
#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/specialisation.hpp"
#include "glsl/rewrite/variable_sizes.hpp"
#include "glsl/rewrite/vertex_interface.hpp"
#include "glsl/rewrite/zero_init.hpp"
#include "glsl/syntax/parser.hpp"
#include "glsl/translate/lowering.hpp"
#include "glsl/translate/preamble.hpp"
#include "glsl/translate/read_code.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

void writeLines(std::string_view text, SourceLine from, Translation& translation) {
    translation.text += text;
    translation.lines.insert(translation.lines.end(), std::ranges::count(text, '\n'), from);
}

/// One line of output for each run of tokens from one line of source.
void writeTokens(Tokens tokens, Translation& translation) {
    std::size_t length = 0;
    for (const Token& token : tokens) {
        length += token.text.size() + 1;
    }
    std::size_t position = translation.text.size();
    translation.text.resize(position + length, ' ');
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        position += tokens[i].text.copy(&translation.text[position], tokens[i].text.size()) + 1;
        if (tokenAt(tokens, i + 1).line != tokens[i].line || tokens[i + 1].file != tokens[i].file) {
            translation.text[position - 1] = '\n';
            translation.lines.push_back({tokens[i].file, tokens[i].line});
        }
    }
}

Wrapping connectShader(Code& code, const Lowered& lowered, Translation& translation) {
    const TranslateOptions& options = translation.options;
    if (options.isVertex) {
        translation.varyings = outputNamesOf(code);
        Wrapping wrapping = connectToMesh(code, translation.warnings);
        if (translation.watched) {
            translation.varyings.emplace(vertexValueName);
            wrapping.before += fmt::format("out vec4 {};", vertexValueName);
        }
        return wrapping;
    }
    translation.usesTexCoord = lowered.usesTexCoord;
    const Translation* vertex = options.vertexBefore();
    if (vertex == nullptr) {
        return connectFragment(code, lowered.colour, lowered.usesTexCoord, nullptr, translation.warnings);
    }
    translation.wrapsMesh = (translation.callsMainImage || !options.vertexIsUsers) &&
                            translation.uniforms.scene.empty() && takesOnlyUv(code);
    shareUniforms(vertex->uniforms, translation.uniforms);
    translation.testedMacros.insert(vertex->testedMacros.begin(), vertex->testedMacros.end());
    appendNew(translation.warnings, vertex->warnings);
    const MeshSurface surface{vertex->varyings, translation.wrapsMesh};
    return connectFragment(code, lowered.colour, lowered.usesTexCoord, &surface, translation.warnings);
}

/// Returns statements for the end of the real `main`.
std::string applyLoopLimit(Code& code, Translation& translation) {
    const TranslateOptions& options = translation.options;
    if (const Translation* vertex = options.vertexBefore()) {
        translation.reportedLoopLimit = vertex->reportedLoopLimit;
    }
    const auto wrapping = options.loopLimit ? limitLoops(code, *options.loopLimit, options.isVertex, translation.entry,
                                                         options.includePaths.library)
                                            : std::nullopt;
    if (!wrapping) {
        return {};
    }
    if (options.loopLimit->reported) {
        translation.reportedLoopLimit = options.loopLimit;
    }
    translation.text.insert(translation.text.find('\n') + 1, wrapping->extensions);
    translation.lines.insert(translation.lines.begin() + 1, std::ranges::count(wrapping->extensions, '\n'),
                             {translation.entry});
    writeLines(wrapping->declarations + '\n', {translation.entry}, translation);
    return wrapping->finish;
}

/// Rewrites the code and writes it out, with a `main` of our own that prepares and calls the user's.
void rewrite(Code& code, Version version, Translation& translation) {
    const bool callsMainImage = translation.callsMainImage;
    const Token entryPoint = code.tokens[code.findFunction(callsMainImage ? "mainImage" : "main")->name];
    const std::string loopCheck = applyLoopLimit(code, translation);
    const TranslateOptions& options = translation.options;
    const Lowered lowered =
        lower(code, {.controls = translation.uniforms.controls,
                     .inLibrary = libraryFilesOf(code, translation.entry, options.includePaths.library),
                     .clampsIndices = version.es,
                     .isVertex = options.isVertex,
                     .setsFragColor = callsMainImage || translation.watched});
    for (const Function& function : code.tree.functions) {
        if (code.text(function.name) == "main") {
            code.tokens[function.name].text = "nlab_main";
        }
    }
    const std::string zeroing = startVariablesAtZero(code);
    const Wrapping wrapping = connectShader(code, lowered, translation);
    std::string call = "nlab_main();";
    if (callsMainImage) {
        call = fmt::format("mainImage({}, {}.xy); ", fragColorName, fragCoordName);
        call += options.keepAlpha ? "" : fmt::format("{}.a = 1.0;", fragColorName);
    }
    if (translation.watched) {
        call = fmt::format("{} {} {} = {};", watchStart, call,
                           translation.options.isVertex ? vertexValueName : fragColorName, watchedValue);
    }
    writeLines(wrapping.before + lowered.helpers + '\n', {translation.entry}, translation);
    writeTokens(code.tokens, translation);
    writeLines(
        fmt::format("void main() {{ {} {} {} {} {} }}\n", wrapping.setUp, zeroing, call, wrapping.finish, loopCheck),
        {entryPoint.file, entryPoint.line}, translation);
}

Diagnostic noEntryPoint(const Code& code, const std::string& file) {
    if (code.tokens.empty()) {
        return error("no-main", "this shader is empty: it needs a main() or a mainImage()").in(file);
    }
    for (const std::string_view other : {"mainSound", "mainCubemap"}) {
        if (code.findFunction(other) != nullptr) {
            return error("unsupported", "{}() is not supported: only pictures on a quad are", other).in(file);
        }
    }
    return error("no-main", "this shader has no main() and no mainImage()")
        .in(file)
        .withHint("if it is a library, open a shader that includes it");
}

/// The rewrites that add or remove tokens, which come before those that only change their text.
Status reshape(Code& code, std::string_view entryPoint, const Watch* watch, Translation& translation) {
    if (watch != nullptr) {
        const WatchContext context{translation.entry, translation.options.includePaths.library, translation.macroNames,
                                   translation.hostDeclarations};
        auto watched = insertWatch(*watch, code, *code.findFunction(entryPoint), context);
        if (!watched) {
            return watched.errors();
        }
        translation.watched = std::move(*watched);
        translation.discards = false;
    }
    auto live = makeNumbersLive(code, translation.options.liveNumbers, translation.uniforms.controls);
    if (!live) {
        return live.errors();
    }
    translation.liveNumbers = std::move(*live);
    for (const Control& number : translation.liveNumbers) {
        writeLines(fmt::format("uniform {} {};\n", nameOf(number.type), number.name), {translation.entry}, translation);
    }
    specialiseLibrary(code, translation.entry, translation.options.includePaths.library);
    dropUnusedLibrary(code, translation.entry, translation.options.includePaths.library);
    if (code.findFunction(entryPoint) == nullptr) {
        return noEntryPoint(code, code.source.files()[translation.entry].text.name);
    }
    RETURN_IF_FAILED(checkInlining(code));
    shareColdCalls(code, translation.entry, translation.options.includePaths.library);
    return limitVariableSizes(code);
}

Status finishTranslation(Code& code, Directives directives, Version version, const Watch* watch,
                         Translation& translation) {
    const TranslateOptions& options = translation.options;
    const bool hasMain = code.findFunction("main") != nullptr;
    const bool callsMainImage = translation.callsMainImage =
        code.findFunction("mainImage") != nullptr && (!hasMain || options.dialect == Dialect::Shadertoy);
    if (!hasMain && !callsMainImage) {
        return noEntryPoint(code, code.source.files()[translation.entry].text.name);
    }
    // A mainImage may come from an include, where the first look could not see it.
    translation.dialect = options.dialect.value_or(callsMainImage ? Dialect::Shadertoy : translation.dialect);
    translation.discards = std::ranges::count(code.tree.statements, StatementKind::Discard, &Statement::kind) != 0;
    translation.pixelConvention = pixelConventionOf(code);
    translation.uniforms = findUniforms(code, translation.warnings);
    const auto declarations = declareForHost(code, directives, options, translation);
    if (!declarations) {
        return declarations.errors();
    }
    const auto versionLine = std::ranges::find_if(directives, [](Tokens line) { return line[0].is("version"); });
    const SourceLine head = versionLine == directives.end()
                                ? SourceLine{translation.entry}
                                : SourceLine{versionLine->at(0).file, versionLine->at(0).line};
    writeLines(versionAndExtensions(version, directives, translation.uniforms, options), head, translation);
    translation.hostDeclarations =
        *declarations + (options.onMesh() ? claimSceneUniforms(code, translation.uniforms) : "");
    writeLines(translation.hostDeclarations + '\n', {translation.entry}, translation);
    if (Status status = reshape(code, callsMainImage ? "mainImage" : "main", watch, translation); !status) {
        return status;
    }
    rewrite(code, version, translation);
    return {};
}

Result<Translation> translateTexts(std::vector<SourceText> texts, const TranslateOptions& options, const Watch* watch,
                                   const FileReader& files) {
    auto read = readCode(std::move(texts), options, files);
    if (!read) {
        return read.errors();
    }
    Translation translation{.source = read->source,
                            .entry = read->entry,
                            .dialect = read->dialect,
                            .testedMacros = std::move(read->preprocessed.testedMacros),
                            .macroNames = std::move(read->preprocessed.macroNames),
                            .warnings = std::move(read->preprocessed.warnings),
                            .options = options};
    if (const Status status =
            finishTranslation(read->code, read->preprocessed.directives, read->version, watch, translation);
        !status) {
        return status.errors();
    }
    return translation;
}

} // namespace

std::vector<SourceText> Translation::texts() const {
    std::vector<SourceText> texts;
    for (std::size_t file = 0; file <= entry; ++file) {
        texts.push_back(source->files()[file].text);
    }
    return texts;
}

Result<Translation> translate(std::vector<SourceText> texts, const TranslateOptions& options, const FileReader& files) {
    return translateTexts(std::move(texts), options, nullptr, files);
}

Result<Translation> translateVertex(SourceText text, TranslateOptions options, const FileReader& files) {
    options.vertex = nullptr;
    options.isVertex = true;
    return translate({std::move(text)}, options, files);
}

Result<Translation> translateWatching(const Translation& plain, const Watch& watch, const FileReader& files) {
    return translateTexts(plain.texts(), plain.options, &watch, files);
}

std::vector<std::string> functionsOfInclude(std::string_view name, const IncludePaths& paths, const FileReader& files) {
    Source source;
    const auto entry = source.add({.bytes = fmt::format("#include <{}>\n", name)});
    const auto preprocessed = preprocess(source, std::span(&*entry, 1), paths, files);
    std::vector<std::string> names;
    if (!preprocessed) {
        return names;
    }
    const Tree tree = parse(preprocessed->tokens);
    for (const Function& function : tree.functions) {
        names.emplace_back(preprocessed->tokens[function.name].text);
    }
    return names;
}

} // namespace noiselab::glsl
