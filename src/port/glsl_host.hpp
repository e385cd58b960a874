#pragma once

#include "port/listing.hpp"

#include <functional>

namespace noiselab::port {

/// A host that compiles GLSL.
struct GlslHost {
    std::string_view title;
    bool es = false;
    /// What it puts before and after the text that it is given.
    std::string before;
    std::string_view after;
    /// This becomes `WorkingCopyOptions::declarations`.
    std::string_view declarations;
};

/// Fits a working copy to its host. It may be called a second time, with SPIRV-Cross's translation of the shader.
using Adaptation = std::function<Status(WorkingCopy&)>;

/// The shader as text that the reference compiler accepts for `host`, with only as much of the library as it needs.
/// SPIRV-Cross translates what the host's GLSL lacks. For example, WebGL does not convert an int to a float.
[[nodiscard]] Result<std::string> writeForHost(const glsl::Translation& shader, const GlslHost& host,
                                               const Adaptation& adapt, Diagnostics& warnings);

/// Runs a whole desktop shader through `crossCompile`, and keeps its comments.
[[nodiscard]] Result<std::string> translateCopy(WorkingCopy& copy, std::string_view hostTitle,
                                                std::vector<std::string> flags);

} // namespace noiselab::port
