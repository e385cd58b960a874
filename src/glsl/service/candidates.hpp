#pragma once

#include "glsl/service/completion.hpp"
#include "glsl/service/name_match.hpp"

#include <unordered_set>

namespace noiselab::glsl::service {

/// Collects the names that fit what was typed. Only the best are described, because that takes most of the time.
class Candidates {
public:
    /// Among equal matches, an earlier rank comes first.
    enum class Rank : std::uint8_t { Local, Global, BuiltIn, Library, Rare };
    using Describe = std::function<Description()>;

    explicit Candidates(std::string_view typed) : typed_(typed) {}

    /// The first of two equal names stays, so add inner ones first.
    void add(std::string_view name, Rank rank, Describe describe, std::optional<TextEdit> extraEdit = {});
    void addWord(std::string_view word, Rank rank, NameKind kind);

    [[nodiscard]] std::string_view typed() const { return typed_; }
    [[nodiscard]] std::vector<Completion> takeBest();

private:
    struct Entry {
        Match match;
        Rank rank;
        std::string name;
        Describe describe;
        std::optional<TextEdit> extraEdit;
    };

    std::string_view typed_;
    std::vector<Entry> entries_;
    std::unordered_set<std::string> names_;
};

/// Adds all that may start or continue an expression or a declaration at the caret.
void addNamesInScope(Candidates& candidates, const Caret& caret, const LibraryIndex* library);

void addMacros(Candidates& candidates, const Caret& caret);

/// Adds the uniforms that this dialect's host sets once they are declared. With `type`, only those of that type are
/// added, for a declaration that is being typed. Without it, each comes with the edit that declares it.
void addUndeclaredUniforms(Candidates& candidates, const Caret& caret, std::optional<std::string_view> type);

} // namespace noiselab::glsl::service
