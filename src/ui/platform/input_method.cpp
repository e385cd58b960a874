#include "ui/platform/input_method.hpp"

#include "base/unicode.hpp"
#include "ui/platform/glfw.hpp"
#include "ui/platform/key_codes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace noiselab::ui {
namespace {

XimClient::Key ximKeyOf(const InputEvent& key, char32_t character) {
    return {.keycode = key.scancode,
            .pressed = key.action != GLFW_RELEASE,
            .shift = (key.modifiers & GLFW_MOD_SHIFT) != 0,
            .control = (key.modifiers & GLFW_MOD_CONTROL) != 0,
            .alt = (key.modifiers & GLFW_MOD_ALT) != 0,
            .super = (key.modifiers & GLFW_MOD_SUPER) != 0,
            .character = character};
}

} // namespace

bool InputMethod::isConfigured() {
    const char* setting = std::getenv("XMODIFIERS");
    const std::string_view modifiers = setting != nullptr ? setting : "";
    return modifiers.starts_with("@im=") && modifiers != "@im=" && modifiers != "@im=none";
}

void InputMethod::setCaret(std::optional<glm::ivec2> caret) {
    typing_ = caret && windowHasFocus_;
    if (typing_) {
        client_->beginTyping(caret->x, caret->y);
    } else {
        client_->endTyping();
    }
}

bool InputMethod::filterFirst(std::deque<InputEvent>& events) {
    InputEvent& first = events.front();
    if (first.kind == InputEvent::Kind::Focus) {
        windowHasFocus_ = first.action != 0;
    }
    if (first.kind != InputEvent::Kind::Key || std::exchange(first.passedByInputMethod, true)) {
        return false;
    }
    const bool released = first.action == GLFW_RELEASE;
    keysDown_.erase(first.scancode);
    if (!released) {
        keysDown_.insert(first.scancode);
    }
    const auto isCharacter = [](const InputEvent& event) { return event.kind == InputEvent::Kind::Character; };
    const auto end = released ? events.begin() + 1 : std::find_if_not(events.begin() + 1, events.end(), isCharacter);
    const Stroke stroke(events.begin(), end);
    // GLFW composes accented letters, so the input method must not begin to compose one too.
    const bool isDeadKey = !released && stroke.size() == 1 && isTypingKey(first);
    if (!typing_ || isDeadKey) {
        return false;
    }
    const std::uint32_t ticket = client_->offer(ximKeyOf(first, stroke.size() > 1 ? stroke[1].code : 0));
    // The input method needs releases and modifiers, because Shift alone switches it. We need them too, so they stay in
    // the queue.
    if (ticket != 0 && !released && modifierOf(first.code) == 0) {
        constexpr std::size_t mostAwaited = 64;
        offered_[ticket] = stroke;
        if (offered_.size() > mostAwaited) {
            offered_.erase(offered_.begin());
        }
        events.erase(events.begin(), end);
    }
    collect(events);
    return true;
}

void InputMethod::collect(std::deque<InputEvent>& events) {
    const std::vector<InputEvent> answers = takeAnswers();
    events.insert(events.begin(), answers.begin(), answers.end());
}

std::vector<InputEvent> InputMethod::takeAnswers() {
    std::vector<InputEvent> events;
    for (const XimClient::Answer& answer : client_->takeAnswers()) {
        for (const char32_t character : codePointsOf(answer.text)) {
            events.push_back({InputEvent::Kind::Character, static_cast<int>(character)});
        }
        const auto passed = offered_.extract(answer.ticket);
        if (!passed) {
            continue;
        }
        events.insert(events.end(), passed.mapped().begin(), passed.mapped().end());
        // A key that comes back after its release would stay down for ever.
        if (InputEvent release = passed.mapped().front(); !keysDown_.contains(release.scancode)) {
            release.action = GLFW_RELEASE;
            events.push_back(release);
        }
    }
    return events;
}

} // namespace noiselab::ui
