#pragma once

#include "port/pieces.hpp"

namespace noiselab::port {

/// A working copy as text.
struct Listing {
    std::string text;
    /// For each token of the working copy's spelling, this holds its line in `text`, counted from 1.
    std::vector<int> lines;
};

/// Writes the working copy as text. Code that no edit touched keeps its comments, its layout and its macros. Our own
/// files lose the comments and macros of the code that was dropped from them.
[[nodiscard]] Listing list(const WorkingCopy& copy, MacroUse macros);

/// Where the user wrote what stands on `line` of the listing.
[[nodiscard]] Location locate(const WorkingCopy& copy, const Listing& listing, int line);

} // namespace noiselab::port
