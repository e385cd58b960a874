#pragma once

#include <span>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): the library's name.
namespace CLI {
class App;
}

namespace noiselab::cli {

/// Whether this is `noiselab --complete WORD...`, which the scripts in `packaging/completion` run with the words up
/// to the cursor. The last may be empty.
[[nodiscard]] bool asksForCompletion(std::span<const std::string> commandLine);

/// Prints `files`, `folders` or `none`, for the paths that the shell should add, and then what else the last word may
/// become after its last `=`: one a line, each with a tab and a description. All is read from `app`'s definition, in
/// which the form of a value lists its choices, as in `gray|rgb|rgba` or `NAME=flat|FILE.obj`.
void printCompletions(const CLI::App& app, std::span<const std::string> commandLine);

} // namespace noiselab::cli
