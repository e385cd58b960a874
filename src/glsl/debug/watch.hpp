#pragma once

#include "base/result.hpp"
#include "glsl/controls/control.hpp"

#include <filesystem>

namespace noiselab::glsl {

/// A request to draw a value in place of the picture.
struct Watch {
    /// A variable, a part of one such as `hit.normal.x`, or any expression without a side effect.
    std::string name;
    /// A `SourceText::name`, or the end of one. Empty for the entry file.
    std::string file;
    /// The watch shows the value just after this line. 0 means the variable's last value.
    int line = 0;
    /// Selects an iteration of the innermost loop around the line, counted from 0. Outside loops, it selects a call of
    /// the function. The default is the last one.
    std::optional<int> iteration;

    bool operator==(const Watch&) const = default;
};

/// What a watch turned out to mean.
struct Watched {
    Watch watch;
    BasicType type;
    /// The watched line, or for a last value, the declaration.
    Location location;
    /// The watch is in a loop, or in a function that a loop calls, so there are iterations to choose from.
    bool inLoop = false;
    /// False in a function that nothing calls.
    bool reachable = true;
    /// The range comes from a `@range` in the comment beside the declaration.
    std::optional<Range> range;
};

/// What a watch needs to know about the shader, besides its code.
struct WatchContext {
    /// The file that the shader was opened by.
    std::uint16_t entry = 0;
    std::filesystem::path library;
    /// What its host declares for it.
    std::string_view hostDeclarations;
    /// The watch's name with its macros expanded.
    std::string_view expression;
};

/// Reads `VAR`, `VAR@LINE`, `VAR@FILE:LINE` or `VAR@FILE:end`, each with an optional `#N`. `VAR` may be an
/// expression.
[[nodiscard]] Result<Watch> parseWatch(std::string_view text);

/// Text that `parseWatch` reads back as the same watch.
[[nodiscard]] std::string formatWatch(const Watch& watch);

} // namespace noiselab::glsl
