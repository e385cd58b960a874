#include "ui/debug/value_row.hpp"

#include "debugger/results/value_text.hpp"
#include "ui/widgets/places.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/debug/finding_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace noiselab::ui {
namespace {

bool couldBeColour(std::span<const double> value, const glsl::ValueLayout& layout) {
    const bool isVector = layout.fields.size() == 1 && layout.fields[0].type.columns == 1 &&
                          layout.fields[0].type.scalar == glsl::Scalar::Float;
    return isVector && value.size() >= 3 &&
           std::ranges::all_of(value, [](double channel) { return channel >= 0 && channel <= 1; });
}

} // namespace

void drawValue(Box& row, std::string_view name, std::span<const double> value, const glsl::ValueLayout& layout,
               int digits) {
    if (row.width() < px(24)) {
        return;
    }
    const std::string numbers = valueText(value, layout, digits);
    const float swatchWidth = couldBeColour(value, layout) ? px(16) : 0;
    // A long name gives way to the numbers.
    const float numbersWidth = textWidth(asTyped(numbers), Face::Small);
    const float nameWidth = std::min(textWidth(asTyped(name), Face::Small),
                                     std::max(row.width() - numbersWidth - swatchWidth - px(5), px(28)));
    drawText(row.cutLeft(nameWidth), asTyped(name), {colour::faint, Face::Small});
    row.cutLeft(px(5));
    if (swatchWidth > 0) {
        const Box swatch = row.cutLeft(swatchWidth).cutLeft(px(12)).fitted(1);
        fillBox(swatch, colour::muted, 2);
        fillBox(swatch.inset(px(1), px(1)), colour::of({value[0], value[1], value[2]}), 1);
    }
    const bool isFinite = std::ranges::all_of(value, [](double number) { return std::isfinite(number); });
    const Box place = row.cutLeft(numbersWidth);
    drawText(place, asTyped(numbers), {isFinite ? colour::sky : colour::error, Face::Small});
    Places::current().add(fmt::format("{} = {}", name, numbers), place);
    row.cutLeft(px(10));
}

ImU32 colourOfFault(glsl::FaultKind kind) {
    return colour::rgb(faultColours.at(static_cast<std::size_t>(kind)));
}

} // namespace noiselab::ui
