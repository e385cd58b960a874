#pragma once

#include "ui/widgets/box.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace noiselab::ui {

/// Tells other programs, such as the window's tests, where each control is. If `NOISELAB_PLACES` names a file, that
/// file has a line for each control of the last frame: `LEFT TOP WIDTH HEIGHT panel/scope/name`.
class Places {
public:
    Places();

    /// The places of the running ImGui session.
    [[nodiscard]] static Places& current();

    /// Names inside a scope start with its name.
    void enter(std::string_view scope);
    void leave();

    /// An empty name stands for the scope itself.
    void add(std::string_view name, Box box);

    /// Call once the frame is on the screen.
    void endFrame();

private:
    std::optional<std::filesystem::path> file_;
    std::vector<std::string> scopes_;
    std::string lines_;
    std::string written_;
};

} // namespace noiselab::ui
