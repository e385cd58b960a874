#pragma once

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "ui/platform/input_method.hpp"
#include "workspace/state/saved_state.hpp"

#include <glm/vec2.hpp>

#include <chrono>
#include <deque>
#include <filesystem>
#include <memory>
#include <optional>

struct GLFWwindow;

namespace noiselab::ui {

struct WindowOptions {
    /// In points.
    std::optional<Size> size;
    /// It replaces the desktop's content scale.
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

    /// Shows the window. Unless a size was asked for, it goes back to `last`, if that is still on a screen.
    void show(const std::optional<WindowPlace>& last);
    /// Where the window is, if the user has moved or resized it since the last call.
    [[nodiscard]] std::optional<WindowPlace> takeNewPlace();

    /// Ends a `wait`. Any thread may call it while a window is open.
    static void wake();
    /// Sleeps until something happens, or until `deadline`.
    void wait(std::optional<std::chrono::steady_clock::time_point> deadline);

    /// Null unless the desktop has an input method.
    [[nodiscard]] InputMethod* inputMethod() { return inputMethod_ ? &*inputMethod_ : nullptr; }

    /// The events that have not been handled yet, oldest first.
    [[nodiscard]] std::deque<InputEvent>& events() { return events_; }
    /// Whether the window was resized or uncovered since the last call.
    [[nodiscard]] bool takeDamage();

    [[nodiscard]] Size size() const;
    /// Pixels per point.
    [[nodiscard]] float scale() const;
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] static int refreshRate();
    [[nodiscard]] static std::string clipboard();
    static void setClipboard(const std::string& text);
    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

    void setTitle(const std::string& title);
    void present();
    /// Whether the user has asked the desktop to close the window since the last call.
    [[nodiscard]] bool takeCloseRequest();
    /// Brings back a window that is minimised, so that a question can be seen.
    void restore();

private:
    explicit Window(const WindowOptions& options) : options_(options) {}
    void listen();

    [[nodiscard]] Rect area() const;

    GLFWwindow* handle_ = nullptr;
    WindowOptions options_;
    WindowPlace place_;
    bool moved_ = false;
    std::deque<InputEvent> events_;
    std::optional<InputMethod> inputMethod_;
    std::string title_;
    bool damaged_ = true;
};

} // namespace noiselab::ui
