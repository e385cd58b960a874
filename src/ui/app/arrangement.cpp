#include "ui/app/arrangement.hpp"

#include "ui/widgets/theme.hpp"

#include <algorithm>
#include <cmath>

namespace noiselab::ui {
namespace {

// These lengths are in points.
constexpr float goodPictureWidth = 560;
constexpr float narrowestPicture = 300;
constexpr float lowestPicture = 150;
constexpr float pictureBarHeight = 34;
constexpr float timelineHeight = 36;
constexpr float usualToolWidth = 316;
constexpr float lowestTool = 226;
constexpr float foldedToolHeight = 38;

float barsHeight() {
    return px(pictureBarHeight) + px(timelineHeight);
}

float heightAt(float width, double ratio) {
    return std::round(width / static_cast<float>(ratio));
}

float widthAt(float height, double ratio) {
    return std::round(height * static_cast<float>(ratio));
}

/// The width of a text panel that may take at most `room`. One that the user has not sized leaves a good picture.
float textWidthOf(float chosen, float usual, float room) {
    const float most = room - px(narrowestPicture);
    if (most < px(narrowestText)) {
        return 0;
    }
    const float wanted = chosen > 0 ? chosen : std::min(usual, std::max(room - px(goodPictureWidth), room / 2));
    return std::round(std::clamp(wanted, px(narrowestText), most));
}

void placeText(Box& room, const LayoutWishes& wishes, Arrangement& parts) {
    const float whole = room.width();
    if (wishes.lessonWidth && wishes.codeWidth) {
        const float usual = std::clamp(0.22F * whole, px(340), px(520));
        const float codeNeeds = *wishes.codeWidth > 0 ? *wishes.codeWidth : wishes.fullCodeWidth;
        parts.lesson = room.cutLeft(
            textWidthOf(*wishes.lessonWidth, usual, std::max(whole - codeNeeds, px(340 + goodPictureWidth))));
    } else if (wishes.lessonWidth) {
        parts.lesson =
            room.cutLeft(textWidthOf(*wishes.lessonWidth, std::clamp(0.29F * whole, px(360), px(560)), whole));
    }
    if (wishes.codeWidth) {
        const float usual = std::max(wishes.fullCodeWidth, 0.42F * room.width());
        parts.code = room.cutLeft(textWidthOf(*wishes.codeWidth, usual, room.width()));
    }
}

/// Returns the picture's box, with its bars.
Box placeToolsBelow(Box room, const LayoutWishes& wishes, Arrangement& parts) {
    const float mostHeight = room.height() - barsHeight() - px(lowestTool);
    // Code that the user has not sized takes the width that the picture cannot use.
    if (const float unused = room.width() - std::max(widthAt(mostHeight, wishes.ratio), px(2 * narrowestTool));
        unused > 0 && wishes.codeWidth == 0.0F && !parts.code.empty()) {
        parts.code.right = room.cutLeft(unused).right;
    }
    const Box picture = room.cutTop(barsHeight() + std::min(heightAt(room.width(), wishes.ratio), mostHeight));
    if (wishes.secondToolOpen && room.width() >= px(2 * narrowestTool)) {
        parts.secondTool = room.cutRight(std::floor(room.width() / 2));
    } else {
        const bool opens = wishes.secondToolOpen && room.height() >= px(lowestTool + 140);
        parts.secondTool = room.cutBottom(px(opens ? lowestTool : foldedToolHeight));
    }
    parts.firstTool = room;
    return picture;
}

/// Returns the picture's box, with its bars. The second tool goes where the picture leaves room.
Box placeToolsBeside(Box room, float columnWidth, const LayoutWishes& wishes, Arrangement& parts) {
    parts.hasToolColumn = true;
    parts.firstTool = room.cutRight(columnWidth);
    const float below = room.height() - barsHeight() - heightAt(room.width(), wishes.ratio);
    const float beside = room.width() - widthAt(room.height() - barsHeight(), wishes.ratio);
    if (wishes.secondToolOpen && below >= 0.75F * px(lowestTool)) {
        parts.secondTool = room.cutBottom(std::max(below, 0.9F * px(lowestTool)));
    } else if (wishes.secondToolOpen && beside >= px(narrowestTool)) {
        parts.secondTool = room.cutLeft(std::min(beside, px(480)));
    } else {
        const bool opens = wishes.secondToolOpen && room.height() >= px(lowestTool + 140);
        parts.secondTool = parts.firstTool.cutBottom(px(opens ? lowestTool + 10 : foldedToolHeight));
    }
    return room;
}

Box placeTools(Box room, const LayoutWishes& wishes, Arrangement& parts) {
    if (!wishes.toolsWidth) {
        return room;
    }
    const float chosen = *wishes.toolsWidth > 0 ? *wishes.toolsWidth : px(usualToolWidth);
    const float columnWidth = std::min(std::max(chosen, px(narrowestTool)), room.width() - px(narrowestPicture));
    const float heightAbove = room.height() - barsHeight() - px(lowestTool);
    const bool fitsBelow = heightAbove >= px(lowestPicture);
    const bool fillsWidth = widthAt(heightAbove, wishes.ratio) >= 0.9F * room.width();
    if (fitsBelow && (fillsWidth || room.width() < px(goodPictureWidth + usualToolWidth))) {
        return placeToolsBelow(room, wishes, parts);
    }
    return columnWidth >= px(narrowestTool) ? placeToolsBeside(room, columnWidth, wishes, parts) : room;
}

} // namespace

bool hasRoomForLessonAndCode(Box room) {
    return room.width() >= px(1600);
}

Arrangement arrange(Box room, const LayoutWishes& wishes) {
    Arrangement parts;
    placeText(room, wishes, parts);
    Box picture = placeTools(room, wishes, parts);
    parts.pictureBar = picture.cutTop(px(pictureBarHeight));
    parts.timeline = picture.cutBottom(px(timelineHeight));
    parts.viewport = picture;
    return parts;
}

} // namespace noiselab::ui
