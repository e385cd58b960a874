#pragma once

#include "desktop/place_file.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

enum class Driver : std::uint8_t { Sound, Faulty };

/// The real program on a desktop of its own. Several may share a home folder.
class AppWindow {
public:
    explicit AppWindow(const Scratch& home) : home_(home) {}

    /// Returns at once, for a program that may never draw.
    void launch(std::vector<std::string> arguments, Driver driver);
    /// Returns once the window has drawn itself.
    void open(std::vector<std::string> arguments, Driver driver = Driver::Faulty);
    void quit();
    /// Waits for the program to end by itself, and returns its status.
    int end();

    [[nodiscard]] testing::AssertionResult shows(Rgb colour) const;
    [[nodiscard]] testing::AssertionResult says(std::string_view text) const;

    [[nodiscard]] PlaceFile places() const { return {placeFolder_ / "places", *desktop}; }
    void click(std::string_view name) const { desktop->click(places().waitFor(name).centre()); }

    /// Types at the end of the code panel's text.
    void append(const std::string& text) const;

    std::optional<Desktop> desktop{std::in_place};
    std::optional<Process> process;

private:
    const Scratch& home_;
    Scratch placeFolder_;
};

} // namespace noiselab::test
