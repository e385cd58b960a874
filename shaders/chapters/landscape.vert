// Builds the land from 4 x 4 chunks of one plane, closes its sides, and stands trees on it.
#version 330 core

#include <lesson/sloped_fbm.glsl>

in vec3 position;
in vec3 normal;
in vec2 uv;

out float vNoise;
out float vSunlit;
out vec3 vPosition;
out vec3 vNormal;

uniform mat4 modelMatrix;
uniform mat4 modelViewMatrix;
uniform mat4 projectionMatrix;
uniform vec3 uLightDirection;
uniform float uMeshDensity;

uniform float uScale;
uniform vec2 uOffset;
uniform uint uSeed;
uniform float uSeaLevel;
uniform float uHeight;

uniform int uOctaves;     // @range(1, 8) @default(5) How many layers are summed
uniform bool uWorldSpace; // @default(true) Without this each chunk measures from its own corner, and they part
uniform float uForest;    // @range(0, 1) @default(0.6) Trees grow where a second noise is below this

const float CHUNKS = 4.0;
const float FLOOR = -0.13;

// Which chunk this vertex belongs to, from (0, 0) to (3, 3).
vec2 chunk;

vec2 chunkAround(vec2 place) {
    return clamp(floor((place + 1.0) * 0.5 * CHUNKS), 0.0, CHUNKS - 1.0);
}

// The land runs from -1 to 1 each way. Returns n, about 0 to 1, and its slope. Two chunks that ask about the same
// place get the same answer, so they meet.
vec3 noiseAt(vec2 place, int octaves) {
    vec2 asked = uWorldSpace ? place : place - chunk / (0.5 * CHUNKS);
    vec3 fbm = slopedFbm(0.5 * uScale * asked + uOffset, octaves, uSeed);
    return vec3(0.5 + fbm.x, 0.5 * uScale * fbm.yz);
}

// Water is level. Land rises gently from the shore, and most steeply half way up.
float heightOf(float n) {
    float above = max(n - uSeaLevel, 0.0);
    return uHeight * (0.3 * above + 0.32 * smoothstep(0.0, 0.62, above));
}

// Looks towards the sun from a point, over a coarser copy of the land.
float sunlitAt(vec3 point) {
    vec3 toSun = uLightDirection * mat3(modelMatrix);
    float clearance = 1.0;
    for (float away = 0.1; away < 0.5; away *= 2.0) {
        vec3 probe = point + away * toSun;
        clearance = min(clearance, (probe.y - heightOf(noiseAt(vec2(probe.x, -probe.z), 2).x)) / away);
    }
    return smoothstep(-0.25, 0.15, clearance);
}

vec3 pointAt(vec2 place, float height) {
    return vec3(place.x, height, -place.y);
}

#if defined(TREES)

// The ground that is drawn is flat between its vertices, so a tree stands on that triangle and not on the noise.
float groundHeight(vec2 place) {
    float steps = 0.5 * CHUNKS * uMeshDensity;
    vec2 cell = floor(place * steps);
    vec2 inCell = place * steps - cell;
    vec2 middle = inCell.x > inCell.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec3 heights = vec3(heightOf(noiseAt(cell / steps, uOctaves).x),
                        heightOf(noiseAt((cell + middle) / steps, uOctaves).x),
                        heightOf(noiseAt((cell + 1.0) / steps, uOctaves).x));
    return dot(heights, vec3(1.0 - max(inCell.x, inCell.y), abs(inCell.x - inCell.y), min(inCell.x, inCell.y)));
}

void build() {
    // Each instance is one cell of a lattice that slides with the land, and tries one random spot in it.
    const int ROW = 22;
    float cellSize = 2.0 / float(ROW - 1);
    vec2 slid = uOffset / (0.5 * uScale);
    ivec2 cell = ivec2(floor((slid - 1.0) / cellSize)) + ivec2(gl_InstanceID % ROW, gl_InstanceID / ROW);
    vec3 luck = vec3(latticeHash(cell, uSeed + 1u), latticeHash(cell, uSeed + 2u), latticeHash(cell, uSeed + 3u));
    vec2 place = (vec2(cell) + luck.xy) * cellSize - slid;
    chunk = chunkAround(place);
    float ground = groundHeight(place);

    // [plant]
    float forest = 0.5 + 0.5 * perlinNoise(0.8 * uScale * (place + slid), uSeed + 4u);
    bool grows = forest < uForest && ground > heightOf(uSeaLevel + 0.03) && ground < heightOf(0.68) &&
                 max(abs(place.x), abs(place.y)) < 0.97;

    // An instance cannot be skipped, but it can shrink to a point.
    float size = grows ? 0.022 + 0.014 * luck.z : 0.0;
    // [/plant]
    vPosition = pointAt(place, ground) + size * vec3(0.75, 1.4, 0.75) * (position + vec3(0.0, 1.0, 0.0));
    vNormal = normal;
    vNoise = forest;
    vSunlit = 0.45 + 0.55 * uv.y;
}

#elif defined(WALLS)

void build() {
    // One strip for each chunk along each of the four sides.
    int side = gl_InstanceID / int(CHUNKS);
    vec2 outwards = vec2(side == 1, side == 2) - vec2(side == 3, side == 0);
    vec2 along = vec2(-outwards.y, outwards.x);
    float strip = float(gl_InstanceID % int(CHUNKS));
    vec2 place = outwards + along * ((strip + uv.x) / (0.5 * CHUNKS) - 1.0);
    chunk = chunkAround(outwards + along * ((strip + 0.5) / (0.5 * CHUNKS) - 1.0));
    vNoise = noiseAt(place, uOctaves).x;
    vPosition = pointAt(place, uv.y > 0.5 ? heightOf(vNoise) : FLOOR);
    vNormal = pointAt(outwards, 0.0);
    vSunlit = 1.0;
}

#else

void build() {
    chunk = vec2(gl_InstanceID % int(CHUNKS), gl_InstanceID / int(CHUNKS));
    vec2 place = (chunk + uv) / (0.5 * CHUNKS) - 1.0;
    vec3 noise = noiseAt(place, uOctaves);
    float n = noise.x;
    vNoise = n;
    vPosition = pointAt(place, heightOf(n));

    // The chain rule: the slope of the noise, times how fast the height grows with it.
    vec2 slope = noise.yz * (heightOf(n + 0.01) - heightOf(n)) / 0.01;
    vNormal = normalize(pointAt(-slope, 1.0));
    vSunlit = sunlitAt(vPosition);
}

#endif

void main() {
    build();
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(vPosition, 1.0));
}
