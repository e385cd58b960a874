// Names the precision lesson's panels: the hash, and the distance as a power of ten.
#ifndef LESSON_LABELS
#define LESSON_LABELS

// A glyph is 3 dots by 5, one bit a dot, from the top left in reading order.
const int GLYPH_S = 0x388E;
const int GLYPH_I = 0x7497;
const int GLYPH_N = 0x5B6B;
const int GLYPH_T = 0x2497;
const int GLYPH_ZERO = 0x7B6F;
const int GLYPH_ONE = 0x749A;
const int GLYPH_THREE = 0x79A7;
const int GLYPH_FIVE = 0x38CF;
const int GLYPH_SIX = 0x7BCF;

// `at` is in dots, right and down from the panel's top left corner. Columns 0 to 3 are 0, 10^3, 10^5 and 10^6.
vec3 drawLabel(vec3 color, vec2 at, bool bySine, int column) {
    ivec3 name = bySine ? ivec3(GLYPH_S, GLYPH_I, GLYPH_N) : ivec3(GLYPH_I, GLYPH_N, GLYPH_T);
    int exponent = ivec4(0, GLYPH_THREE, GLYPH_FIVE, GLYPH_SIX)[column];
    ivec3 number = column == 0 ? ivec3(GLYPH_ZERO, 0, 0) : ivec3(GLYPH_ONE, GLYPH_ZERO, exponent);

    int slot = int(floor((at.x - 3.0) / 4.0));
    int glyph = slot < 3 ? name[clamp(slot, 0, 2)] : number[clamp(slot - 4, 0, 2)];
    ivec2 spot = ivec2(floor(at)) - ivec2(3 + 4 * slot, slot == 6 ? 2 : 4);
    bool inGlyph = slot >= 0 && slot != 3 && slot < 7 && spot.x < 3 && spot.y >= 0 && spot.y < 5;
    bool inked = inGlyph && ((glyph >> clamp(3 * spot.y + spot.x, 0, 14)) & 1) == 1;
    return inked ? vec3(0.9) : at.x < 33.0 && at.y < 11.0 ? vec3(0.004) : color;
}

#endif
