// Shows raw values on the quad. The window puts #version and these macros before it:
// COMPONENTS (0 for a shader's own colours), FAULTS, CONTOURS, ARROWS, THRESHOLD, COMPARE (0 for none, then wipe,
// side by side and difference), and OVER_PICTURE (only contours are drawn, over the colours in uHeld).

uniform sampler2D uValues;
uniform sampler2D uHeld;
uniform vec2 uSize;
uniform float uPoint;     // Pixels to a point
uniform vec2 uRange;      // The values at the two ends of the colours
uniform vec3 uStops[3];
uniform float uUnreached; // What a pixel holds that never reached the watched line
uniform vec4 uChannel;    // 1 for the component that contours and the threshold follow
uniform float uThreshold;
uniform float uWipe;
uniform float uGain;

out vec4 fragColor;

// Unfiltered, since blending would spread a NaN and invent values at edges.
vec4 valueAt(sampler2D values, vec2 uv) {
    ivec2 size = textureSize(values, 0);
    return texelFetch(values, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
}

vec3 colorOf(vec4 value) {
    vec3 share = clamp((value.rgb - uRange.x) / (uRange.y - uRange.x), 0.0, 1.0);
#if COMPONENTS == 1
    return mix(uStops[1], share.x < 0.5 ? uStops[0] : uStops[2], abs(2.0 * share.x - 1.0));
#else
    return share;
#endif
}

bool onStripe(float width) {
    return fract((gl_FragCoord.x + gl_FragCoord.y) / (10.0 * uPoint)) < width;
}

// From 1 on a line to 0 a pixel away, for a quantity that is `away` from the line.
float lineCover(float away, float quantity) {
    float pixels = abs(away) / max(fwidth(quantity), 1e-20);
    return fwidth(quantity) > 0.0 ? clamp(0.5 + 0.6 * uPoint - pixels, 0.0, 1.0) : 0.0;
}

vec3 withFaults(vec3 color, vec4 value) {
    bool under = any(lessThan(value.rgb, vec3(uRange.x < 0.0 ? -1.0 : 0.0)));
    bool over = any(greaterThan(value.rgb, vec3(1.0)));
    color = (under || over) && onStripe(0.5) ? (over ? vec3(1.0, 0.15, 0.15) : vec3(0.15, 0.45, 1.0)) : color;
    // By the bits, because a compiler may assume that isnan() is false.
    uvec4 bits = floatBitsToUint(value) & 0x7fffffffu;
    color = any(equal(bits, uvec4(0x7f800000u))) ? vec3(0.0, 1.0, 1.0) : color;
    return any(greaterThan(bits, uvec4(0x7f800000u))) ? vec3(1.0, 0.0, 1.0) : color;
}

vec3 withArrow(vec3 color, sampler2D values, vec2 uv) {
    float spacing = 30.0 * uPoint;
    vec2 centre = (floor(uv * uSize / spacing) + 0.5) * spacing;
    vec2 arrow = valueAt(values, centre / uSize).xy / uRange.y;
    float size = length(arrow);
    if (!(size > 0.0 && size < 1e6)) {
        return color;
    }
    vec2 at = uv * uSize - centre;
    float reach = 0.46 * spacing * min(size, 1.0);
    float along = dot(at, arrow) / size;
    float aside = abs(at.x * arrow.y - at.y * arrow.x) / size;
    float head = min(7.0 * uPoint, reach);
    float toShaft = length(vec2(along - clamp(along, -reach, reach - head), aside)) - 0.7 * uPoint;
    float toHead = max(reach - head - along, 0.9 * aside + 0.43 * (along - reach));
    return mix(0.55 * color, vec3(1.0), clamp(0.5 - min(toShaft, toHead), 0.0, 1.0));
}

float contourCover(float level) {
    float steps = 10.0 * level / uRange.y;
    return 0.7 * lineCover(steps - round(steps), steps);
}

vec3 shown(sampler2D values, vec2 uv) {
    vec4 value = valueAt(values, uv);
    vec3 color = colorOf(value);
    float level = dot(value, uChannel);
#if CONTOURS
    color = mix(color, vec3(1.0), contourCover(level));
#endif
#if THRESHOLD
    color = mix(level > uThreshold ? color : 0.25 * color, vec3(1.0), lineCover(level - uThreshold, level));
#endif
#if ARROWS
    color = withArrow(color, values, uv);
#endif
#if FAULTS
    color = withFaults(color, value);
#endif
    return value.x == uUnreached ? (onStripe(0.25) ? vec3(0.36, 0.39, 0.46) : vec3(0.13, 0.15, 0.19)) : color;
}

void main() {
    vec2 uv = gl_FragCoord.xy / uSize;
#if OVER_PICTURE
    vec4 value = valueAt(uValues, uv);
    vec3 color = valueAt(uHeld, uv).rgb;
    float cover = contourCover(dot(value, uChannel));
    vec3 ink = vec3(dot(color, vec3(0.3, 0.6, 0.1)) > 0.7 ? 0.0 : 1.0);
    color = value.x != uUnreached && cover > 0.0 ? mix(color, ink, cover) : color;
#elif COMPARE == 0
    vec3 color = shown(uValues, uv);
#elif COMPARE == 1
    vec3 color = mix(shown(uHeld, uv), shown(uValues, uv), bvec3(uv.x > uWipe));
#elif COMPARE == 2
    // Each keeps its size, and shows its middle half.
    vec3 color = mix(shown(uHeld, uv + vec2(0.25, 0.0)), shown(uValues, uv - vec2(0.25, 0.0)), bvec3(uv.x > 0.5));
#else
    vec3 color = uGain * abs(valueAt(uValues, uv).rgb - valueAt(uHeld, uv).rgb) / (uRange.y - uRange.x);
#endif
    fragColor = vec4(color, 1.0);
}
