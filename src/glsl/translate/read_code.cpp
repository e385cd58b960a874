#include "glsl/translate/read_code.hpp"

#include "glsl/rewrite/interface_blocks.hpp"
#include "glsl/rewrite/redeclared_parameters.hpp"
#include "glsl/rewrite/vertex_interface.hpp"
#include "glsl/syntax/precision.hpp"
#include "glsl/syntax/shape_check.hpp"
#include "glsl/translate/preamble.hpp"

#include <algorithm>

namespace noiselab::glsl {
namespace {

/// On Shadertoy a macro may be all there is of `mainImage`. Then a function that uses it is added.
Result<Preprocessed> preprocessWithEntryPoint(Source& source, std::vector<std::uint16_t> entries,
                                              const IncludePaths& paths, const FileReader& files, Spelling* spelling) {
    auto preprocessed = preprocess(source, entries, paths, files, spelling);
    const auto isEntryPoint = [](const Token& token) { return token.is("main") || token.is("mainImage"); };
    if (!preprocessed || std::ranges::count(preprocessed->macroNames, "mainImage") == 0 ||
        std::ranges::any_of(preprocessed->tokens, isEntryPoint)) {
        return preprocessed;
    }
    // The empty macro keeps the function's own name from being expanded.
    const auto caller = source.add({.name = source.files()[entries.back()].text.name + " [the mainImage macro]",
                                    .bytes = "#define APART\nvoid mainImage APART (out vec4 nlab_c, vec2 nlab_p) "
                                             "{ mainImage(nlab_c, nlab_p); }\n"});
    if (!caller) {
        return caller.errors();
    }
    entries.push_back(*caller);
    return preprocess(source, entries, paths, files, spelling);
}

Status simplifyAndParse(Code& code, Version version, bool isVertex) {
    dropPrecision(code.tokens);
    if (isVertex) {
        spellVertexStorage(code.tokens);
    }
    code.parseAgain();
    const auto tooDeep = std::ranges::find(code.tree.errors, SyntaxFault::TooDeep, &SyntaxError::fault);
    if (tooDeep != code.tree.errors.end()) {
        return error("too-deep", "brackets, branches and loops may nest at most {} deep", maxNesting)
            .at(code.source.locate(code.tokens[tooDeep->token - 1]));
    }
    flattenInterfaceBlocks(code);
    if (version.es && version.number == 100) {
        makeRoomForRedeclaredParameters(code);
    }
    return {};
}

/// Gives the includes as they were when the shader compiled, whatever has become of them since.
FileReader readerOfIncludes(const Source& source) {
    return [&source](const std::filesystem::path& path) -> Result<FileContents> {
        std::error_code countsAsMissing;
        const std::filesystem::path real = std::filesystem::weakly_canonical(path, countsAsMissing);
        for (const SourceFile& file : source.files()) {
            if (!file.text.path.empty() && (file.text.path == path || file.text.realPath == real)) {
                return FileContents{file.text.realPath, file.text.bytes};
            }
        }
        return error(fileMissing, "no such file");
    };
}

} // namespace

std::string_view hostTypeOf(std::string_view name, Dialect dialect, bool onMesh, bool isVertex) {
    if (const HostUniform* uniform = declaredByHost(dialect, name)) {
        // A channel's kind of sampler is decided later, by what is wired to it.
        return uniform->name == name ? uniform->type : "sampler";
    }
    if (const std::string_view type = typeOfThreeJsAttribute(name); isVertex && !type.empty()) {
        return type;
    }
    const SceneUniform* scene = findSceneUniform(name);
    const bool isDeclared = scene != nullptr && (onMesh ? scene->declared : !hostConstant(dialect, name).empty());
    return isDeclared ? scene->type : "";
}

Result<ReadCode> readCode(std::vector<SourceText> texts, const TranslateOptions& options, const FileReader& files,
                          Spelling* spelling) {
    const auto source = std::make_shared<Source>();
    std::vector<std::uint16_t> entries;
    Clues clues;
    for (SourceText& text : texts) {
        const auto file = source->add(std::move(text));
        if (!file) {
            return file.errors();
        }
        clues.gather(source->files()[*file].tokens);
        entries.push_back(*file);
    }
    const Dialect dialect = options.dialect.value_or(clues.dialect());
    const Version version = clues.version.value_or(Version{factsOf(dialect).version, factsOf(dialect).es});

    const auto predefined = source->add({.name = "-D", .bytes = predefinedMacros(dialect, version, options)});
    if (!predefined) {
        return predefined.errors();
    }
    entries.insert(entries.begin(), *predefined);
    auto preprocessed = preprocessWithEntryPoint(*source, entries, options.includePaths, files, spelling);
    if (!preprocessed) {
        return preprocessed.errors();
    }
    const auto hostTypes = [dialect, onMesh = options.onMesh(), isVertex = options.isVertex](std::string_view name) {
        return hostTypeOf(name, dialect, onMesh, isVertex);
    };
    Code code{*source, std::move(preprocessed->tokens), {{driverVersionFor(version)}, hostTypes}};
    if (const Status balanced = checkShape(code.tokens, *source); !balanced) {
        return balanced.errors();
    }
    if (const Status parsed = simplifyAndParse(code, version, options.isVertex); !parsed) {
        return parsed.errors();
    }
    return ReadCode{source, entries.back(), dialect, version, std::move(*preprocessed), std::move(code)};
}

Result<ReadCode> readCodeAgain(const Translation& shader, std::string declarations,
                               const std::optional<std::string>& replacement, Spelling* spelling) {
    TranslateOptions options = shader.options;
    options.dialect = shader.dialect;
    std::vector<SourceText> texts = shader.texts();
    const std::string name = texts.back().name;
    if (replacement) {
        options.defines.clear();
        texts = {{.name = name, .bytes = *replacement}};
    }
    texts.insert(texts.begin(), {.name = name, .bytes = std::move(declarations)});
    return readCode(std::move(texts), options, readerOfIncludes(*shader.source), spelling);
}

} // namespace noiselab::glsl
