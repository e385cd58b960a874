#pragma once

#include "support/process.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

/// A tree that `cmake --install` made and that was then moved, and a home folder with a link to its program on PATH.
class Installed : public testing::Test {
protected:
    Installed();

    /// Runs a command in the home folder to its end, with no display.
    [[nodiscard]] Outcome run(const std::vector<std::string>& command) const;

    Scratch home;
    std::filesystem::path prefix = home / "我的 programs";
    ProcessOptions user = asDesktopUser(home.path(), "");
};

} // namespace noiselab::test
