#pragma once

#include "desktop/desktop.hpp"

#include <filesystem>
#include <string_view>
#include <utility>
#include <vector>

namespace noiselab::test {

/// The file that `NOISELAB_PLACES` names, in which the window says where its controls are.
class PlaceFile {
public:
    explicit PlaceFile(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void remove() const { std::filesystem::remove(path_); }

    /// The controls whose names end in these whole parts.
    [[nodiscard]] std::vector<Area> find(std::string_view name) const;

    /// Waits until exactly one control has the name and holds still. Throws if that never happens.
    [[nodiscard]] Area waitFor(std::string_view name) const;

    /// The middle of a column on a line of the code that is in view. Both count from 1.
    [[nodiscard]] Point inCode(int line, int column) const;

private:
    std::filesystem::path path_;
};

} // namespace noiselab::test
