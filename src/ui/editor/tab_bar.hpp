#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/editing/tabs.hpp"
#include "workspace/interface/workspace.hpp"

#include <future>

namespace noiselab::ui {

/// The row above the code: a tab for each file, and the buttons that concern the file.
class TabBar {
public:
    enum class Request : std::uint8_t { Nothing, Focus, Find };

    Tabs tabs;

    Request draw(Workspace& workspace, Box row);

private:
    Request drawButtons(Workspace& workspace, Box& row);
    /// Each returns whether the user chose or closed a tab.
    bool drawTabs(Workspace& workspace, Box row);
    bool drawTab(Workspace& workspace, std::size_t number, Box box);

    /// How far the tabs are scrolled, where they do not all fit.
    float scroll_ = 0;
    std::size_t lastCurrent_ = 0;
    std::future<Status> launching_;
};

} // namespace noiselab::ui
