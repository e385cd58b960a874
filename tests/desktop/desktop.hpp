#pragma once

#include "base/geometry.hpp"
#include "support/process.hpp"

#include <cstdint>

namespace noiselab::test {

/// In pixels from the top left of the screen.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Area {
    Point corner;
    Size size;

    [[nodiscard]] Point centre() const { return {corner.x + size.width / 2, corner.y + size.height / 2}; }
    /// The pixel at these shares of the width and the height, from the top left.
    [[nodiscard]] Point at(double across, double down) const;
    /// The part between these shares of the height.
    [[nodiscard]] Area band(double top, double bottom) const;
    [[nodiscard]] Area inset(int margin) const;
    bool operator==(const Area&) const = default;
};

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// Whether no channel differs by more than `tolerance`.
[[nodiscard]] bool near(Rgb one, Rgb other, int tolerance = 2);

struct Screenshot {
    Area area;
    std::vector<Rgb> pixels;

    [[nodiscard]] Rgb at(Point point) const;
    /// The smallest area that holds every pixel of exactly this colour; empty if there is none.
    [[nodiscard]] Area boundsOf(Rgb colour) const;
    bool operator==(const Screenshot&) const = default;
};

/// An Xvfb of its own, with no window manager, so a window has no frame and stands where it asks to.
class Desktop {
public:
    explicit Desktop(Size size = {1280, 720});
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// The value for `DISPLAY`.
    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] Screenshot screenshot(Area area) const;
    [[nodiscard]] Screenshot screenshot() const { return screenshot({{}, size_}); }
    [[nodiscard]] Rgb pixel(Point point) const { return screenshot({point, {1, 1}}).pixels[0]; }

    /// The window on top, and what it tells the desktop of itself.
    [[nodiscard]] unsigned long frontWindow() const;
    [[nodiscard]] Area windowArea() const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string windowClass() const;
    [[nodiscard]] Screenshot icon() const;

    /// Moves and resizes the front window, as a window manager would.
    void placeWindow(Area area) const;

    /// Sets the content scale as desktops do, for windows opened afterwards.
    void setScale(double scale) const;

    /// Real input, through xdotool.
    void send(std::vector<std::string> xdotoolWords) const;
    void moveTo(Point point) const;
    void click(Point point, int button = 1) const;
    void drag(Point from, Point to) const;
    void press(const std::string& chord) const { send({"key", chord}); }
    void type(const std::string& text) const { send({"type", "--delay", "2", "--", text}); }

    /// The same without starting a program, for timing.
    void tapButton() const;
    void tapKey(const char* keysym) const;

    /// Each acts as another program would, and returns once the front window has taken the data.
    void drop(const std::filesystem::path& file, Point point) const;
    void paste(const std::string& text) const;
    [[nodiscard]] std::string clipboard() const;

private:
    Size size_;
    Process server_;
    std::string name_;
    /// Xlib's `Display`. Its header defines too many common words as macros to be included here.
    void* display_ = nullptr;
};

} // namespace noiselab::test
