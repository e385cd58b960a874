#pragma once

#include "base/result.hpp"
#include "glsl/preprocess/lexer.hpp"

#include <deque>
#include <filesystem>
#include <optional>

namespace noiselab::glsl {

/// Text to compile: a file, or one pass out of a Shadertoy export.
struct SourceText {
    /// The name that messages show.
    std::string name;
    /// Includes are looked for beside this, then beside `realPath`.
    std::filesystem::path path;
    std::filesystem::path realPath;
    std::string bytes;
};

/// These limits apply to all of a shader's files together, including comments and the code that `#if` leaves out.
inline constexpr std::size_t maxSourceFiles = 2000;
inline constexpr std::size_t maxSourceBytes = std::size_t{8} << 20;
inline constexpr std::size_t maxSourceTokens = 1'000'000;
/// The limit for a name or a number. GLSL ES has the same one.
inline constexpr std::size_t maxWordLength = 1024;

struct SourceFile {
    SourceText text;
    std::vector<Token> tokens;
    /// These two lists are kept so that a message or a uniform needs no search through the whole file.
    std::vector<Token> comments;
    std::vector<std::string_view> lines;
};

/// Where a token that came out of a macro is written.
struct MacroOrigin {
    /// The name in the `#define`.
    const Token* name = nullptr;
    /// The token in the macro's body.
    const Token* written = nullptr;
};

/// Owns all the text that one shader's tokens point into.
class Source {
public:
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// Lexes `text`, and returns the number that its tokens carry.
    [[nodiscard]] Result<std::uint16_t> add(SourceText text);

    /// Stores text that a rewrite generated, so that it lives as long as the tokens.
    [[nodiscard]] std::string_view keep(std::string text) { return madeUp_.emplace_back(std::move(text)); }

    [[nodiscard]] const std::deque<SourceFile>& files() const { return files_; }
    [[nodiscard]] Location locate(std::uint16_t file, int line) const;
    /// The location has a column, unless the token came from a macro or a rewrite.
    [[nodiscard]] Location locate(const Token& token) const { return locate(token, token); }
    /// This location also has a length, which reaches to `last` if that is on the same line.
    [[nodiscard]] Location locate(const Token& first, const Token& last) const;

    /// Empty unless the token is from a macro's body. A token still points at its own text, so this costs the
    /// expansion nothing.
    [[nodiscard]] std::optional<MacroOrigin> macroOf(const Token& token) const;

    /// Returns the text of the last comment that starts on `token`'s line. A very long comment is cut short.
    [[nodiscard]] std::string_view commentBeside(const Token& token) const;

private:
    [[nodiscard]] std::string_view lineText(std::uint16_t file, int line) const;

    std::deque<SourceFile> files_;
    std::deque<std::string> madeUp_;
    std::size_t byteCount_ = 0;
    std::size_t tokenCount_ = 0;
};

/// Whether the token's text is a part of this very `text`, and not only equal to one.
[[nodiscard]] bool liesIn(const Token& token, std::string_view text);

/// Names the character of a stray token, and says what was probably meant.
[[nodiscard]] Diagnostic strayError(const Token& token, const Source& source);

/// Fails if a shader cannot have this many bytes. Call it before a file is copied or lexed.
Status checkSourceSize(std::size_t bytes, const std::string& name);

/// Fails if `bytes` are UTF-16 or UTF-32, because the lexer cannot read even ASCII in those encodings.
Status checkEncoding(std::string_view bytes, const std::string& name);

} // namespace noiselab::glsl
