#pragma once

#include "desktop/desktop.hpp"

#include <filesystem>
#include <string_view>
#include <utility>
#include <vector>

namespace noiselab::test {

/// The file that `NOISELAB_PLACES` names, in which the window says where its controls are.
/// The areas that it returns are on the desktop's screen, wherever the window stands.
class PlaceFile {
public:
    PlaceFile(std::filesystem::path path, const Desktop& desktop) : path_(std::move(path)), desktop_(&desktop) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void remove() const { std::filesystem::remove(path_); }

    /// The controls whose names end in these whole parts.
    [[nodiscard]] std::vector<Area> find(std::string_view name) const;

    /// Waits until exactly one control has the name and holds still. Throws if that never happens.
    [[nodiscard]] Area waitFor(std::string_view name) const;

    /// The middle of a column on a line of the code that is in view. Both count from 1.
    [[nodiscard]] Point inCode(int line, int column) const;

    /// A point of the picture that no tag, notice or question covers.
    [[nodiscard]] Point onQuad() const;
    /// Waits for the picture to have this colour at that point, wherever the layout moves it meanwhile.
    [[nodiscard]] bool quadShows(Rgb colour, int tolerance = 2) const;

private:
    std::filesystem::path path_;
    const Desktop* desktop_;
};

} // namespace noiselab::test
