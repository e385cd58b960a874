#pragma once

#include "desktop/desktop.hpp"
#include "desktop/place_file.hpp"
#include "support/scratch.hpp"
#include <map>
#include <string_view>

namespace noiselab::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// For timing a start, when no place is known yet. It is on the picture of a user's file at 1280x720, in glslViewer
/// too, and away from where glslViewer draws the pointer.
inline constexpr test::Point onPicture{1000, 250};

/// A desktop and a home folder, on which programs are timed from outside by watching the screen.
class Rig {
public:
    explicit Rig(Size screen = {1280, 720}) : desktop(screen) {}

    /// Starts a program with no saved state.
    [[nodiscard]] std::unique_ptr<test::Process> launch(const std::vector<std::string>& command) const;
    /// The same for noiselab, and waits for it to draw.
    [[nodiscard]] std::unique_ptr<test::Process> open(std::vector<std::string> arguments) const;

    /// The time from the start of `cause` until `effect` holds, looked for every millisecond.
    [[nodiscard]] static Milliseconds timeUntil(const std::function<void()>& cause,
                                                const std::function<bool()>& effect);

    /// Waits for the control of this name in the window that `open` opened.
    [[nodiscard]] test::Area areaOf(std::string_view name) const { return places.waitFor(name); }
    void click(std::string_view name) const { desktop.click(areaOf(name).centre()); }
    /// The pixel of a switch that its knob covers while it is off.
    [[nodiscard]] test::Area knobOf(const std::string& uniform) const;

    /// Changes to the environment of the next program.
    std::map<std::string, std::string> environment;
    test::Scratch home;
    test::Desktop desktop;
    /// It lies outside the home folder, whose changes the program follows.
    test::Scratch placeFolder;
    test::PlaceFile places{placeFolder / "places", desktop};
};

[[nodiscard]] double median(std::vector<double> samples);

/// Prints a table's row: the median, the value that nine in ten stay within, and the worst, in milliseconds.
void printSpread(std::string_view name, std::vector<double> samples);

/// Each prints a Markdown table.
void compareWithPeer(const std::string& glslViewer);
/// All of them if `ids` is empty.
void timeLessons(const std::vector<std::string>& ids);
void timeInspector();
void timeAnswers(const std::string& heavyShader);
/// The first shader must be slow to compile.
void timeCompiles(const std::vector<std::string>& shaders);
/// The rows of `timeAnswers` that are about the editor.
void timeEditor();
void timeTracing(const std::vector<std::string>& ids);
void timeSlowJobs();
void timeScaling();

} // namespace noiselab::bench
