#include "glsl/service/reading.hpp"

#include "glsl/rewrite/library.hpp"
#include "glsl/rewrite/redeclared_parameters.hpp"
#include "glsl/rewrite/vertex_interface.hpp"
#include "glsl/syntax/precision.hpp"
#include "glsl/syntax/shape_check.hpp"
#include "glsl/translate/preamble.hpp"
#include "glsl/translate/read_code.hpp"

#include <algorithm>

namespace noiselab::glsl::service {
namespace {

/// A channel has its real type here, so that the result of `texture` has one too.
std::string_view givenTypeOf(const Reading& reading, std::string_view name) {
    if (const DirectiveUniform* uniform = reading.findDirectiveUniform(name)) {
        return uniform->type;
    }
    const std::string_view type =
        hostTypeOf(name, reading.dialect, reading.stage != Stage::FlatFragment, reading.stage == Stage::Vertex);
    if (type != "sampler") {
        return type;
    }
    const bool isCube = std::ranges::any_of(reading.channels, [&](const ChannelDirective& channel) {
        return channel.sampler == name && channel.property == "Type" && channel.value == "CubeMap";
    });
    return samplerTypeName(isCube ? SamplerShape::Cube : SamplerShape::Flat);
}

Status readHostDirective(Reading& reading, Tokens directive) {
    if (directive[0].is("iUniform")) {
        const auto uniform = readUniformDirective(directive, reading.source);
        RETURN_IF_FAILED(uniform);
        reading.directiveUniforms.push_back({directive[2], uniform->typeName});
    } else if (directive[0].text.starts_with("iChannel")) {
        const auto channel = readChannelDirective(directive, reading.source);
        RETURN_IF_FAILED(channel);
        reading.channels.push_back(*channel);
    }
    return {};
}

/// Only the driver knows what an extension allows, so a desktop shader that asks for one gets the latest rules.
TypeRules rulesOf(const Reading& reading) {
    const bool isExtended = std::ranges::any_of(reading.preprocessed.directives, [](Tokens directive) {
        return directive[0].is("extension") && tokenAt(directive, 1).text.starts_with("GL_ARB_");
    });
    return {driverVersionFor(isExtended ? Version{.number = 450} : reading.version)};
}

Status parseTolerantly(Reading& reading) {
    Code& code = reading.code;
    Status shape = checkShape(code.tokens, reading.source);
    if (!shape && shape.firstError().name != "unmatched-bracket") {
        code.tokens.clear();
        return shape;
    }
    if (!shape) {
        // The parser drops a declaration that the end of the code cuts off.
        code.tokens.push_back({";", std::numeric_limits<int>::max()});
    }
    dropPrecision(code.tokens);
    if (reading.stage == Stage::Vertex) {
        spellVertexStorage(code.tokens);
    }
    code.environment = {rulesOf(reading), [&reading](std::string_view name) { return givenTypeOf(reading, name); }};
    code.parseAgain();
    if (reading.version.es && reading.version.number == 100 && code.tree.errors.empty()) {
        makeRoomForRedeclaredParameters(code);
    }
    return shape;
}

Status readInto(Reading& reading, SourceText text, const TranslateOptions& options, const FileReader& files) {
    const auto entry = reading.source.add(std::move(text));
    RETURN_IF_FAILED(entry);
    Clues clues;
    clues.gather(reading.tokensOf(*entry));
    reading.dialect = options.dialect.value_or(clues.dialect());
    reading.version = clues.version.value_or(Version{factsOf(reading.dialect).version, factsOf(reading.dialect).es});

    const auto predefined =
        reading.source.add({.name = "-D", .bytes = predefinedMacros(reading.dialect, reading.version, options)});
    RETURN_IF_FAILED(predefined);
    auto preprocessed = preprocessTolerantly(reading.source, std::array{*predefined, *entry}, options.includePaths,
                                             files, reading.record);
    RETURN_IF_FAILED(preprocessed);
    reading.preprocessed = std::move(*preprocessed);
    reading.code.tokens = std::move(reading.preprocessed.tokens);

    // A mainImage may come from an include, where the first look could not see it.
    const auto mentions = [&](std::string_view name) {
        return std::ranges::any_of(reading.code.tokens, [&](const Token& token) { return token.is(name); });
    };
    if (!options.dialect && mentions("mainImage") && !mentions("main")) {
        reading.dialect = Dialect::Shadertoy;
    }
    for (const Tokens directive : reading.preprocessed.directives) {
        if (const Status status = readHostDirective(reading, directive); !status) {
            appendNew(reading.record.errors, status.errors());
        }
    }
    return parseTolerantly(reading);
}

} // namespace

std::shared_ptr<const Reading> readTolerantly(SourceText entry, Stage stage, TranslateOptions options,
                                              const FileReader& files) {
    const auto reading = std::make_shared<Reading>();
    reading->stage = stage;
    reading->library = options.includePaths.library;
    // This only chooses the predefined macros, which are the same for both shaders on a mesh.
    options.isVertex = stage != Stage::FlatFragment;
    if (const Status status = readInto(*reading, std::move(entry), options, files); !status) {
        appendNew(reading->record.errors, status.errors());
    }
    for (std::size_t index = 0; index < reading->source.files().size(); ++index) {
        const auto file = static_cast<std::uint16_t>(index);
        for (MacroDefinition& macro : macroDefinitionsIn(reading->tokensOf(file))) {
            reading->macros.push_back({std::move(macro), file});
        }
    }
    return reading;
}

std::optional<std::uint16_t> Reading::fileAt(const std::filesystem::path& realPath) const {
    const auto found =
        std::ranges::find_if(source.files(), [&](const SourceFile& file) { return file.text.realPath == realPath; });
    if (found == source.files().end()) {
        return std::nullopt;
    }
    return static_cast<std::uint16_t>(found - source.files().begin());
}

std::optional<Place> Reading::placeOf(const Token& token) const {
    for (const SourceFile& file : source.files()) {
        if (liesIn(token, file.text.bytes) && !file.text.path.empty()) {
            const std::size_t begin = token.text.data() - file.text.bytes.data();
            return Place{file.text.realPath, {begin, begin + token.text.size()}};
        }
    }
    return std::nullopt;
}

bool Reading::isLibrary(std::uint16_t file) const {
    return file != 0 && isShipped(source.files()[file], library);
}

bool Reading::isActive(const char* text) const {
    const Token probe{std::string_view(text, text)};
    return std::ranges::none_of(record.inactive, [&](std::string_view branch) { return liesIn(probe, branch); });
}

const WrittenMacro* Reading::findMacro(std::string_view name, const Token& use) const {
    const WrittenMacro* found = nullptr;
    for (const WrittenMacro& macro : macros) {
        const Token& written = nameOf(macro);
        if (!written.is(name)) {
            continue;
        }
        if (written.text.data() == use.text.data()) {
            return &macro;
        }
        const bool comesLater = written.file == use.file && written.line > use.line;
        if (found == nullptr ||
            (isActive(written.text.data()) && (!comesLater || !isActive(nameOf(*found).text.data())))) {
            found = &macro;
        }
    }
    return found;
}

const DirectiveUniform* Reading::findDirectiveUniform(std::string_view name) const {
    const auto found =
        std::ranges::find_if(directiveUniforms, [&](const DirectiveUniform& each) { return each.name.is(name); });
    return found == directiveUniforms.end() ? nullptr : &*found;
}

const Function* Reading::entryPoint() const {
    const Function* main = code.findFunction("main");
    return main != nullptr ? main : code.findFunction("mainImage");
}

Span Caret::spanOf(std::string_view part) const {
    const std::size_t begin = part.data() - text().data();
    return {begin, begin + part.size()};
}

int Caret::line() const {
    const std::vector<std::string_view>& lines = sourceFile().lines;
    const auto after =
        std::ranges::partition_point(lines, [this](std::string_view each) { return spanOf(each).begin <= offset; });
    const bool isPastLastLine = after == lines.end() && offset > spanOf(lines.back()).end;
    return std::max(static_cast<int>(after - lines.begin()), 1) + (isPastLastLine ? 1 : 0);
}

TokenIndex Caret::nextToken() const {
    const Tokens all = tokens();
    return std::ranges::partition_point(all, [this](const Token& token) { return spanOf(token.text).begin < offset; }) -
           all.begin();
}

std::optional<TokenIndex> Caret::touched(TokenKind kind) const {
    const TokenIndex next = nextToken();
    for (const TokenIndex index : {next, next - 1}) {
        if (index >= tokens().size() || tokens()[index].kind != kind) {
            continue;
        }
        if (const Span span = spanOf(tokens()[index].text); span.begin <= offset && offset <= span.end) {
            return index;
        }
    }
    return std::nullopt;
}

TokenIndex Caret::positionInCode() const {
    const std::vector<Token>& code = reading.code.tokens;
    const int ownLine = line();
    const std::string_view rest = text().substr(offset);
    TokenIndex afterFile = code.size();
    for (TokenIndex index = 0; index < code.size(); ++index) {
        const Token& token = code[index];
        if (token.file != file) {
            continue;
        }
        if (token.line > ownLine || (token.line == ownLine && liesIn(token, rest))) {
            return index;
        }
        afterFile = file == 0 ? code.size() : index + 1;
    }
    return afterFile;
}

std::vector<ExpressionId> expressionsAt(const Code& code, const Token& written) {
    std::vector<ExpressionId> found;
    for (ExpressionId id = 0; id < code.tree.expressions.size(); ++id) {
        const Expression& expression = code.expression(id);
        if (code.text(expression.token).data() == written.text.data() && expression.kind != ExpressionKind::Missing) {
            found.push_back(id);
        }
    }
    return found;
}

} // namespace noiselab::glsl::service
