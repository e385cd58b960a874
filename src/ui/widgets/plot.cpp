#include "ui/widgets/plot.hpp"

#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::ui {

float curveWidth() {
    return std::round(px(1) * 1.4F);
}

void framePlot(Box box) {
    for (const Box edge : {Box(box).cutTop(1), Box(box).cutBottom(1), Box(box).cutLeft(1), Box(box).cutRight(1)}) {
        fillBox(edge, colour::border, 0);
    }
}

glsl::Range finiteRangeOf(std::span<const double> values) {
    glsl::Range range{HUGE_VAL, -HUGE_VAL};
    for (const double value : values) {
        if (std::isfinite(value)) {
            range = {std::min(range.low, value), std::max(range.high, value)};
        }
    }
    return range;
}

void drawCurve(Box box, std::span<const double> values, glsl::Range range, ImU32 colour) {
    if (range.low < 0 && range.high > 0) {
        const float zero =
            std::round(box.top + box.height() * static_cast<float>(range.high / (range.high - range.low)));
        fillBox({box.left, zero, box.right, zero + 1}, colour::border, 0);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double height = range.high > range.low ? (values[i] - range.low) / (range.high - range.low) : 0.5;
        if (std::isfinite(values[i])) {
            list.PathLineTo({box.left + box.width() * static_cast<float>(i) / static_cast<float>(values.size() - 1),
                             box.bottom - box.height() * static_cast<float>(height)});
        }
        if (!std::isfinite(values[i]) || i + 1 == values.size()) {
            list.PathStroke(colour, 0, curveWidth());
        }
    }
}

} // namespace noiselab::ui
