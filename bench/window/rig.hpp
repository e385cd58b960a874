#pragma once

#include "desktop/desktop.hpp"
#include "support/scratch.hpp"

namespace noiselab::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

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

    test::Scratch home;
    test::Desktop desktop;
};

[[nodiscard]] double median(std::vector<double> samples);

/// Each prints a Markdown table.
void compareWithPeer(const std::string& glslViewer);
/// All of them if `ids` is empty.
void timeLessons(const std::vector<std::string>& ids);
void timeInspector();
void timeAnswers(const std::string& heavyShader);
void timeSlowJobs();
void timeScaling();

} // namespace noiselab::bench
