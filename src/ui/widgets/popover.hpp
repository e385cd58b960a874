#pragma once

#include "ui/widgets/box.hpp"

#include <cstdint>

namespace noiselab::ui {

/// A card that floats over the panels and takes no focus. Its caller knows its size, so it shows in its first frame.
class Popover {
public:
    Popover(const char* id, Box box);
    Popover(const Popover&) = delete;
    Popover& operator=(const Popover&) = delete;
    ~Popover();
};

enum class Preferred : std::uint8_t { Above, Below };

/// A box of this size that touches `anchor` and lies in the window. It takes the other side if it must.
[[nodiscard]] Box boxBeside(Box anchor, ImVec2 size, Preferred side);

} // namespace noiselab::ui
