#include "ui/platform/window.hpp"

#include "gl/driver.hpp"
#include "image/decode.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "ui/platform/glfw.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>
#include <utility>

namespace noiselab::ui {
namespace {

constexpr Size smallestWindow{320, 200};

std::string lastGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason was given";
}

bool isOnWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return false;
#endif
}

/// GLFW has no input method on Wayland, so with one we go through Xwayland.
bool startOnX11IfPossible() {
#ifdef GLFW_PLATFORM_X11
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    const bool started = glfwInit() == GLFW_TRUE;
    glfwInitHint(GLFW_PLATFORM, GLFW_ANY_PLATFORM);
    if (started) {
        return true;
    }
#endif
    return glfwInit() == GLFW_TRUE;
}

bool startGlfw() {
    if (!InputMethod::isConfigured()) {
        return glfwInit() == GLFW_TRUE;
    }
    // We talk to the input method ourselves, so GLFW must not find it. It still composes accented letters.
    const std::string modifiers = std::getenv("XMODIFIERS");
    setenv("XMODIFIERS", "@im=none", 1);
    const bool started = startOnX11IfPossible();
    setenv("XMODIFIERS", modifiers.c_str(), 1);
    return started;
}

/// In the window system's units, which are points on macOS and Wayland and pixels elsewhere.
Size firstSize(const WindowOptions& options) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    float desktopScale = 1;
    Size screen{1280, 720};
    if (monitor != nullptr) {
        glfwGetMonitorContentScale(monitor, &desktopScale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
    }
    // GLFW multiplies by the desktop's scale itself, where that is needed.
    const auto length = [&](int points, int room) {
        const float wanted = static_cast<float>(points) * options.scale.value_or(desktopScale);
        // Without a size, it fills most of a large screen, and all of a small one.
        const auto whole = static_cast<float>(room);
        const float fitted = options.size ? wanted : std::clamp(wanted, 0.9F * whole, whole);
        return static_cast<int>(std::lround(fitted / desktopScale));
    };
    const Size points = options.size.value_or(Size{1280, 720});
    return {std::max(length(points.width, screen.width), 1), std::max(length(points.height, screen.height), 1)};
}

Rect workAreaOf(GLFWmonitor* monitor) {
    Rect area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.size.width, &area.size.height);
    return area;
}

/// Moves and shrinks `area` into the screen that its middle is on. Empty if that screen is gone.
std::optional<Rect> fittedToItsScreen(Rect area) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        const auto [left, top, room] = workAreaOf(monitor);
        const glm::ivec2 middle(area.x + area.size.width / 2 - left, area.y + area.size.height / 2 - top);
        if (middle.x < 0 || middle.y < 0 || middle.x >= room.width || middle.y >= room.height) {
            continue;
        }
        const Size size{std::min(std::max(area.size.width, smallestWindow.width), room.width),
                        std::min(std::max(area.size.height, smallestWindow.height), room.height)};
        return Rect{std::clamp(area.x, left, left + room.width - size.width),
                    std::clamp(area.y, top, top + room.height - size.height), size};
    }
    return std::nullopt;
}

void setIcon(GLFWwindow* handle) {
    const auto file = readFile(shippedPath("assets/icon.png"));
    if (!file) {
        return;
    }
    auto icon = decodeImage(file->bytes);
    if (!icon || icon->format() != PixelFormat{}) {
        return;
    }
    const auto [width, height] = icon->size();
    // GLFW wants the top row first.
    turnUpsideDown(*icon);
    const GLFWimage image{width, height, reinterpret_cast<unsigned char*>(icon->bytes().data())};
    glfwSetWindowIcon(handle, 1, &image);
}

Window& windowOf(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void addMove(GLFWwindow* handle, double x, double y) {
    Window& window = windowOf(handle);
    int unitsAcross = 1;
    glfwGetWindowSize(handle, &unitsAcross, nullptr);
    const double pixelsToUnit = static_cast<double>(window.size().width) / std::max(unitsAcross, 1);
    if (!window.events().empty() && window.events().back().kind == InputEvent::Kind::Move) {
        window.events().pop_back();
    }
    window.events().push_back({.kind = InputEvent::Kind::Move, .vector = glm::dvec2(x, y) * pixelsToUnit});
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowOptions& options) {
    if (!startGlfw()) {
        return error("no-display", "cannot open a window, as there is no display ({})", lastGlfwError())
            .withHint("noiselab render and noiselab check need none");
    }
    std::unique_ptr<Window> window(new Window(options));
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    // By this name the desktop matches the window with its entry.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "noiselab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "noiselab");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "noiselab");
#endif
    const Size size = firstSize(options);
    window->handle_ = glfwCreateWindow(size.width, size.height, "noiselab", nullptr, nullptr);
    if (window->handle_ == nullptr) {
        return gl::noOpenGl(Message::foreign(lastGlfwError()));
    }
    glfwSetWindowSizeLimits(window->handle_, std::min(size.width, smallestWindow.width),
                            std::min(size.height, smallestWindow.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
    setIcon(window->handle_);
    glfwMakeContextCurrent(window->handle_);
    RETURN_IF_FAILED(gl::loadFunctions(glfwGetProcAddress));
    // With vsync on Wayland, a hidden window would block for ever, and so would its exports. Wayland never tears.
    glfwSwapInterval(isOnWayland() ? 0 : 1);
    if (InputMethod::isConfigured() && !isOnWayland()) {
        window->inputMethod_.emplace(std::make_unique<XimClient>(window->handle_, wake));
    }
    window->listen();
    return window;
}

Window::~Window() {
    inputMethod_.reset();
    glfwTerminate();
}

Rect Window::area() const {
    Rect area;
    // Wayland does not tell a window where it is.
    if (!isOnWayland()) {
        glfwGetWindowPos(handle_, &area.x, &area.y);
    }
    glfwGetWindowSize(handle_, &area.size.width, &area.size.height);
    return area;
}

void Window::show(const std::optional<WindowPlace>& last) {
    const auto restored = last && !options_.size ? fittedToItsScreen(last->area) : std::nullopt;
    place_ = {restored.value_or(area()), restored && last->maximised};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); monitor != nullptr && !restored && !options_.size) {
        const Rect screen = workAreaOf(monitor);
        place_.area.x = screen.x + (screen.size.width - place_.area.size.width) / 2;
        place_.area.y = screen.y + (screen.size.height - place_.area.size.height) / 2;
    }
    if (restored) {
        glfwSetWindowSize(handle_, restored->size.width, restored->size.height);
    }
    if (!options_.size && !isOnWayland()) {
        glfwSetWindowPos(handle_, place_.area.x, place_.area.y);
    }
    if (place_.maximised) {
        glfwMaximizeWindow(handle_);
    }
    glfwShowWindow(handle_);
}

std::optional<WindowPlace> Window::takeNewPlace() {
    // A size from the command line is for this run only.
    if (!std::exchange(moved_, false) || options_.size || minimised()) {
        return std::nullopt;
    }
    const bool maximised = glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED) == GLFW_TRUE;
    const WindowPlace before = std::exchange(place_, {maximised ? place_.area : area(), maximised});
    return place_ != before ? std::optional(place_) : std::nullopt;
}

void Window::listen() {
    using Kind = InputEvent::Kind;
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCursorPosCallback(handle_, addMove);
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE && glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE) {
            constexpr double nowhere = -1e9;
            addMove(handle, nowhere, nowhere);
        }
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int modifiers) {
        windowOf(handle).events_.push_back({Kind::Button, button, action, modifiers});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        windowOf(handle).events_.push_back({.kind = Kind::Scroll, .vector = glm::dvec2(x, y)});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        if (key != GLFW_KEY_UNKNOWN) {
            windowOf(handle).events_.push_back({Kind::Key, key, action, modifiers, scancode});
        }
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned codePoint) {
        windowOf(handle).events_.push_back({Kind::Character, static_cast<int>(codePoint)});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        windowOf(handle).events_.push_back({.kind = Kind::Focus, .action = focused});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        windowOf(handle).events_.push_back({.kind = Kind::Drop, .paths = {paths, paths + count}});
    });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { windowOf(handle).damaged_ = true; });
    glfwSetWindowPosCallback(handle_, [](GLFWwindow* handle, int, int) { windowOf(handle).moved_ = true; });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) {
        windowOf(handle).damaged_ = true;
        windowOf(handle).moved_ = true;
    });
    glfwSetWindowContentScaleCallback(handle_,
                                      [](GLFWwindow* handle, float, float) { windowOf(handle).damaged_ = true; });
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::wait(std::optional<std::chrono::steady_clock::time_point> deadline) {
    if (!deadline) {
        glfwWaitEvents();
    } else if (const std::chrono::duration<double> left = *deadline - std::chrono::steady_clock::now();
               left.count() > 0) {
        glfwWaitEventsTimeout(left.count());
    } else {
        glfwPollEvents();
    }
    if (inputMethod_) {
        inputMethod_->collect(events_);
    }
}

bool Window::takeDamage() {
    return std::exchange(damaged_, false);
}

Size Window::size() const {
    Size size;
    glfwGetFramebufferSize(handle_, &size.width, &size.height);
    return size;
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return options_.scale.value_or(scale);
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
}

int Window::refreshRate() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return std::max(mode != nullptr ? mode->refreshRate : 0, 60);
}

std::string Window::clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
    glfwSetClipboardString(nullptr, text.c_str());
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

bool Window::takeCloseRequest() {
    const bool requested = glfwWindowShouldClose(handle_) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    return requested;
}

void Window::restore() {
    if (minimised()) {
        glfwRestoreWindow(handle_);
    }
}

} // namespace noiselab::ui
