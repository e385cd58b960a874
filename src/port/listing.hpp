#pragma once

#include "port/pieces.hpp"

namespace noiselab::port {

/// A draft as text.
struct Listing {
    std::string text;
    /// For each token of the draft's spelling, the line of `text` that it came to, from 1.
    std::vector<int> lines;
};

/// Writes the draft as its author did wherever no edit touched it: with the comments, the layout and the macros. Our
/// own files lose the comments and macros of whatever was dropped from them.
[[nodiscard]] Listing list(const WorkingCopy& copy, MacroUse macros);

/// Where the user wrote what stands on `line` of the listing.
[[nodiscard]] Location locate(const WorkingCopy& copy, const Listing& listing, int line);

} // namespace noiselab::port
