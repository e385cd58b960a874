#include "desktop/desktop.hpp"

#include <fmt/core.h>

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <span>

namespace noiselab::test {

bool near(Rgb one, Rgb other, int tolerance) {
    return std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
        return std::abs(static_cast<int>((one >> shift) & 255) - static_cast<int>((other >> shift) & 255)) <= tolerance;
    });
}

Point Area::at(double across, double down) const {
    const auto along = [](int length, double share) {
        return std::min(static_cast<int>(std::lround(length * share)), length - 1);
    };
    return {corner.x + along(size.width, across), corner.y + along(size.height, down)};
}

Area Area::band(double top, double bottom) const {
    return {at(0, top), {size.width, at(0, bottom).y - at(0, top).y + 1}};
}

Area Area::inset(int margin) const {
    return {{corner.x + margin, corner.y + margin}, {size.width - 2 * margin, size.height - 2 * margin}};
}

Rgb Screenshot::at(Point point) const {
    return pixels.at(static_cast<std::size_t>(point.y - area.corner.y) * area.size.width + point.x - area.corner.x);
}

Area Screenshot::boundsOf(Rgb colour) const {
    Point low{area.size.width, area.size.height};
    Point high{-1, -1};
    for (int i = 0; i < std::ssize(pixels); ++i) {
        if (pixels[i] == colour) {
            low = {std::min(low.x, i % area.size.width), std::min(low.y, i / area.size.width)};
            high = {std::max(high.x, i % area.size.width), i / area.size.width};
        }
    }
    return high.x < 0 ? Area{}
                      : Area{{area.corner.x + low.x, area.corner.y + low.y}, {high.x - low.x + 1, high.y - low.y + 1}};
}

Desktop::Desktop(Size size)
    : size_(size), server_({"sh", "-c", "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 $0 2>/dev/null",
                            fmt::format("{}x{}x24", size.width, size.height)}) {
    if (!eventually([this] { return server_.output().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start");
    }
    name_ = fmt::format(":{}", std::stoi(server_.output()));
    display_ = XOpenDisplay(name_.c_str());
    if (display_ == nullptr) {
        throw std::runtime_error("cannot connect to Xvfb");
    }
    // A window may close between two questions about it.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

Desktop::~Desktop() {
    XCloseDisplay(static_cast<Display*>(display_));
    server_.stop();
}

Screenshot Desktop::screenshot(Area area) const {
    auto* display = static_cast<Display*>(display_);
    XImage* image = XGetImage(display, XDefaultRootWindow(display), area.corner.x, area.corner.y, area.size.width,
                              area.size.height, AllPlanes, ZPixmap);
    if (image == nullptr) {
        throw std::runtime_error("that area is not on the screen");
    }
    Screenshot shot{area, std::vector<Rgb>(area.size.area())};
    const auto* first = reinterpret_cast<const Rgb*>(image->data);
    std::transform(first, first + shot.pixels.size(), shot.pixels.begin(), [](Rgb pixel) { return pixel & 0xffffff; });
    XDestroyImage(image);
    return shot;
}

unsigned long Desktop::frontWindow() const {
    auto* display = static_cast<Display*>(display_);
    Window ignored = 0;
    Window* bottomFirst = nullptr;
    unsigned count = 0;
    XQueryTree(display, XDefaultRootWindow(display), &ignored, &ignored, &bottomFirst, &count);
    Window front = 0;
    for (const Window window : std::span(bottomFirst, count)) {
        // An input method's list of candidates is an override-redirect window.
        XWindowAttributes facts{};
        if (XGetWindowAttributes(display, window, &facts) != 0 && facts.map_state == IsViewable &&
            facts.override_redirect == False) {
            front = window;
        }
    }
    XFree(bottomFirst);
    return front;
}

Area Desktop::windowArea() const {
    XWindowAttributes facts{};
    XGetWindowAttributes(static_cast<Display*>(display_), frontWindow(), &facts);
    return {{facts.x, facts.y}, {facts.width, facts.height}};
}

void Desktop::placeWindow(Area area) const {
    auto* display = static_cast<Display*>(display_);
    XMoveResizeWindow(display, frontWindow(), area.corner.x, area.corner.y, area.size.width, area.size.height);
    XSync(display, False);
}

std::string Desktop::title() const {
    auto* display = static_cast<Display*>(display_);
    XTextProperty property{};
    XGetTextProperty(display, frontWindow(), &property, XInternAtom(display, "_NET_WM_NAME", False));
    std::string text(property.value, property.value + property.nitems);
    XFree(property.value);
    return text;
}

std::string Desktop::windowClass() const {
    XClassHint hint{};
    XGetClassHint(static_cast<Display*>(display_), frontWindow(), &hint);
    std::string name = hint.res_class != nullptr ? hint.res_class : "";
    XFree(hint.res_name);
    XFree(hint.res_class);
    return name;
}

Screenshot Desktop::icon() const {
    auto* display = static_cast<Display*>(display_);
    XTextProperty property{};
    XGetTextProperty(display, frontWindow(), &property, XInternAtom(display, "_NET_WM_ICON", False));
    // The width, the height and then the pixels, each in a long.
    const auto* numbers = reinterpret_cast<const unsigned long*>(property.value);
    Screenshot icon;
    for (std::size_t i = 2; i < property.nitems; ++i) {
        icon.area.size = {static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
        icon.pixels.push_back(static_cast<Rgb>(numbers[i] & 0xffffff));
    }
    XFree(property.value);
    return icon;
}

void Desktop::setScale(double scale) const {
    auto* display = static_cast<Display*>(display_);
    const std::string setting = fmt::format("Xft.dpi: {}\n", 96 * scale);
    XChangeProperty(display, XDefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(setting.data()), static_cast<int>(setting.size()));
    XSync(display, False);
}

void Desktop::send(std::vector<std::string> xdotoolWords) const {
    xdotoolWords.insert(xdotoolWords.begin(), "xdotool");
    Process xdotool(xdotoolWords, {.environment = {{"DISPLAY", name_}, {"LC_ALL", "C.UTF-8"}}});
    if (xdotool.wait() != 0) {
        throw std::runtime_error("xdotool failed: " + xdotool.output());
    }
}

void Desktop::moveTo(Point point) const {
    send({"mousemove", std::to_string(point.x), std::to_string(point.y)});
}

void Desktop::click(Point point, int button) const {
    moveTo(point);
    send({"mousedown", std::to_string(button), "mouseup", std::to_string(button)});
}

void Desktop::tapButton() const {
    auto* display = static_cast<Display*>(display_);
    for (const Bool down : {True, False}) {
        XTestFakeButtonEvent(display, Button1, down, CurrentTime);
    }
    XFlush(display);
}

void Desktop::tapKey(const char* keysym) const {
    auto* display = static_cast<Display*>(display_);
    for (const Bool down : {True, False}) {
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(keysym)), down, CurrentTime);
    }
    XFlush(display);
}

void Desktop::drag(Point from, Point to) const {
    moveTo(from);
    send({"mousedown", "1", "mousemove", std::to_string(to.x), std::to_string(to.y), "mouseup", "1"});
}

} // namespace noiselab::test
