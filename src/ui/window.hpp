#pragma once

#include "base/geometry.hpp"
#include "base/result.hpp"

#include <glm/vec2.hpp>

#include <chrono>
#include <deque>
#include <filesystem>
#include <memory>
#include <optional>

struct GLFWwindow;

namespace noiselab::ui {

struct InputEvent {
    enum class Kind : std::uint8_t { Move, Button, Scroll, Key, Character, Focus, Drop };

    Kind kind = Kind::Move;
    /// A button, a key or a code point, as GLFW numbers them.
    int code = 0;
    /// GLFW's press, release or repeat; for the focus, whether it came.
    int action = 0;
    int modifiers = 0;
    int scancode = 0;
    /// The pointer in pixels from the top left, or how far the wheel turned.
    glm::vec2 vector{0};
    std::vector<std::filesystem::path> paths;
};

struct WindowOptions {
    /// In points.
    std::optional<Size> size;
    /// In place of the desktop's content scale.
    std::optional<float> scale;
};

/// The desktop window and its GL context. All its positions and sizes are in framebuffer pixels, so that nothing
/// else needs to know how a platform scales.
class Window {
public:
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Ends a `wait`. Any thread may call it while a window is open.
    static void wake();
    /// Sleeps until something happens, or until `deadline`.
    static void wait(std::optional<std::chrono::steady_clock::time_point> deadline);

    /// The input that has come and that nobody has taken yet, in order.
    [[nodiscard]] std::deque<InputEvent>& events() { return events_; }
    /// Whether the window was resized or uncovered since the last call.
    [[nodiscard]] bool takeDamage();

    [[nodiscard]] Size size() const;
    /// Pixels to a point.
    [[nodiscard]] float scale() const;
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] static int refreshRate();
    [[nodiscard]] static std::string clipboard();
    static void setClipboard(const std::string& text);
    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

    void setTitle(const std::string& title);
    void present();
    void close();
    [[nodiscard]] bool closed() const;

private:
    explicit Window(std::optional<float> scale) : scale_(scale) {}
    void listen();

    GLFWwindow* handle_ = nullptr;
    std::optional<float> scale_;
    std::deque<InputEvent> events_;
    std::string title_;
    bool damaged_ = true;
};

} // namespace noiselab::ui
