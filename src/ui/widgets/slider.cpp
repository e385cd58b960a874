#include "ui/widgets/slider.hpp"

#include <cmath>

namespace noiselab::ui {
namespace {

bool isLogarithmic(const SliderScale& scale) {
    return scale.logarithmic && scale.range->high > 0;
}

/// A logarithm needs positive values, so a range that includes 0 is shifted. It is nearly linear at its start.
double shiftOf(const glsl::Range& range) {
    return range.low > 0 ? 0 : (range.high - range.low) / 1000 - range.low;
}

double shareOf(double value, const SliderScale& scale) {
    const auto [low, high] = *scale.range;
    const double shift = shiftOf(*scale.range);
    value = std::clamp(value, low, high);
    return isLogarithmic(scale) ? std::log((value + shift) / (low + shift)) / std::log((high + shift) / (low + shift))
                                : (value - low) / (high - low);
}

double valueAt(double share, const SliderScale& scale) {
    const auto [low, high] = *scale.range;
    const double shift = shiftOf(*scale.range);
    return isLogarithmic(scale) ? (low + shift) * std::pow((high + shift) / (low + shift), share) - shift
                                : std::lerp(low, high, share);
}

/// Drops the digits that are finer than `grain`, which only say where in its pixel the pointer was.
double rounded(double value, double grain, double step) {
    const double unit = step > 0 ? step : std::pow(10, std::floor(std::log10(grain)));
    return unit >= 1 ? std::round(value / unit) * unit + 0.0 : std::round(value / unit) / std::round(1 / unit) + 0.0;
}

/// The drag's own position, which is finer than the value. It lives in the window's storage, under the item's id.
float& dragPosition() {
    return *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("drag"));
}

double dragged(Box box, double value, const SliderScale& scale) {
    const ImGuiIO& io = ImGui::GetIO();
    const float fineness = io.KeyShift ? 0.1F : 1.0F;
    float& position = dragPosition();
    if (!scale.range) {
        const double perPoint = std::max(std::abs(value) / 100, scale.step > 0 ? scale.step / 8 : 0.005) * fineness;
        const double exact = value + (ImGui::IsItemActivated() ? 0 : position) + io.MouseDelta.x / px(1) * perPoint;
        const double next = io.MouseDelta.x == 0 ? value : rounded(exact, perPoint, scale.step);
        position = static_cast<float>(exact - next);
        return next;
    }
    if (io.KeyShift) {
        position = ImGui::IsItemActivated() ? static_cast<float>(shareOf(value, scale))
                                            : position + io.MouseDelta.x * fineness / box.width();
    } else {
        position = (io.MousePos.x - box.left) / box.width();
    }
    const double share = std::clamp(position, 0.0F, 1.0F);
    const double exact = valueAt(share, scale);
    const double grain = valueAt(share + fineness / box.width(), scale) - exact;
    if (share <= 0) {
        return scale.range->low;
    }
    if (share >= 1) {
        return scale.range->high;
    }
    return std::clamp(rounded(exact, grain, scale.step), scale.range->low, scale.range->high);
}

} // namespace

std::optional<double> slider(Box box, std::string_view label, double value, const SliderScale& scale) {
    hotspot(box, "slider");
    const bool live = ImGui::IsItemActive() || ImGui::IsItemHovered();
    const std::optional<double> next = ImGui::IsItemActive() ? std::optional(dragged(box, value, scale)) : std::nullopt;
    if (live) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    fillBox(box, live ? colour::hovered : colour::field);
    if (scale.range) {
        const auto xOf = [&](double at) {
            return std::round(box.left + box.width() * static_cast<float>(shareOf(at, scale)));
        };
        const float x = xOf(next.value_or(value));
        // A range on both sides of zero fills from zero.
        const float origin = xOf(0);
        ImGui::GetWindowDrawList()->PushClipRect({std::min(origin, x), box.top}, {std::max(origin, x), box.bottom},
                                                 true);
        fillBox(box, colour::fill);
        ImGui::GetWindowDrawList()->PopClipRect();
        const float mark = std::clamp(x, box.left + px(4), std::max(box.right - px(4), box.left + px(4)));
        fillBox({mark - px(4), box.bottom - px(3), mark + px(4), box.bottom}, colour::accent, 1);
    } else {
        drawText(box.inset(px(8), 0), "← →", {colour::faint, Face::Small, Align::Right});
    }
    drawText(box.inset(px(8), 0), label);
    return next;
}

std::optional<double> numberRow(Box row, std::string_view label, double value, const SliderScale& scale,
                                std::string_view help) {
    const Box field = row.cutRight(px(60));
    row.cutRight(px(4));
    const auto slid = slider(row, label, value, scale);
    tooltip(help);
    const bool whole = scale.step >= 1 && value == std::round(value);
    const auto typed = numberField(field, "number", slid.value_or(value), whole);
    return typed ? typed : slid;
}

} // namespace noiselab::ui
