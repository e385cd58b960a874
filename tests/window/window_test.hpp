#pragma once

#include "desktop/place_file.hpp"
#include "image/image.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

/// A shader of one colour, given as GLSL for a vec3, after `declarations`.
[[nodiscard]] std::string flatShader(std::string_view colour, std::string_view declarations = "");

/// An 8-bit RGBA picture, as it would be on a screen of its own size.
[[nodiscard]] Screenshot screenshotOf(const Image& image);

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

    /// Waits for the picture to have this colour.
    [[nodiscard]] testing::AssertionResult shows(Rgb colour, int tolerance = 2) const;
    /// Waits for a pixel to have this colour.
    [[nodiscard]] testing::AssertionResult shows(Rgb colour, Point point) const;
    /// Waits for the viewport's pixels of this colour to span an area of this size.
    [[nodiscard]] testing::AssertionResult spans(Rgb colour, Size size) const;
    /// Waits for this to be printed.
    [[nodiscard]] testing::AssertionResult says(std::string_view text) const;
    /// The program's processor time so far, but for the threads that only listen for events: any other program wakes
    /// the file watcher when it writes in /tmp, which lies on the way to the home folder.
    [[nodiscard]] std::chrono::nanoseconds workDone() const;
    /// Waits for `area` to hold still, and returns it.
    [[nodiscard]] Screenshot settled(Area area) const;
    /// The same for a control, wherever it comes to rest.
    [[nodiscard]] Screenshot settled(std::string_view name = "quad") const;
    /// The picture's colour once it holds still.
    [[nodiscard]] Rgb settledColour() const;

    /// Waits for the one control whose name ends in `name`, such as `Export` or `uScale/0/slider`, to hold still.
    [[nodiscard]] Area areaOf(std::string_view name) const;
    [[nodiscard]] Point middleOf(std::string_view name) const { return areaOf(name).centre(); }
    /// Whether the last frame had such a control. It does not wait.
    [[nodiscard]] bool has(std::string_view name) const { return !places().find(name).empty(); }
    [[nodiscard]] bool appears(std::string_view name) const {
        return eventually([&] { return has(name); });
    }
    [[nodiscard]] Point onQuad() const { return places().onQuad(); }
    /// Puts the pointer on the empty middle of the top bar, where nothing lights up.
    void restPointer() const { desktop.moveTo(middleOf("top")); }
    void click(std::string_view name) const { desktop.click(middleOf(name)); }
    /// Picks from a dropdown.
    void choose(const std::string& dropdown, const std::string& choice) const;

    /// The middle of a column on a line of the code. Both count from 1.
    [[nodiscard]] Point inCode(int line, int column) const { return places().inCode(line, column); }
    /// Gives the code the focus, with the caret at its end.
    void clickAfterCode() const { click("code/text"); }

    void typeInto(std::string_view field, const std::string& text) const;
    /// Types the value of a uniform that is one number.
    void setValue(const std::string& uniform, const std::string& text) const { typeInto(uniform + "/0/number", text); }
    /// The name of a file's row in the browser, for a path below the home folder.
    [[nodiscard]] std::string inBrowser(std::string_view file) const { return "browser/" + (home / file).string(); }
    /// The same for the list of recent files.
    [[nodiscard]] std::string inRecentFiles(std::string_view file) const {
        return "own shaders/" + (home / file).string();
    }

    [[nodiscard]] PlaceFile places() const { return {placeFolder_ / "places", desktop}; }

    /// Changes to the environment of the next `start`.
    std::map<std::string, std::string> environment;
    Scratch home;
    Desktop desktop;
    std::optional<Process> app;

private:
    [[nodiscard]] Screenshot settledAt(const std::function<Area()>& where) const;

    Scratch placeFolder_;
    mutable std::set<int> listeners_;
};

} // namespace noiselab::test
