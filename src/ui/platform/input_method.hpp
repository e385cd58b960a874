#pragma once

#include "ui/platform/input_event.hpp"
#include "ui/platform/xim_client.hpp"

#include <deque>
#include <map>
#include <optional>
#include <set>

namespace noiselab::ui {

/// Lets the user type through an input method, and only while they type, so that letters stay shortcuts elsewhere.
/// GLFW's own support reports the keys that the input method has taken as well, and cannot place its candidates.
class InputMethod {
public:
    explicit InputMethod(std::unique_ptr<XimClient> client) : client_(std::move(client)) {}

    /// Whether the desktop names an input method in `XMODIFIERS`.
    [[nodiscard]] static bool isConfigured();

    /// The bottom of the caret, or nothing while no text is being typed.
    void setCaret(std::optional<glm::ivec2> caret);

    /// If the first event is a key, replaces it with the input method's result, which may be no events.
    /// Returns whether `events` may have changed.
    [[nodiscard]] bool filterFirst(std::deque<InputEvent>& events);

    /// Inserts late answers, such as a clicked candidate. They go first, because they belong to earlier keys.
    void collect(std::deque<InputEvent>& events);

private:
    /// A key's event, and then the characters that it typed.
    using Stroke = std::vector<InputEvent>;

    [[nodiscard]] std::vector<InputEvent> takeAnswers();

    std::unique_ptr<XimClient> client_;
    bool typing_ = false;
    bool windowHasFocus_ = true;
    /// The strokes that the input method may still pass back to us, by ticket.
    std::map<std::uint32_t, Stroke> offered_;
    std::set<int> keysDown_;
};

} // namespace noiselab::ui
