#pragma once

#include "ui/widgets/box.hpp"
#include "ui/widgets/theme.hpp"

#include <string>
#include <string_view>

namespace noiselab::ui {

struct PanelStyle {
    /// It is drawn over `colour::panel`. The default is none, because a software renderer clears faster than it blends.
    ImU32 background = colour::none;
    /// In points.
    ImVec2 padding{14, 10};
    bool scrolls = false;
};

/// A fixed part of the window. Items go into it for as long as it lives.
class Panel {
public:
    Panel(const char* id, Box box, PanelStyle style = {});
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();
};

/// A card that floats over the panels and fits its content. `pivot` says which point of it lies at `anchor`.
class Card {
public:
    Card(const char* id, ImVec2 anchor, ImVec2 pivot, ImVec2 largest, ImU32 outline = colour::border);
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card();
};

/// A dialog in the middle of the window, shown while `open`. Its cross and a click outside it clear `open`.
class Dialog {
public:
    Dialog(const char* id, std::string_view title, float widthInPoints, bool& open);
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    ~Dialog();

    explicit operator bool() const { return shown_; }

private:
    bool& open_;
    bool shown_ = false;
};

/// While it lives, items get ids that differ from those of equal items in other scopes.
class IdScope {
public:
    explicit IdScope(std::string_view id);
    explicit IdScope(std::size_t id) : IdScope(std::to_string(id)) {}
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope();
};

} // namespace noiselab::ui
