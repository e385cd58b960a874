#pragma once

#include "desktop/place_file.hpp"
#include "support/scratch.hpp"
#include "window/places.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

/// A shader of one colour, given as GLSL for a vec3, after `declarations`.
[[nodiscard]] std::string flatShader(std::string_view colour, std::string_view declarations = "");

/// Runs the real program on a desktop of its own, with an empty home folder that is also its working folder.
/// A program in its `bin` comes before the system's.
class WindowTest : public testing::Test {
protected:
    explicit WindowTest(Size screen = {1280, 720}) : desktop(screen) {}

    /// Returns once the window has drawn itself.
    void start(std::vector<std::string> arguments);
    /// Writes `shader.frag`, and starts with it.
    void startWith(const std::string& shader, std::vector<std::string> arguments = {});
    /// Quits as a user does, and expects a clean exit.
    void quit();

    /// Waits for a pixel to have this colour.
    [[nodiscard]] testing::AssertionResult shows(Rgb colour, Point point = place::onQuad, int tolerance = 2) const;
    /// Waits for the pixels of this colour to span an area of this size.
    [[nodiscard]] testing::AssertionResult spans(Rgb colour, Size size) const;
    /// Waits for this to be printed.
    [[nodiscard]] testing::AssertionResult says(std::string_view text) const;
    /// The program's processor time so far, but for the threads that only listen for events: any other program wakes
    /// the file watcher when it writes in /tmp, which lies on the way to the home folder.
    [[nodiscard]] std::chrono::nanoseconds workDone() const;
    /// Waits for `area` to hold still, and returns it.
    [[nodiscard]] Screenshot settled(Area area = place::stage) const;

    /// Waits for the one control whose name ends in `name`, such as `Export` or `uScale/slider`, to hold still.
    [[nodiscard]] Area areaOf(std::string_view name) const;
    [[nodiscard]] Point middleOf(std::string_view name) const { return areaOf(name).centre(); }
    /// Whether the last frame had such a control. It does not wait.
    [[nodiscard]] bool has(std::string_view name) const { return !places().find(name).empty(); }
    void click(std::string_view name) const { desktop.click(middleOf(name)); }

    /// The middle of a column on a line of the code. Both count from 1.
    [[nodiscard]] Point inCode(int line, int column) const { return places().inCode(line, column); }
    /// Gives the code the focus, with the caret at its end.
    void clickAfterCode() const { click("code/text"); }

    void typeInto(Point field, const std::string& text) const;

    /// Changes to the environment of the next `start`.
    std::map<std::string, std::string> environment;
    Scratch home;
    Desktop desktop;
    std::optional<Process> app;

private:
    [[nodiscard]] PlaceFile places() const { return PlaceFile(placeFolder_ / "places"); }

    Scratch placeFolder_;
    mutable std::set<int> listeners_;
};

} // namespace noiselab::test
