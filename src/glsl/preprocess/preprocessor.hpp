#pragma once

#include "glsl/preprocess/includes.hpp"
#include "glsl/preprocess/spelling.hpp"

#include <set>

namespace noiselab::glsl {

/// The code that the compiler will see, and the information from the directives.
struct Preprocessed {
    /// Includes are pasted in, conditions are decided and macros are expanded. Comments and directives are gone.
    std::vector<Token> tokens;
    /// `#version`, `#extension`, `#iChannel0` and similar directives. Each starts at its name, without the `#`.
    std::vector<std::vector<Token>> directives;
    /// The names that `#ifdef`, `#ifndef` or `defined` asked about.
    std::set<std::string_view> testedMacros;
    std::vector<std::string> macroNames;
    Diagnostics warnings;
};

/// Runs through `entries`, which are files of `source`, one after another. Each included file is pasted once,
/// except between braces.
/// If `spelling` is given, it is filled in, and each token's `line` becomes an index into it.
[[nodiscard]] Result<Preprocessed> preprocess(Source& source, std::span<const std::uint16_t> entries,
                                              const IncludePaths& paths, const FileReader& files,
                                              Spelling* spelling = nullptr);

/// What an editor needs to know besides the code.
struct PreprocessRecord {
    struct Include {
        /// The quoted name.
        Token name;
        /// Empty if the file could not be read.
        std::optional<std::uint16_t> file;
    };

    Diagnostics errors;
    std::vector<Include> includes;
    /// The text that `#if` leaves out.
    std::vector<std::string_view> inactive;
};

/// Works like `preprocess`, but records a mistake and goes on after it. It fails only at a limit on size.
[[nodiscard]] Result<Preprocessed> preprocessTolerantly(Source& source, std::span<const std::uint16_t> entries,
                                                        const IncludePaths& paths, const FileReader& files,
                                                        PreprocessRecord& record);

} // namespace noiselab::glsl
