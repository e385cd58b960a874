#pragma once

#include "glsl/service/completion.hpp"
#include "workspace/editing/editor.hpp"

namespace noiselab {

/// The list of names that could finish the word at the caret.
class Completer {
public:
    explicit Completer(Editor& editor) : editor_(editor) {}

    /// Asks for a list at the caret. Call it again after each key that continues the word, or the list closes.
    void start();
    /// The same, if `character`, which was just typed, is one that brings up a list.
    void noteTyped(char character);
    /// The same after Backspace, if some of the word is left.
    void noteErased();
    /// Returns whether a list was shown.
    bool close();

    /// Where a list is wanted, if it is.
    [[nodiscard]] std::optional<std::size_t> wantedAt();
    void take(glsl::service::Completions completions);

    /// Empty while no list is shown.
    [[nodiscard]] std::span<const glsl::service::Completion> items();
    /// The part of the word that is there already.
    [[nodiscard]] TextSpan typed() const { return typed_; }
    [[nodiscard]] std::size_t selected() const { return selected_; }
    void select(std::size_t item);
    /// Whether `accept` would change the text.
    [[nodiscard]] bool wouldChangeText();
    /// Writes the selected name at each caret, and the include or the uniform that it needs, as one step of undo.
    void accept();

private:
    Editor& editor_;
    /// The editor's revision at which the list is wanted.
    std::optional<int> revision_;
    TextSpan typed_;
    std::vector<glsl::service::Completion> items_;
    std::size_t selected_ = 0;
    /// The user has moved the selection since the last key.
    bool chosen_ = false;
};

} // namespace noiselab
