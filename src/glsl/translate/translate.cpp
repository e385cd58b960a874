#include "glsl/translate/translate.hpp"

#include "glsl/debug/instrument_rewrite.hpp"
#include "glsl/debug/variable_path.hpp"
#include "glsl/debug/watch_expression.hpp"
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
#include "glsl/translate/instrumented.hpp"
#include "glsl/translate/lowering.hpp"
#include "glsl/translate/preamble.hpp"
#include "glsl/translate/read_code.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// What a translation draws in place of its colour. At most one of a watch and an instrument is given.
struct Debugging {
    const Watch* watch = nullptr;
    /// The watch's name with its macros expanded.
    std::string watchedExpression;

    const Instrument* instrument = nullptr;
    Legend* legend = nullptr;
    /// `reshape` fills it in.
    InsertedInstrument inserted;

    [[nodiscard]] bool traces() const { return instrument != nullptr && instrument->kind == InstrumentKind::Trace; }
};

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
    shareUniforms(vertex->uniforms, translation.uniforms);
    translation.testedMacros.insert(vertex->testedMacros.begin(), vertex->testedMacros.end());
    appendNew(translation.warnings, vertex->warnings);
    const MeshSurface surface{vertex->varyings, translation.wrapsMesh};
    return connectFragment(code, lowered.colour, lowered.usesTexCoord, &surface, translation.warnings);
}

/// An instrument's hooks hide the loops' counters, so what was proved before them still counts.
std::vector<Loop> loopsToLimit(const Code& code, std::span<const Loop> proved) {
    std::vector<Loop> loops = loopsOf(code);
    for (std::size_t index = 0; loops.size() == proved.size() && index < loops.size(); ++index) {
        const Statement* statement = loops[index].statement;
        loops[index] = proved[index];
        loops[index].statement = statement;
    }
    return loops;
}

/// Returns statements for the end of the real `main`.
std::string applyLoopLimit(Code& code, const Debugging& debugging, Translation& translation) {
    const TranslateOptions& options = translation.options;
    if (const Translation* vertex = options.vertexBefore()) {
        translation.reportedLoopLimit = vertex->reportedLoopLimit;
    }
    const auto wrapping = options.loopLimit
                              ? limitLoops(code, loopsToLimit(code, debugging.inserted.loops), *options.loopLimit,
                                           options.isVertex, translation.entry, options.includePaths.library)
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
void rewrite(Code& code, Version version, const Debugging& debugging, Translation& translation) {
    const bool callsMainImage = translation.callsMainImage;
    const Token entryPoint = code.tokens[code.findFunction(callsMainImage ? "mainImage" : "main")->name];
    const std::string loopCheck = applyLoopLimit(code, debugging, translation);
    const TranslateOptions& options = translation.options;
    const Lowered lowered =
        lower(code, {.controls = translation.uniforms.controls,
                     .inLibrary = libraryFilesOf(code, translation.entry, options.includePaths.library),
                     .clampsIndices = version.es,
                     .isVertex = options.isVertex,
                     .setsFragColor = callsMainImage || translation.watched || debugging.instrument != nullptr});
    for (const Function& function : code.tree.functions) {
        if (code.text(function.name) == "main") {
            code.tokens[function.name].text = "nlab_main";
        }
    }
    const std::string zeroing = startVariablesAtZero(code);
    Wrapping wrapping = connectShader(code, lowered, translation);
    if (debugging.traces()) {
        wrapping.before = withPinnedInputs(wrapping.before);
    }
    std::string call = "nlab_main();";
    if (callsMainImage) {
        call = fmt::format("mainImage({}, {}.xy); ", fragColorName, fragCoordName);
        call += options.keepAlpha ? "" : fmt::format("{}.a = 1.0;", fragColorName);
    }
    if (translation.watched) {
        call = fmt::format("{} {} {} = {};", watchStart, call,
                           translation.options.isVertex ? vertexValueName : fragColorName, watchedValue);
    }
    if (debugging.instrument != nullptr) {
        call += instrumentFinish;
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

/// Debugging needs the type of every expression. That includes those which read a host's sampler, whose shape depends
/// on what is wired to it, and the uniforms that stand for dragged numbers.
void typeOurDeclarations(Code& code, const Translation& translation) {
    std::map<std::string, std::string_view, std::less<>> types;
    for (const Sampler& sampler : translation.uniforms.samplers) {
        types[sampler.name] = samplerTypeName(sampler.shape);
    }
    for (const Control& number : translation.liveNumbers) {
        types[number.name] = code.source.keep(nameOf(number.type));
    }
    if (types.empty()) {
        return;
    }
    code.environment.hostTypeOf = [types, others = code.environment.hostTypeOf](std::string_view name) {
        const auto type = types.find(name);
        return type != types.end() ? type->second : others(name);
    };
    code.parseAgain();
}

void instrument(Code& code, std::string_view entryPoint, Debugging& debugging, Translation& translation) {
    typeOurDeclarations(code, translation);
    const Translation* vertex = translation.options.vertexBefore();
    const InstrumentContext context{*code.findFunction(entryPoint),
                                    libraryFilesOf(code, translation.entry, translation.options.includePaths.library),
                                    vertex != nullptr ? &vertex->varyings : nullptr};
    debugging.inserted = insertInstrument(*debugging.instrument, code, context, *debugging.legend);
    writeLines(debugging.inserted.prelude, {translation.entry}, translation);
}

/// The rewrites that add or remove tokens, which come before those that only change their text.
Status reshape(Code& code, std::string_view entryPoint, Debugging& debugging, Translation& translation) {
    if (debugging.watch != nullptr) {
        typeOurDeclarations(code, translation);
        const WatchContext context{translation.entry, translation.options.includePaths.library,
                                   translation.hostDeclarations, debugging.watchedExpression};
        auto watched = insertWatch(*debugging.watch, code, *code.findFunction(entryPoint), context);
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
    // An instrument records calls in the order, and on the lines, that the user wrote.
    if (debugging.instrument == nullptr) {
        shareColdCalls(code, translation.entry, translation.options.includePaths.library);
    }
    RETURN_IF_FAILED(limitVariableSizes(code));
    if (debugging.instrument != nullptr) {
        instrument(code, entryPoint, debugging, translation);
    }
    // Hooks in code that we could not parse may change how the rest of it parses.
    if (code.findFunction(entryPoint) == nullptr) {
        return noEntryPoint(code, code.source.files()[translation.entry].text.name);
    }
    return {};
}

/// A watched expression may read a uniform of the host's that the shader itself does not, such as `iTime`.
Result<std::string> declareForHostAndWatch(const Code& code, Directives directives, const Debugging& debugging,
                                           Translation& translation) {
    if (debugging.watch == nullptr || parseVariablePath(debugging.watchedExpression)) {
        return declareForHost(code, directives, translation.options, translation);
    }
    Code reading{code.source, code.tokens, code.environment};
    TokenEdits edits;
    edits.addAfter(code.tokens.size() - 1, fmt::format("void nlab_reading() {{ {}; }}", debugging.watchedExpression));
    edits.applyTo(reading);
    return declareForHost(reading, directives, translation.options, translation);
}

Status finishTranslation(Code& code, Directives directives, Version version, Debugging& debugging,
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
    const auto declarations = declareForHostAndWatch(code, directives, debugging, translation);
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
    translation.wrapsMesh = !options.isVertex && options.vertexBefore() != nullptr &&
                            (callsMainImage || !options.vertexIsUsers) && translation.uniforms.scene.empty() &&
                            takesOnlyUv(code);
    RETURN_IF_FAILED(reshape(code, callsMainImage ? "mainImage" : "main", debugging, translation));
    rewrite(code, version, debugging, translation);
    return {};
}

Result<Translation> translateTexts(std::vector<SourceText> texts, const TranslateOptions& options, Debugging& debugging,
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
            finishTranslation(read->code, read->preprocessed.directives, read->version, debugging, translation);
        !status) {
        return status.errors();
    }
    return translation;
}

/// The expression without its comments, and with the macros that are defined at the end of the shader expanded.
Result<std::string> expandMacros(const std::string& expression, const Translation& plain, const FileReader& files) {
    const auto isMacro = [&](const Token& token) { return std::ranges::count(plain.macroNames, token.text) != 0; };
    std::vector<Token> tokens = withoutCommentsAndDirectives(lex(expression));
    std::shared_ptr<const Source> keptAlive;
    if (std::ranges::any_of(tokens, isMacro)) {
        constexpr std::string_view marker = "nlab_expanded";
        std::vector<SourceText> texts = plain.texts();
        texts.push_back({.name = expression, .bytes = fmt::format("{} {}\n;", marker, expression)});
        const auto read = readCode(std::move(texts), plain.options, files);
        RETURN_IF_FAILED(read);
        const auto isEnd = [](const Token& token) { return token.is(";"); };
        const auto first = std::ranges::find(read->code.tokens, marker, &Token::text);
        const Tokens rest(first, read->code.tokens.end());
        const Tokens expanded = rest.subspan(std::min<std::size_t>(rest.size(), 1));
        tokens.assign(expanded.begin(), std::ranges::find_if(expanded, isEnd));
        keptAlive = read->source;
    }
    std::string text;
    for (const Token& token : tokens) {
        text.append(token.text).append(" ");
    }
    if (!isExpression(expression) || !isExpression(text)) {
        return error("bad-watch", "cannot watch '{}': {}", expression, "that is not a variable or a whole expression");
    }
    return text;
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
    Debugging none;
    return translateTexts(std::move(texts), options, none, files);
}

Result<Translation> translateVertex(SourceText text, TranslateOptions options, const FileReader& files) {
    options.vertex = nullptr;
    options.isVertex = true;
    return translate({std::move(text)}, options, files);
}

Result<Translation> translateWatching(const Translation& plain, const Watch& watch, const FileReader& files) {
    auto expression = expandMacros(watch.name, plain, files);
    RETURN_IF_FAILED(expression);
    Debugging debugging{&watch, std::move(*expression)};
    auto watching = translateTexts(plain.texts(), plain.options, debugging, files);
    RETURN_IF_FAILED(watching);
    // Only the plain shader's samplers have been given pictures.
    for (const Sampler& sampler : watching->uniforms.samplers) {
        if (std::ranges::count(plain.uniforms.samplers, sampler.name, &Sampler::name) == 0) {
            return error("bad-watch", "cannot watch '{}': {}", watch.name,
                         Message::format("the shader itself does not read {}", sampler.name));
        }
    }
    return watching;
}

Result<InstrumentedShader> translateInstrumented(const Translation& plain, const Instrument& instrument, Legend& legend,
                                                 const FileReader& files) {
    Debugging debugging{.instrument = &instrument, .legend = &legend};
    auto shader = translateTexts(plain.texts(), plain.options, debugging, files);
    RETURN_IF_FAILED(shader);
    if (debugging.traces()) {
        // Its inputs are pinned, so it is drawn on a quad.
        shader->options.vertex = nullptr;
    }
    return InstrumentedShader{std::move(*shader), debugging.inserted.facts};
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
