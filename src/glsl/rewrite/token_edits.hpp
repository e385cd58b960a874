#pragma once

#include "glsl/semantics/code.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace noiselab::glsl {

/// Changes that add or remove tokens, for rewrites whose results the later ones must see as code. They wait until all
/// are known, so that indices keep their meaning. What is added around a token nests inside what was added earlier.
class TokenEdits {
public:
    void addBefore(TokenIndex index, std::string_view text) { before_[index].push_back({std::string(text)}); }
    /// The copies keep their own lines, and have none of the other edits.
    void copyBefore(TokenIndex index, Extent copied) { before_[index].push_back({.copied = copied}); }
    void addAfter(TokenIndex index, std::string_view text) { after_[index].insert(0, fmt::format("{} ", text)); }
    void erase(Extent extent) { erased_.push_back(extent); }

    /// New tokens take the line of the one that they were added to. Parses the code again.
    void applyTo(Code& code) const;

private:
    /// New text, or tokens of the code.
    struct Addition {
        std::string text;
        Extent copied;
    };

    std::map<TokenIndex, std::vector<Addition>> before_;
    std::map<TokenIndex, std::string> after_;
    std::vector<Extent> erased_;
};

} // namespace noiselab::glsl
