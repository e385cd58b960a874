#pragma once

#include "glsl/preprocess/preprocessor.hpp"
#include "glsl/service/places.hpp"
#include "glsl/syntax/written_code.hpp"
#include "glsl/translate/translate.hpp"

#include <memory>

namespace noiselab::glsl::service {

enum class Stage : std::uint8_t { FlatFragment, MeshFragment, Vertex };

/// A uniform that `#iUniform` declares.
struct DirectiveUniform {
    Token name;
    std::string_view type;
};

struct WrittenMacro : MacroDefinition {
    std::uint16_t file = 0;
};

/// One text that a driver would compile, such as a pass or a vertex shader, as far as it can be read. No rewrite has
/// touched it, so each name in `code` still points at the place where it is written.
struct Reading {
    Source source;
    Code code{source};
    Stage stage = Stage::FlatFragment;
    Dialect dialect = Dialect::Desktop;
    Version version;
    std::filesystem::path library;
    /// Its tokens have moved to `code`.
    Preprocessed preprocessed;
    /// Its errors also hold those of the brackets and of the limits.
    PreprocessRecord record;
    std::vector<WrittenMacro> macros;
    std::vector<DirectiveUniform> directiveUniforms;
    std::vector<ChannelDirective> channels;

    [[nodiscard]] Tokens tokensOf(std::uint16_t file) const { return source.files()[file].tokens; }
    [[nodiscard]] const Token& nameOf(const WrittenMacro& macro) const { return tokensOf(macro.file)[macro.name]; }
    [[nodiscard]] std::optional<std::uint16_t> fileAt(const std::filesystem::path& realPath) const;
    /// Empty for a token that is in no file: one that `##` made, or that the host defines.
    [[nodiscard]] std::optional<Place> placeOf(const Token& token) const;
    /// Whether the file is an include from the shipped library.
    [[nodiscard]] bool isLibrary(std::uint16_t file) const;
    /// Whether `#if` keeps the text at this address.
    [[nodiscard]] bool isActive(const char* text) const;
    /// Prefers the last active definition before `use`. Null if no `#define` has this name.
    [[nodiscard]] const WrittenMacro* findMacro(std::string_view name, const Token& use = {}) const;
    [[nodiscard]] const DirectiveUniform* findDirectiveUniform(std::string_view name) const;
    /// `main` or `mainImage`. Null in a file that is meant to be included.
    [[nodiscard]] const Function* entryPoint() const;
};

/// The entry is file 0. It never fails: what went wrong is in `Reading::record`.
[[nodiscard]] std::shared_ptr<const Reading> readTolerantly(SourceText entry, Stage stage, TranslateOptions options,
                                                            const FileReader& files);

/// A place between two bytes of one of a reading's files.
struct Caret {
    const Reading& reading;
    std::uint16_t file = 0;
    std::size_t offset = 0;

    [[nodiscard]] const SourceFile& sourceFile() const { return reading.source.files()[file]; }
    [[nodiscard]] std::string_view text() const { return sourceFile().text.bytes; }
    [[nodiscard]] Tokens tokens() const { return sourceFile().tokens; }
    [[nodiscard]] Caret movedTo(std::size_t other) const { return {reading, file, other}; }
    /// `part` must lie in the file.
    [[nodiscard]] Span spanOf(std::string_view part) const;
    /// The first line is 1.
    [[nodiscard]] int line() const;
    /// The first of the file's tokens that starts at the caret or after it.
    [[nodiscard]] TokenIndex nextToken() const;
    /// The file's token of this kind that the caret is in or touches.
    [[nodiscard]] std::optional<TokenIndex> touched(TokenKind kind) const;
    /// The first token of the preprocessed code that comes after the caret.
    [[nodiscard]] TokenIndex positionInCode() const;
};

/// The expressions whose own token is this written one. A macro may have copied it to many places, or to none.
[[nodiscard]] std::vector<ExpressionId> expressionsAt(const Code& code, const Token& written);

} // namespace noiselab::glsl::service
