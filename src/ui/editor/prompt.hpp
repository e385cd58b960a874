#pragma once

#include "base/result.hpp"
#include "ui/widgets/box.hpp"

#include <functional>

namespace noiselab::ui {

/// Asks for one line of text, in a card by the caret.
class Prompt {
public:
    /// If it fails, the card stays open and tells why.
    using Answer = std::function<Status(const std::string&)>;

    void open(Message help, std::string text, Answer answer);
    void close() { answer_ = nullptr; }
    [[nodiscard]] bool isOpen() const { return answer_ != nullptr; }

    /// Returns whether it was answered. A click elsewhere closes it.
    bool draw(Box caret);

private:
    Message help_;
    std::string text_;
    Answer answer_;
    std::optional<Diagnostic> refusal_;
    bool takesFocus_ = false;
};

} // namespace noiselab::ui
