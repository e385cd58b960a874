#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <vector>

struct GLFWwindow;

namespace noiselab::ui {

/// Talks to the desktop's input method, such as fcitx or IBus, through XIM on a separate X11 connection. It also finds
/// an input method that starts late or restarts. While none answers, no key is taken.
class XimClient {
public:
    struct Key {
        int keycode = 0;
        bool pressed = true;
        bool shift = false;
        bool control = false;
        bool alt = false;
        bool super = false;
        /// What the key types without an input method, or 0.
        char32_t character = 0;
    };

    /// Either the ticket of a key that the input method passes back to us, or text that it has composed.
    struct Answer {
        std::uint32_t ticket = 0;
        std::string text;
    };

    /// `wake` is called on another thread when there may be answers.
    XimClient(GLFWwindow* window, std::function<void()> wake);
    XimClient(const XimClient&) = delete;
    XimClient& operator=(const XimClient&) = delete;
    ~XimClient();

    /// Offer keys only between these two calls. Candidates are shown below this place in the window.
    void beginTyping(int x, int y);
    void endTyping();

    /// Returns a ticket, or 0 if no input method has taken the key.
    [[nodiscard]] std::uint32_t offer(const Key& key);
    [[nodiscard]] std::vector<Answer> takeAnswers();

private:
    /// Xlib's header defines too many common words as macros to be included here.
    class Connection;

    void connect();
    /// Xlib waits for ever if the input method dies during a call. So each call runs on another thread, and a
    /// connection that does not answer is left behind for a new one.
    template <typename Call>
    std::invoke_result_t<Call, Connection&> ask(Call call);

    GLFWwindow* window_;
    std::function<void()> wake_;
    std::shared_ptr<Connection> connection_;
    std::future<void> opening_;
};

} // namespace noiselab::ui
