#pragma once

#include "glsl/service/analysis.hpp"
#include "glsl/service/symbol.hpp"

namespace noiselab::glsl::service {

/// Where the name at `offset` is declared. For the path in an `#include`, it is the start of that file.
[[nodiscard]] std::optional<Place> definitionAt(const Analysis& analysis, std::size_t offset);

struct Reference {
    Place place;
    bool isDeclaration = false;
};

/// Each place in the shader's files that names the same thing as the one at `offset`, in order.
[[nodiscard]] std::vector<Reference> referencesAt(const Analysis& analysis, std::size_t offset);

/// One meaning of one written name.
struct Mention {
    const Reading* reading = nullptr;
    Symbol symbol;
    const Token* token = nullptr;
    /// Empty if `##` made the name, or if the host wrote it.
    std::optional<Place> place;
};

/// The mentions that must keep one name. A name in a macro's body may mean another variable at each use, and so ties
/// those together. A uniform or a varying ties together the passes and stages that declare it.
[[nodiscard]] std::vector<Mention> mentionsTiedTo(const Analysis& analysis, std::size_t offset);

} // namespace noiselab::glsl::service
